-- AlterTable
ALTER TABLE "Analysis" ADD COLUMN     "movesDone" INTEGER NOT NULL DEFAULT 0;

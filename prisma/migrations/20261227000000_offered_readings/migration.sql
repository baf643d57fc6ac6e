-- AlterTable
ALTER TABLE "ReplyToken" ADD COLUMN     "choices" TEXT[] DEFAULT ARRAY[]::TEXT[];

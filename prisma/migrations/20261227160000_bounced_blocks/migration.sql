-- AlterTable
ALTER TABLE "MailOutage" ADD COLUMN     "needsTrial" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "probedAt" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "SentLetter" ADD COLUMN     "isBounceUnexplained" BOOLEAN NOT NULL DEFAULT false;

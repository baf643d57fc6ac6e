-- Tokens and forums know the accounts that exist by their ids, so those stay their subjects.
ALTER TABLE "Account" ADD COLUMN     "subject" TEXT;
UPDATE "Account" SET "subject" = "id"::text;
ALTER TABLE "Account" ALTER COLUMN "subject" SET NOT NULL;

-- CreateTable
CREATE TABLE "Restore" (
    "takenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Restore_pkey" PRIMARY KEY ("takenAt")
);

-- CreateTable
CREATE TABLE "RevokedToken" (
    "hash" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "RevokedToken_pkey" PRIMARY KEY ("hash")
);

-- CreateIndex
CREATE UNIQUE INDEX "Account_subject_key" ON "Account"("subject");

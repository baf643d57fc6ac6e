-- AlterTable
ALTER TABLE "Job" ADD COLUMN     "refusal" TEXT;

-- CreateTable
CREATE TABLE "MailOutage" (
    "id" INTEGER NOT NULL,
    "since" TIMESTAMPTZ(3) NOT NULL,
    "cause" TEXT NOT NULL,
    "failures" INTEGER NOT NULL,
    "addresses" TEXT[],
    "heldUntil" TIMESTAMPTZ(3) NOT NULL,
    "retryAt" TIMESTAMPTZ(3) NOT NULL,
    "isBlock" BOOLEAN NOT NULL,

    CONSTRAINT "MailOutage_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "SentLetter" (
    "id" SERIAL NOT NULL,
    "token" TEXT NOT NULL,
    "accountId" INTEGER NOT NULL,
    "addressHash" TEXT NOT NULL,
    "isUnconfirmed" BOOLEAN NOT NULL,
    "hasBounced" BOOLEAN NOT NULL DEFAULT false,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "SentLetter_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "SentLetter_at_idx" ON "SentLetter"("at");

-- CreateIndex
CREATE INDEX "SentLetter_token_idx" ON "SentLetter"("token");

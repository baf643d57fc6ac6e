-- DropIndex
DROP INDEX "Analysis_askedBy_at_idx";

-- CreateTable
CREATE TABLE "Spending" (
    "id" SERIAL NOT NULL,
    "accountId" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Spending_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Spending_accountId_kind_idx" ON "Spending"("accountId", "kind");

-- AddForeignKey
ALTER TABLE "Spending" ADD CONSTRAINT "Spending_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- DropIndex
DROP INDEX "Job_kind_runAt_idx";

-- AlterTable
ALTER TABLE "Comment" ADD COLUMN     "printed" JSONB;

-- CreateIndex
CREATE INDEX "Analysis_askedBy_idx" ON "Analysis"("askedBy");

-- CreateIndex
CREATE INDEX "Job_kind_runAt_attempts_id_idx" ON "Job"("kind", "runAt", "attempts", "id");

-- CreateIndex
CREATE INDEX "Job_accountId_runAt_idx" ON "Job"("accountId", "runAt");

-- AlterTable
ALTER TABLE "Account" ADD COLUMN     "application" TEXT,
ADD COLUMN     "barredHash" TEXT,
ADD COLUMN     "earlierKvabs" DOUBLE PRECISION NOT NULL DEFAULT 0;

-- AlterTable
ALTER TABLE "Act" ADD COLUMN     "deadline" TIMESTAMPTZ(3),
ADD COLUMN     "hasEndedGame" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "key" TEXT,
ADD COLUMN     "retractsId" INTEGER,
ADD COLUMN     "round" INTEGER;

-- AlterTable
ALTER TABLE "Game" ADD COLUMN     "ruling" TEXT;

-- AlterTable
ALTER TABLE "Tournament" ADD COLUMN     "arbiterId" INTEGER;

-- CreateTable
CREATE TABLE "ClubSetting" (
    "name" TEXT NOT NULL,
    "value" JSONB NOT NULL,

    CONSTRAINT "ClubSetting_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "Round" (
    "tournamentId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "startedAt" TIMESTAMPTZ(3) NOT NULL,
    "deadline" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Round_pkey" PRIMARY KEY ("tournamentId","number")
);

-- CreateTable
CREATE TABLE "Award" (
    "tournamentId" INTEGER NOT NULL,
    "accountId" INTEGER NOT NULL,
    "kvabs" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Award_pkey" PRIMARY KEY ("tournamentId","accountId")
);

-- CreateTable
CREATE TABLE "Report" (
    "id" SERIAL NOT NULL,
    "reporterId" INTEGER NOT NULL,
    "authorId" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "subjectId" INTEGER NOT NULL,
    "game" TEXT,
    "text" TEXT NOT NULL,
    "note" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Report_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "KeeperAct" (
    "id" SERIAL NOT NULL,
    "keeperId" INTEGER,
    "kind" TEXT NOT NULL,
    "accountId" INTEGER,
    "name" TEXT NOT NULL,
    "detail" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "KeeperAct_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "Award_accountId_idx" ON "Award"("accountId");

-- CreateIndex
CREATE INDEX "Report_authorId_idx" ON "Report"("authorId");

-- CreateIndex
CREATE UNIQUE INDEX "Report_kind_subjectId_reporterId_key" ON "Report"("kind", "subjectId", "reporterId");

-- CreateIndex
CREATE INDEX "KeeperAct_accountId_idx" ON "KeeperAct"("accountId");

-- CreateIndex
CREATE UNIQUE INDEX "Account_barredHash_key" ON "Account"("barredHash");

-- AddForeignKey
ALTER TABLE "Tournament" ADD CONSTRAINT "Tournament_arbiterId_fkey" FOREIGN KEY ("arbiterId") REFERENCES "Account"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Round" ADD CONSTRAINT "Round_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Award" ADD CONSTRAINT "Award_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Award" ADD CONSTRAINT "Award_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_reporterId_fkey" FOREIGN KEY ("reporterId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Report" ADD CONSTRAINT "Report_authorId_fkey" FOREIGN KEY ("authorId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- A ruling on a finished game was kept with its match, as the winner's account or 0 for a draw.
UPDATE "Game" game SET ruling = coalesce((
  SELECT seat::text FROM "Player"
  WHERE "gameId" = game.id AND "accountId" = (pairing.rulings ->> game.letter)::int), 'draw')
FROM "Pairing" pairing
WHERE pairing."setNumber" = game."setNumber" AND pairing.rulings ->> game.letter IS NOT NULL;

ALTER TABLE "Pairing" DROP COLUMN "rulings";

UPDATE "Act" SET "hasEndedGame" = true WHERE id IN (
  SELECT min(act.id) FROM "Act" act
  JOIN "Game" game ON act.game = game."setNumber" || '-' || game.letter
  WHERE act.kind = 'ruling' AND game.result ->> 'reason' = 'ruling' AND act.at <= game."endedAt"
  GROUP BY act.game);

INSERT INTO "ClubSetting" SELECT 'signUp', '"closed"' FROM "Flag" WHERE name = 'sign-up-closed';
DELETE FROM "Flag" WHERE name = 'sign-up-closed';

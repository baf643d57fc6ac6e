-- AlterTable
ALTER TABLE "Comment" ADD COLUMN     "replyTo" INTEGER;

-- AlterTable
ALTER TABLE "GameSet" ADD COLUMN     "start" JSONB;

-- CreateTable
CREATE TABLE "Upload" (
    "id" SERIAL NOT NULL,
    "accountId" INTEGER NOT NULL,
    "language" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Upload_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "UploadItem" (
    "uploadId" INTEGER NOT NULL,
    "place" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "source" TEXT,
    "outcome" TEXT,

    CONSTRAINT "UploadItem_pkey" PRIMARY KEY ("uploadId","place")
);

-- CreateTable
CREATE TABLE "Study" (
    "id" SERIAL NOT NULL,
    "accountId" INTEGER NOT NULL,
    "title" TEXT NOT NULL,
    "isPublished" BOOLEAN NOT NULL DEFAULT false,
    "lastChapter" INTEGER NOT NULL DEFAULT 0,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Study_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Chapter" (
    "studyId" INTEGER NOT NULL,
    "number" INTEGER NOT NULL,
    "title" TEXT NOT NULL,
    "text" TEXT NOT NULL,
    "isProblem" BOOLEAN NOT NULL DEFAULT false,
    "key" TEXT,

    CONSTRAINT "Chapter_pkey" PRIMARY KEY ("studyId","number")
);

-- CreateTable
CREATE TABLE "Puzzle" (
    "id" SERIAL NOT NULL,
    "text" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "game" TEXT,
    "turn" INTEGER NOT NULL,
    "answer" JSONB NOT NULL,

    CONSTRAINT "Puzzle_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "PuzzleAttempt" (
    "accountId" INTEGER NOT NULL,
    "puzzleId" INTEGER NOT NULL,
    "isSolved" BOOLEAN NOT NULL,
    "verdict" JSONB NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "PuzzleAttempt_pkey" PRIMARY KEY ("accountId","puzzleId")
);

-- CreateTable
CREATE TABLE "ArchiveEntry" (
    "id" SERIAL NOT NULL,
    "game" TEXT NOT NULL,
    "endedAt" TIMESTAMPTZ(3) NOT NULL,
    "terms" TEXT[],
    "fingerprint" TEXT NOT NULL,
    "tallied" JSONB,

    CONSTRAINT "ArchiveEntry_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Tally" (
    "topic" TEXT NOT NULL,
    "item" TEXT NOT NULL,
    "games" INTEGER NOT NULL,
    "points" DOUBLE PRECISION NOT NULL,

    CONSTRAINT "Tally_pkey" PRIMARY KEY ("topic","item")
);

-- CreateIndex
CREATE INDEX "Upload_accountId_idx" ON "Upload"("accountId");

-- CreateIndex
CREATE INDEX "Study_accountId_idx" ON "Study"("accountId");

-- CreateIndex
CREATE UNIQUE INDEX "Chapter_key_key" ON "Chapter"("key");

-- CreateIndex
CREATE UNIQUE INDEX "Puzzle_hash_key" ON "Puzzle"("hash");

-- CreateIndex
CREATE INDEX "Puzzle_game_idx" ON "Puzzle"("game");

-- CreateIndex
CREATE INDEX "PuzzleAttempt_puzzleId_idx" ON "PuzzleAttempt"("puzzleId");

-- CreateIndex
CREATE UNIQUE INDEX "ArchiveEntry_game_key" ON "ArchiveEntry"("game");

-- CreateIndex
CREATE INDEX "ArchiveEntry_endedAt_id_idx" ON "ArchiveEntry"("endedAt", "id");

-- CreateIndex
CREATE INDEX "ArchiveEntry_terms_idx" ON "ArchiveEntry" USING GIN ("terms");

-- CreateIndex
CREATE INDEX "ArchiveEntry_fingerprint_idx" ON "ArchiveEntry"("fingerprint");

-- CreateIndex
CREATE INDEX "Tally_topic_games_idx" ON "Tally"("topic", "games");

-- AddForeignKey
ALTER TABLE "Upload" ADD CONSTRAINT "Upload_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "UploadItem" ADD CONSTRAINT "UploadItem_uploadId_fkey" FOREIGN KEY ("uploadId") REFERENCES "Upload"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Study" ADD CONSTRAINT "Study_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Chapter" ADD CONSTRAINT "Chapter_studyId_fkey" FOREIGN KEY ("studyId") REFERENCES "Study"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PuzzleAttempt" ADD CONSTRAINT "PuzzleAttempt_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "PuzzleAttempt" ADD CONSTRAINT "PuzzleAttempt_puzzleId_fkey" FOREIGN KEY ("puzzleId") REFERENCES "Puzzle"("id") ON DELETE CASCADE ON UPDATE CASCADE;
-- The games that are there already go into the archive in the background, as new ones do.
INSERT INTO "Job" ("kind", "key", "token", "payload", "createdAt", "runAt")
SELECT 'archive-changed', 'archive-changed:' || "game", md5(random()::text || "game"),
       jsonb_build_object('game', "game"), now(), 'epoch'
FROM (
  SELECT "setNumber" || '-' || "letter" AS "game" FROM "Game" WHERE "status" = 'finished'
  UNION ALL
  SELECT 'old-' || "number" FROM "Import"
) AS "earlier";

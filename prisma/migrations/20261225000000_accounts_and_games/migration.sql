-- CreateTable
CREATE TABLE "Secret" (
    "name" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Secret_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "Account" (
    "id" SERIAL NOT NULL,
    "name" TEXT NOT NULL,
    "nameKey" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "confirmedAt" TIMESTAMPTZ(3),
    "pendingEmail" TEXT,
    "otherEmails" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "passwordHash" TEXT,
    "isNamed" BOOLEAN NOT NULL DEFAULT true,
    "tokenGeneration" INTEGER NOT NULL DEFAULT 0,
    "language" TEXT NOT NULL,
    "timeZone" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "notices" TEXT NOT NULL DEFAULT 'each',
    "digestHour" INTEGER NOT NULL DEFAULT 8,
    "digestAt" TIMESTAMPTZ(3),
    "digestSince" TIMESTAMPTZ(3),
    "holdMoves" BOOLEAN NOT NULL DEFAULT true,
    "unsubscribeKey" TEXT NOT NULL,
    "mailRefusal" TEXT,
    "mailRefusedAt" TIMESTAMPTZ(3),
    "leaveUntil" TIMESTAMPTZ(3),
    "isKeeper" BOOLEAN NOT NULL DEFAULT false,
    "blockedAt" TIMESTAMPTZ(3),
    "botLevel" INTEGER,

    CONSTRAINT "Account_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AccountLink" (
    "tokenHash" TEXT NOT NULL,
    "accountId" INTEGER NOT NULL,
    "purpose" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "AccountLink_pkey" PRIMARY KEY ("tokenHash")
);

-- CreateTable
CREATE TABLE "GameSet" (
    "number" SERIAL NOT NULL,
    "ruleset" TEXT NOT NULL,
    "options" JSONB NOT NULL,
    "timeControl" JSONB,
    "isPrivate" BOOLEAN NOT NULL,
    "isCasual" BOOLEAN NOT NULL,
    "gameCount" INTEGER NOT NULL DEFAULT 1,
    "isParallel" BOOLEAN NOT NULL DEFAULT false,
    "isStopped" BOOLEAN NOT NULL DEFAULT false,
    "later" JSONB NOT NULL DEFAULT '[]',
    "isRated" BOOLEAN NOT NULL DEFAULT false,
    "rematchOf" INTEGER,
    "eventId" INTEGER,
    "event" TEXT,
    "isOpen" BOOLEAN NOT NULL DEFAULT false,
    "creatorId" INTEGER NOT NULL,
    "idempotencyKey" TEXT,
    "requestHash" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "GameSet_pkey" PRIMARY KEY ("number")
);

-- CreateTable
CREATE TABLE "Invitation" (
    "setNumber" INTEGER NOT NULL,
    "accountId" INTEGER NOT NULL,
    "position" INTEGER NOT NULL,
    "answer" TEXT NOT NULL,
    "nonce" TEXT,
    "byAddress" BOOLEAN NOT NULL DEFAULT false,
    "address" TEXT,

    CONSTRAINT "Invitation_pkey" PRIMARY KEY ("setNumber","accountId")
);

-- CreateTable
CREATE TABLE "Game" (
    "id" SERIAL NOT NULL,
    "setNumber" INTEGER NOT NULL,
    "letter" TEXT NOT NULL,
    "rulesVersion" INTEGER NOT NULL,
    "status" TEXT NOT NULL,
    "seed" TEXT NOT NULL,
    "deal" JSONB,
    "turn" INTEGER NOT NULL DEFAULT 0,
    "result" JSONB,
    "startedAt" TIMESTAMPTZ(3),
    "endedAt" TIMESTAMPTZ(3),
    "cancelReason" TEXT,
    "checkAt" TIMESTAMPTZ(3),
    "forum" TEXT,
    "forumKey" TEXT,

    CONSTRAINT "Game_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Player" (
    "gameId" INTEGER NOT NULL,
    "accountId" INTEGER NOT NULL,
    "seat" INTEGER,
    "urgency" INTEGER NOT NULL,
    "deadline" TIMESTAMPTZ(3),
    "bank" INTEGER,
    "reminders" INTEGER NOT NULL DEFAULT 0,
    "offer" TEXT,
    "held" JSONB,
    "conditions" JSONB,
    "isBankrupt" BOOLEAN NOT NULL DEFAULT false,
    "notes" TEXT NOT NULL DEFAULT '',

    CONSTRAINT "Player_pkey" PRIMARY KEY ("gameId","accountId")
);

-- CreateTable
CREATE TABLE "GameEvent" (
    "gameId" INTEGER NOT NULL,
    "index" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "seat" INTEGER,
    "turn" INTEGER,
    "data" JSONB,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "madeAt" TIMESTAMPTZ(3),

    CONSTRAINT "GameEvent_pkey" PRIMARY KEY ("gameId","index")
);

-- CreateTable
CREATE TABLE "Remark" (
    "id" SERIAL NOT NULL,
    "gameId" INTEGER NOT NULL,
    "accountId" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "key" TEXT,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Remark_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Import" (
    "number" SERIAL NOT NULL,
    "accountId" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "ruleset" TEXT NOT NULL,
    "names" TEXT[],
    "forumKey" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Import_pkey" PRIMARY KEY ("number")
);

-- CreateTable
CREATE TABLE "Comment" (
    "id" SERIAL NOT NULL,
    "game" TEXT NOT NULL,
    "accountId" INTEGER NOT NULL,
    "turn" INTEGER NOT NULL,
    "text" TEXT NOT NULL,
    "variation" TEXT[],
    "at" TIMESTAMPTZ(3) NOT NULL,
    "editedAt" TIMESTAMPTZ(3),

    CONSTRAINT "Comment_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Analysis" (
    "game" TEXT NOT NULL,
    "askedBy" INTEGER NOT NULL,
    "review" JSONB,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Analysis_pkey" PRIMARY KEY ("game")
);

-- CreateTable
CREATE TABLE "Rating" (
    "ruleset" TEXT NOT NULL,
    "accountId" INTEGER NOT NULL,
    "points" INTEGER NOT NULL,
    "games" INTEGER NOT NULL,
    "isSettled" BOOLEAN NOT NULL,

    CONSTRAINT "Rating_pkey" PRIMARY KEY ("accountId","ruleset")
);

-- CreateTable
CREATE TABLE "RatingChange" (
    "gameId" INTEGER NOT NULL,
    "accountId" INTEGER NOT NULL,
    "ruleset" TEXT NOT NULL,
    "game" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "mu" DOUBLE PRECISION NOT NULL,
    "sigma" DOUBLE PRECISION NOT NULL,
    "games" INTEGER NOT NULL,

    CONSTRAINT "RatingChange_pkey" PRIMARY KEY ("gameId","accountId")
);

-- CreateTable
CREATE TABLE "Tournament" (
    "id" SERIAL NOT NULL,
    "organiserId" INTEGER NOT NULL,
    "terms" JSONB NOT NULL,
    "status" TEXT NOT NULL,
    "startsAt" TIMESTAMPTZ(3) NOT NULL,
    "endedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "idempotencyKey" TEXT,

    CONSTRAINT "Tournament_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Entrant" (
    "id" SERIAL NOT NULL,
    "tournamentId" INTEGER NOT NULL,
    "accountId" INTEGER NOT NULL,
    "team" TEXT,
    "status" TEXT NOT NULL,
    "seed" INTEGER,

    CONSTRAINT "Entrant_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Pairing" (
    "tournamentId" INTEGER NOT NULL,
    "round" INTEGER NOT NULL,
    "slot" INTEGER NOT NULL,
    "oneId" INTEGER,
    "otherId" INTEGER,
    "setNumber" INTEGER,
    "forfeited" INTEGER[] DEFAULT ARRAY[]::INTEGER[],
    "rulings" JSONB NOT NULL DEFAULT '{}',

    CONSTRAINT "Pairing_pkey" PRIMARY KEY ("tournamentId","round","slot")
);

-- CreateTable
CREATE TABLE "Act" (
    "id" SERIAL NOT NULL,
    "tournamentId" INTEGER NOT NULL,
    "byId" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "game" TEXT,
    "playerId" INTEGER,
    "seconds" INTEGER,
    "reason" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Act_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Forum" (
    "clientId" TEXT NOT NULL,
    "secret" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "redirects" TEXT[],

    CONSTRAINT "Forum_pkey" PRIMARY KEY ("clientId")
);

-- CreateTable
CREATE TABLE "OidcRecord" (
    "model" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "payload" JSONB NOT NULL,
    "grantId" TEXT,
    "uid" TEXT,
    "expiresAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "OidcRecord_pkey" PRIMARY KEY ("model","id")
);

-- CreateTable
CREATE TABLE "Pause" (
    "id" SERIAL NOT NULL,
    "accountId" INTEGER,
    "why" TEXT NOT NULL,
    "from" TIMESTAMPTZ(3) NOT NULL,
    "to" TIMESTAMPTZ(3) NOT NULL,
    "jobId" BIGINT,

    CONSTRAINT "Pause_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Heartbeat" (
    "name" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Heartbeat_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "ReplyToken" (
    "token" TEXT NOT NULL,
    "accountId" INTEGER NOT NULL,
    "address" TEXT NOT NULL,
    "title" TEXT NOT NULL,
    "purpose" TEXT NOT NULL,
    "game" TEXT,
    "turn" INTEGER,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ReplyToken_pkey" PRIMARY KEY ("token")
);

-- CreateTable
CREATE TABLE "Reply" (
    "key" TEXT NOT NULL,
    "accountId" INTEGER NOT NULL,
    "answer" TEXT,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Reply_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "Mailbox" (
    "key" TEXT NOT NULL,
    "lastUid" BIGINT NOT NULL,

    CONSTRAINT "Mailbox_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "Job" (
    "id" BIGSERIAL NOT NULL,
    "kind" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "token" TEXT NOT NULL,
    "accountId" INTEGER,
    "payload" JSONB NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "runAt" TIMESTAMPTZ(3),
    "attempts" INTEGER NOT NULL DEFAULT 0,
    "lastError" TEXT,

    CONSTRAINT "Job_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "Account_nameKey_key" ON "Account"("nameKey");

-- CreateIndex
CREATE UNIQUE INDEX "Account_email_key" ON "Account"("email");

-- CreateIndex
CREATE UNIQUE INDEX "Account_unsubscribeKey_key" ON "Account"("unsubscribeKey");

-- CreateIndex
CREATE UNIQUE INDEX "Account_botLevel_key" ON "Account"("botLevel");

-- CreateIndex
CREATE INDEX "Account_digestAt_idx" ON "Account"("digestAt");

-- CreateIndex
CREATE INDEX "AccountLink_accountId_idx" ON "AccountLink"("accountId");

-- CreateIndex
CREATE INDEX "GameSet_rematchOf_idx" ON "GameSet"("rematchOf");

-- CreateIndex
CREATE INDEX "GameSet_eventId_idx" ON "GameSet"("eventId");

-- CreateIndex
CREATE UNIQUE INDEX "GameSet_creatorId_idempotencyKey_key" ON "GameSet"("creatorId", "idempotencyKey");

-- CreateIndex
CREATE INDEX "Game_checkAt_idx" ON "Game"("checkAt");

-- CreateIndex
CREATE INDEX "Game_forumKey_idx" ON "Game"("forumKey");

-- CreateIndex
CREATE INDEX "Game_endedAt_id_idx" ON "Game"("endedAt", "id");

-- CreateIndex
CREATE INDEX "Game_status_id_idx" ON "Game"("status", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Game_setNumber_letter_key" ON "Game"("setNumber", "letter");

-- CreateIndex
CREATE INDEX "Player_accountId_urgency_gameId_idx" ON "Player"("accountId", "urgency", "gameId");

-- CreateIndex
CREATE UNIQUE INDEX "Player_gameId_seat_key" ON "Player"("gameId", "seat");

-- CreateIndex
CREATE UNIQUE INDEX "GameEvent_gameId_turn_seat_key" ON "GameEvent"("gameId", "turn", "seat");

-- CreateIndex
CREATE INDEX "Remark_gameId_id_idx" ON "Remark"("gameId", "id");

-- CreateIndex
CREATE INDEX "Import_forumKey_idx" ON "Import"("forumKey");

-- CreateIndex
CREATE UNIQUE INDEX "Import_accountId_hash_key" ON "Import"("accountId", "hash");

-- CreateIndex
CREATE INDEX "Comment_game_idx" ON "Comment"("game");

-- CreateIndex
CREATE INDEX "Comment_accountId_at_idx" ON "Comment"("accountId", "at");

-- CreateIndex
CREATE INDEX "Analysis_askedBy_at_idx" ON "Analysis"("askedBy", "at");

-- CreateIndex
CREATE INDEX "Rating_ruleset_isSettled_points_accountId_idx" ON "Rating"("ruleset", "isSettled" DESC, "points" DESC, "accountId");

-- CreateIndex
CREATE INDEX "RatingChange_accountId_ruleset_games_idx" ON "RatingChange"("accountId", "ruleset", "games");

-- CreateIndex
CREATE INDEX "RatingChange_ruleset_at_gameId_idx" ON "RatingChange"("ruleset", "at", "gameId");

-- CreateIndex
CREATE INDEX "Tournament_status_startsAt_idx" ON "Tournament"("status", "startsAt");

-- CreateIndex
CREATE UNIQUE INDEX "Tournament_organiserId_idempotencyKey_key" ON "Tournament"("organiserId", "idempotencyKey");

-- CreateIndex
CREATE INDEX "Entrant_accountId_idx" ON "Entrant"("accountId");

-- CreateIndex
CREATE UNIQUE INDEX "Entrant_tournamentId_accountId_key" ON "Entrant"("tournamentId", "accountId");

-- CreateIndex
CREATE UNIQUE INDEX "Pairing_setNumber_key" ON "Pairing"("setNumber");

-- CreateIndex
CREATE INDEX "Act_tournamentId_id_idx" ON "Act"("tournamentId", "id");

-- CreateIndex
CREATE UNIQUE INDEX "Forum_name_key" ON "Forum"("name");

-- CreateIndex
CREATE INDEX "OidcRecord_grantId_idx" ON "OidcRecord"("grantId");

-- CreateIndex
CREATE INDEX "OidcRecord_uid_idx" ON "OidcRecord"("uid");

-- CreateIndex
CREATE UNIQUE INDEX "Pause_jobId_key" ON "Pause"("jobId");

-- CreateIndex
CREATE INDEX "Pause_accountId_to_idx" ON "Pause"("accountId", "to");

-- CreateIndex
CREATE INDEX "ReplyToken_accountId_idx" ON "ReplyToken"("accountId");

-- CreateIndex
CREATE INDEX "Reply_accountId_at_idx" ON "Reply"("accountId", "at");

-- CreateIndex
CREATE UNIQUE INDEX "Job_key_key" ON "Job"("key");

-- CreateIndex
CREATE UNIQUE INDEX "Job_token_key" ON "Job"("token");

-- CreateIndex
CREATE INDEX "Job_runAt_id_idx" ON "Job"("runAt", "id");

-- CreateIndex
CREATE INDEX "Job_accountId_createdAt_idx" ON "Job"("accountId", "createdAt");

-- AddForeignKey
ALTER TABLE "AccountLink" ADD CONSTRAINT "AccountLink_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GameSet" ADD CONSTRAINT "GameSet_creatorId_fkey" FOREIGN KEY ("creatorId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Invitation" ADD CONSTRAINT "Invitation_setNumber_fkey" FOREIGN KEY ("setNumber") REFERENCES "GameSet"("number") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Invitation" ADD CONSTRAINT "Invitation_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Game" ADD CONSTRAINT "Game_setNumber_fkey" FOREIGN KEY ("setNumber") REFERENCES "GameSet"("number") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Player" ADD CONSTRAINT "Player_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Player" ADD CONSTRAINT "Player_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "GameEvent" ADD CONSTRAINT "GameEvent_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Remark" ADD CONSTRAINT "Remark_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Remark" ADD CONSTRAINT "Remark_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Import" ADD CONSTRAINT "Import_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Comment" ADD CONSTRAINT "Comment_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Rating" ADD CONSTRAINT "Rating_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Tournament" ADD CONSTRAINT "Tournament_organiserId_fkey" FOREIGN KEY ("organiserId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Entrant" ADD CONSTRAINT "Entrant_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Pairing" ADD CONSTRAINT "Pairing_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Act" ADD CONSTRAINT "Act_tournamentId_fkey" FOREIGN KEY ("tournamentId") REFERENCES "Tournament"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Act" ADD CONSTRAINT "Act_byId_fkey" FOREIGN KEY ("byId") REFERENCES "Account"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Pause" ADD CONSTRAINT "Pause_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Pause" ADD CONSTRAINT "Pause_jobId_fkey" FOREIGN KEY ("jobId") REFERENCES "Job"("id") ON DELETE SET NULL ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "ReplyToken" ADD CONSTRAINT "ReplyToken_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Reply" ADD CONSTRAINT "Reply_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Job" ADD CONSTRAINT "Job_accountId_fkey" FOREIGN KEY ("accountId") REFERENCES "Account"("id") ON DELETE CASCADE ON UPDATE CASCADE;

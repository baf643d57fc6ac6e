-- AlterTable
ALTER TABLE "Job" ADD COLUMN "waitUntil" TIMESTAMPTZ(3);

-- AlterTable
ALTER TABLE "ReplyToken" ADD COLUMN "turns" JSONB;

-- CreateTable
CREATE TABLE "Change" (
    "txid" BIGINT NOT NULL,
    "topic" TEXT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Change_pkey" PRIMARY KEY ("txid","topic")
);

-- CreateTable
CREATE TABLE "Presence" (
    "accountId" INTEGER NOT NULL,
    "setNumber" INTEGER NOT NULL,
    "seenAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Presence_pkey" PRIMARY KEY ("accountId","setNumber")
);

-- Both matter only for moments, so a crash may lose them.
ALTER TABLE "Change" SET UNLOGGED;
ALTER TABLE "Presence" SET UNLOGGED;

-- The topics are those of src/db/changes/log.ts. A restore drops the tables but not the functions,
-- which is why they may be replaced.
CREATE OR REPLACE FUNCTION gameblank_note(changed TEXT) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "Change" VALUES (txid_current(), changed, now()) ON CONFLICT DO NOTHING;
END $$;

CREATE OR REPLACE FUNCTION gameblank_note_set(changed INTEGER) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "Change" SELECT txid_current(), topic, now() FROM (
    SELECT 'set:' || changed AS topic
    UNION ALL SELECT 'player:' || "accountId" FROM "Invitation" WHERE "setNumber" = changed
    UNION ALL SELECT 'open-seats' FROM "GameSet" WHERE number = changed AND "isOpen"
  ) topics ON CONFLICT DO NOTHING;
END $$;

-- It sets its own search path, so that a keeper's SQL may name a table from another schema.
CREATE OR REPLACE FUNCTION gameblank_note_row() RETURNS trigger
LANGUAGE plpgsql SET search_path = '' AS $$
BEGIN
  PERFORM set_config('search_path', quote_ident(TG_TABLE_SCHEMA), true);
  CASE TG_TABLE_NAME
    WHEN 'Game', 'Invitation' THEN
      PERFORM gameblank_note_set(NEW."setNumber");
    WHEN 'GameSet' THEN
      PERFORM gameblank_note_set(NEW.number);
    WHEN 'Player', 'Remark' THEN
      PERFORM gameblank_note_set("setNumber") FROM "Game" WHERE id = NEW."gameId";
    WHEN 'Analysis' THEN
      PERFORM gameblank_note('analysis:' || NEW.game);
    WHEN 'RevokedToken' THEN
      PERFORM gameblank_note('token:' || NEW.hash);
    WHEN 'ApiToken' THEN
      PERFORM gameblank_note('token:' || OLD.hash);
    WHEN 'Account' THEN
      PERFORM gameblank_note('account:' || OLD.id);
      PERFORM gameblank_note_set("setNumber") FROM "Game"
      WHERE id IN (SELECT "gameId" FROM "Player" WHERE "accountId" = OLD.id);
  END CASE;
  RETURN NULL;
END $$;

CREATE TRIGGER note_change AFTER INSERT OR UPDATE ON "Game"
FOR EACH ROW EXECUTE FUNCTION gameblank_note_row();

CREATE TRIGGER note_change AFTER INSERT OR UPDATE ON "Invitation"
FOR EACH ROW EXECUTE FUNCTION gameblank_note_row();

CREATE TRIGGER note_change AFTER UPDATE ON "GameSet"
FOR EACH ROW EXECUTE FUNCTION gameblank_note_row();

-- A player's other columns are written only together with the game's row.
CREATE TRIGGER note_change AFTER UPDATE OF notes ON "Player"
FOR EACH ROW EXECUTE FUNCTION gameblank_note_row();

CREATE TRIGGER note_change AFTER INSERT ON "Remark"
FOR EACH ROW EXECUTE FUNCTION gameblank_note_row();

CREATE TRIGGER note_change AFTER INSERT OR UPDATE ON "Analysis"
FOR EACH ROW EXECUTE FUNCTION gameblank_note_row();

CREATE TRIGGER note_change AFTER INSERT ON "RevokedToken"
FOR EACH ROW EXECUTE FUNCTION gameblank_note_row();

CREATE TRIGGER note_change AFTER DELETE ON "ApiToken"
FOR EACH ROW EXECUTE FUNCTION gameblank_note_row();

CREATE TRIGGER note_change
AFTER DELETE OR UPDATE OF name, "leaveUntil", "tokenGeneration", "blockedAt" ON "Account"
FOR EACH ROW EXECUTE FUNCTION gameblank_note_row();

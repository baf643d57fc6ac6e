/** The few queries that Prisma's models cannot say, or say too slowly. */
import type { Account, Tally } from './generated/client.js'
import type { Db } from './transaction.js'

/** Every letter asks this, and SQL is quicker than the model. */
export async function accountById(db: Db, id: number): Promise<Account | null> {
  const [account] = await db.$queryRaw<Account[]>`SELECT * FROM "Account" WHERE id = ${id}`
  return account ?? null
}

/** Every signed-in request asks this. Gives `null` if the token has been revoked. */
export async function accountOfToken(
  db: Db,
  subject: string,
  tokenHash: string,
): Promise<Account | null> {
  const [account] = await db.$queryRaw<Account[]>`
    SELECT * FROM "Account"
    WHERE subject = ${subject} AND NOT EXISTS (SELECT 1 FROM "RevokedToken" WHERE hash = ${tokenHash})`
  return account ?? null
}

/** False if it was used before. One statement, so that of two requests only one is served. */
export async function consumeOidcRecord(
  db: Db,
  model: string,
  id: string,
  epochSeconds: number,
): Promise<boolean> {
  const mark = JSON.stringify({ consumed: epochSeconds })
  const count = await db.$executeRaw`
    UPDATE "OidcRecord" SET payload = payload || ${mark}::jsonb
    WHERE model = ${model} AND id = ${id} AND payload->'consumed' IS NULL`
  return count > 0
}

/** Keeps the tokens of any game that is still open, or that ended after `before`. */
export async function deleteReplyTokens(db: Db, before: Date): Promise<void> {
  await db.$executeRaw`
    DELETE FROM "ReplyToken" WHERE "createdAt" < ${before} AND NOT EXISTS (
      SELECT 1 FROM "Game"
      WHERE "setNumber" || '-' || letter = game AND ("endedAt" IS NULL OR "endedAt" >= ${before}))`
}

/** Makes every game due for a look at its clocks. The order keeps two calls from deadlocking. */
export async function makeAllClocksDue(db: Db): Promise<void> {
  await db.$executeRaw`
    UPDATE "Game" SET "checkAt" = ${new Date(0)} WHERE id IN (
      SELECT id FROM "Game" WHERE "checkAt" IS NOT NULL ORDER BY id FOR NO KEY UPDATE)`
}

/** Likewise, for the games in which one player's clock is running. */
export async function makeClocksDue(db: Db, accountId: number): Promise<void> {
  await db.$executeRaw`
    UPDATE "Game" SET "checkAt" = ${new Date(0)} WHERE id IN (
      SELECT id FROM "Game" JOIN "Player" ON "gameId" = id
      WHERE "accountId" = ${accountId} AND urgency > 0 AND deadline IS NOT NULL AND "checkAt" IS NOT NULL
      ORDER BY id FOR NO KEY UPDATE OF "Game")`
}

/** After the clock was set back by `step` milliseconds, each job waits as long as it would have. */
export async function bringJobsBack(db: Db, now: Date, step: number): Promise<void> {
  const length = `${step} milliseconds`
  await db.$executeRaw`
    UPDATE "Job" SET "runAt" = greatest("runAt" - ${length}::interval, ${now})
    WHERE "runAt" > ${now}`
  await db.$executeRaw`
    UPDATE "Job" SET "createdAt" = "createdAt" - ${length}::interval WHERE "createdAt" > ${now}`
}

/** The rows hold changes, which may be negative, and may name one tally twice. */
export async function addToTallies(db: Db, changes: readonly Tally[]): Promise<void> {
  await db.$executeRaw`
    INSERT INTO "Tally" (topic, item, games, points)
    SELECT topic, item, sum(games), sum(points)
    FROM jsonb_populate_recordset(NULL::"Tally", ${JSON.stringify(changes)}::jsonb) GROUP BY topic, item
    ON CONFLICT (topic, item) DO UPDATE
    SET games = "Tally".games + excluded.games, points = "Tally".points + excluded.points`
}

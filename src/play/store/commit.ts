/** Writes a started game in one statement, since round trips are most of what a move costs. */
import type { Tx } from '../../db/database.js'
import { Prisma } from '../../db/generated/client.js'
import { jobsInsert, type NewJob } from '../../db/outbox.js'
import type { StoredGame } from './stored-game.js'

/** A game that was read without its lock has changed since, so nothing was written. */
export class Overtaken extends Error {}

/** Its new events, the columns that follow from them, and the jobs that they cause. */
export async function writeGame(
  tx: Tx,
  now: Date,
  stored: StoredGame,
  jobs: readonly NewJob[],
): Promise<StoredGame> {
  const {
    id,
    status,
    turn,
    checkAt,
    cancelReason,
    endedAt,
    result,
    players,
    events,
    isUnlocked,
    version,
  } = stored
  const row = JSON.stringify({ status, turn, checkAt, cancelReason, endedAt, result })
  const newEvents = JSON.stringify(events.filter(({ isUnsaved }) => isUnsaved))
  const written = await tx.$executeRaw`
    WITH game AS (
      UPDATE "Game" SET (status, turn, "checkAt", "cancelReason", "endedAt", result) = (
        SELECT status, turn, "checkAt", "cancelReason", "endedAt", result FROM jsonb_populate_record(NULL::"Game", ${row}::jsonb))
      WHERE id = ${id} AND (${!isUnlocked} OR xmin::text = ${version}) RETURNING id
    ), events AS (
      INSERT INTO "GameEvent" SELECT * FROM jsonb_populate_recordset(NULL::"GameEvent", ${newEvents}::jsonb)
      WHERE EXISTS (TABLE game)
    ), players AS (
      UPDATE "Player" SET (urgency, deadline, bank, reminders, offer, held, conditions, "isBankrupt") = (
        SELECT urgency, deadline, bank, reminders, offer, held, conditions, "isBankrupt"
        FROM jsonb_populate_recordset(NULL::"Player", ${JSON.stringify(players)}::jsonb) WHERE "accountId" = "Player"."accountId")
      WHERE "gameId" = (TABLE game)
    ), jobs AS (${jobsInsert(now, jobs, Prisma.sql`EXISTS (TABLE game)`)})
    TABLE game`
  if (written === 0) throw new Overtaken()
  return { ...stored, events: events.map(({ isUnsaved, ...event }) => event) }
}

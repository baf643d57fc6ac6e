/** Writes a started game in one statement, since round trips are most of what a move costs. */
import type { Tx } from '../db/database.js'
import { jobsInsert, type NewJob } from '../db/outbox.js'
import type { StoredGame } from './stored-game.js'

/** Its new events, the columns that follow from them, and the jobs that they cause. */
export async function writeGame(tx: Tx, now: Date, stored: StoredGame, jobs: readonly NewJob[]): Promise<StoredGame> {
  const { id, status, turn, checkAt, cancelReason, endedAt, result, players, events } = stored
  const row = JSON.stringify({ status, turn, checkAt, cancelReason, endedAt, result })
  const newEvents = JSON.stringify(events.filter(({ isUnsaved }) => isUnsaved))
  await tx.$executeRaw`
    WITH events AS (
      INSERT INTO "GameEvent" SELECT * FROM jsonb_populate_recordset(NULL::"GameEvent", ${newEvents}::jsonb)
    ), game AS (
      UPDATE "Game" SET (status, turn, "checkAt", "cancelReason", "endedAt", result) = (
        SELECT status, turn, "checkAt", "cancelReason", "endedAt", result FROM jsonb_populate_record(NULL::"Game", ${row}::jsonb))
      WHERE id = ${id}
    ), players AS (
      UPDATE "Player" SET (urgency, deadline, bank, reminders, offer, held, conditions, "isBankrupt") = (
        SELECT urgency, deadline, bank, reminders, offer, held, conditions, "isBankrupt"
        FROM jsonb_populate_recordset(NULL::"Player", ${JSON.stringify(players)}::jsonb) WHERE "accountId" = "Player"."accountId")
      WHERE "gameId" = ${id}
    )
    ${jobsInsert(now, jobs)}`
  return { ...stored, events: events.map(({ isUnsaved, ...event }) => event) }
}

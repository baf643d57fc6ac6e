/** The one place that writes a change to a game, all or nothing. */
import { asJson } from '../../db/database.js'
import { Prisma } from '../../db/generated/client.js'
import { lockSet } from '../../db/locks.js'
import { jobsInsert } from '../../db/queue.js'
import { type Db, type Tx, transaction } from '../../db/transaction.js'
import type { Decision } from './decision.js'
import { ROW_VERSION } from './load.js'
import { isPlayer, type StoredGame } from './stored-game.js'

/** The game has changed since it was loaded, so nothing was written. */
export class StaleGame extends Error {}

/**
 * Writes the game's row, its players, its new events and the jobs, if the row is still as it was
 * loaded. It is one statement, since round trips are most of what a move costs.
 */
async function writeProgress(
  db: Db,
  now: Date,
  before: StoredGame,
  { stored, jobs }: Decision,
): Promise<StoredGame> {
  const { status, turn, checkAt, cancelReason, endedAt, result } = stored
  const game = JSON.stringify({ status, turn, checkAt, cancelReason, endedAt, result })
  const players = JSON.stringify(stored.players)
  const newEvents = JSON.stringify(stored.events.slice(before.events.length))
  const insertJobs = jobsInsert(now, jobs, Prisma.sql`EXISTS (TABLE written)`)
  const [written] = await db.$queryRaw<{ version: string }[]>`
    WITH written AS (
      UPDATE "Game" game SET (status, turn, "checkAt", "cancelReason", "endedAt", result) = (
        SELECT status, turn, "checkAt", "cancelReason", "endedAt", result
        FROM jsonb_populate_record(NULL::"Game", ${game}::jsonb))
      WHERE id = ${before.id} AND ${ROW_VERSION} = ${before.version}
      RETURNING id, ${ROW_VERSION} AS version
    ), events AS (
      INSERT INTO "GameEvent"
      SELECT * FROM jsonb_populate_recordset(NULL::"GameEvent", ${newEvents}::jsonb)
      WHERE EXISTS (TABLE written)
    ), players AS (
      UPDATE "Player"
      SET (seat, urgency, deadline, bank, reminders, offer, held, conditions, "isBankrupt") = (
        SELECT seat, urgency, deadline, bank, reminders, offer, held, conditions, "isBankrupt"
        FROM jsonb_populate_recordset(NULL::"Player", ${players}::jsonb)
        WHERE "accountId" = "Player"."accountId")
      WHERE "gameId" = (SELECT id FROM written)
    ), jobs AS (${insertJobs})
    SELECT version FROM written`
  if (!written) throw new StaleGame()
  return { ...stored, version: written.version }
}

async function writeSet(tx: Tx, before: StoredGame, { set }: StoredGame): Promise<void> {
  // A set can be stopped with no write to its game, and no next game may begin after that.
  const { count } = await tx.gameSet.updateMany({
    where: { number: set.number, isStopped: before.set.isStopped },
    data: { isOpen: set.isOpen, later: asJson(set.later) },
  })
  if (count === 0) throw new StaleGame()

  const changed = set.invitations.filter((each) => !before.set.invitations.includes(each))
  for (const { account: _, ...invitation } of changed) {
    const { setNumber, accountId } = invitation
    await tx.invitation.upsert({
      where: { setNumber_accountId: { setNumber, accountId } },
      create: invitation,
      update: invitation,
    })
  }
}

async function writeNewPlayers(tx: Tx, before: StoredGame, { players }: StoredGame): Promise<void> {
  for (const { gameId, accountId, urgency, deadline } of players) {
    if (isPlayer(before, accountId)) continue
    await tx.player.create({ data: { gameId, accountId, urgency, deadline } })
  }
}

/** This writes the game's row a second time, and so gives it a new version. */
async function writeDeal(tx: Tx, stored: StoredGame): Promise<StoredGame> {
  const [written] = await tx.$queryRaw<{ version: string }[]>`
    UPDATE "Game" game
    SET deal = ${JSON.stringify(stored.deal)}::jsonb, "startedAt" = ${stored.startedAt}
    WHERE id = ${stored.id} RETURNING ${ROW_VERSION} AS version`
  if (!written) throw new StaleGame()
  return { ...stored, version: written.version }
}

async function insertGame(tx: Tx, game: StoredGame): Promise<void> {
  const { setNumber, letter, rulesVersion, forum, forumKey } = game
  const { status, seed, deal, turn, startedAt, checkAt } = game
  const players = game.players.map(({ accountId, seat, urgency, deadline, bank }) => {
    return { accountId, seat, urgency, deadline, bank }
  })
  await tx.game.create({
    data: {
      setNumber,
      letter,
      rulesVersion,
      forum,
      forumKey,
      status,
      seed,
      deal: asJson(deal),
      turn,
      startedAt,
      checkAt,
      players: { createMany: { data: players } },
    },
  })
}

/** Gives the game as it is now stored. Throws `StaleGame` if it is no longer as in `before`. */
export function commit(
  db: Db,
  now: Date,
  before: StoredGame,
  decision: Decision,
): Promise<StoredGame> {
  const { stored, nextGames } = decision
  const isBeingDealt = stored.deal !== before.deal
  const isProgressAlone = stored.set === before.set && !isBeingDealt && nextGames.length === 0
  if (isProgressAlone) return writeProgress(db, now, before, decision)

  return transaction(db, async (tx) => {
    // Every writer locks a set before its games. In the other order, two would deadlock.
    await lockSet(tx, before.setNumber)
    // This goes next, because it checks and locks the game's row for the rest.
    const written = await writeProgress(tx, now, before, decision)
    await writeSet(tx, before, stored)
    await writeNewPlayers(tx, before, stored)
    for (const next of nextGames) await insertGame(tx, next)
    return isBeingDealt ? writeDeal(tx, written) : written
  })
}

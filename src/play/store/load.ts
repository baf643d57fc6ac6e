/** Loads a game and all its parts from one snapshot. */
import { Prisma } from '../../db/generated/client.js'
import type { Db } from '../../db/transaction.js'
import { failure } from '../../support/failure.js'
import { parseGameId } from '../game-id.js'
import { requirePlayer, requireVisible } from './access.js'
import { storedGameSchema } from './game-json.js'
import type { StoredGame } from './stored-game.js'

/**
 * PostgreSQL's own marks on a row named `game`: the transaction that last wrote it, and where it
 * lies. The second tells apart two writes by one transaction.
 */
export const ROW_VERSION = Prisma.sql`game.xmin::text || game.ctid::text`

/** In SQL, since every move starts here and Prisma's models would cost it a fifth more. */
export async function fetchGame(db: Db, id: string): Promise<StoredGame | null> {
  const key = parseGameId(id)
  if (!key) return null
  const [found] = await db.$queryRaw<{ json: string }[]>`
    SELECT row_to_json(whole)::text AS json FROM (
      SELECT game.*, ${ROW_VERSION} AS version, terms AS set,
        ARRAY(
          SELECT own FROM "Player" own WHERE "gameId" = game.id ORDER BY "accountId"
        ) AS players,
        ARRAY(SELECT own FROM "GameEvent" own WHERE "gameId" = game.id ORDER BY index) AS events,
        ARRAY(
          SELECT span FROM (SELECT "accountId", "from", "to" FROM "Pause") span
          WHERE "to" > terms."createdAt" AND (
            "accountId" IS NULL OR
            "accountId" = ANY(ARRAY(SELECT "accountId" FROM "Player" WHERE "gameId" = game.id)))
        ) AS pauses
      FROM "Game" game, LATERAL (
        SELECT *, "eventId" AS "tournamentId", event AS "tournamentName", ARRAY(
          SELECT invited FROM (
            SELECT *, (
              SELECT who FROM (
                SELECT name, "leaveUntil", "botLevel", "isDeleted"
                FROM "Account" WHERE id = "accountId") who
            ) AS account
            FROM "Invitation" WHERE "setNumber" = number) invited
          ORDER BY position
        ) AS invitations
        FROM "GameSet" WHERE number = game."setNumber") terms
      WHERE "setNumber" = ${key.setNumber} AND letter = ${key.letter}) whole`
  return found ? storedGameSchema.parse(JSON.parse(found.json)) : null
}

export async function loadGame(db: Db, id: string): Promise<StoredGame> {
  const stored = await fetchGame(db, id)
  if (!stored) throw failure('not-found', 'game-not-found')
  return stored
}

export async function loadVisibleGame(
  db: Db,
  id: string,
  readerId: number | null,
): Promise<StoredGame> {
  const stored = await loadGame(db, id)
  requireVisible(stored, readerId)
  return stored
}

export async function loadOwnGame(db: Db, id: string, accountId: number): Promise<StoredGame> {
  const stored = await loadGame(db, id)
  requirePlayer(stored, accountId)
  return stored
}

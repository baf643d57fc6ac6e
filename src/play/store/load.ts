/** A game and all its parts, from one snapshot. Every move starts here, and a query through Prisma's models costs it a fifth more. */
import type { Tx } from '../../db/database.js'
import { parseGameId } from '../game-id.js'
import type { StoredGame } from './stored-game.js'

const MOMENT = /^(at|from|to|deadline|leaveUntil)$|At$/

/** JSON has no dates. A test holds the result equal to Prisma's. */
function reviveMoments(row: Record<string, unknown>): void {
  for (const key in row) {
    const value = row[key]
    if (typeof value === 'string' && MOMENT.test(key)) row[key] = new Date(value)
  }
}

export async function fetchGame(tx: Tx, id: string): Promise<StoredGame | null> {
  const key = parseGameId(id)
  if (!key) return null
  const [found] = await tx.$queryRaw<{ json: string }[]>`
    SELECT row_to_json(whole)::text AS json FROM (
      SELECT game.*, game.xmin::text AS version, terms AS set,
        ARRAY(SELECT own FROM "Player" own WHERE "gameId" = game.id ORDER BY "accountId") AS players,
        ARRAY(SELECT own FROM "GameEvent" own WHERE "gameId" = game.id ORDER BY index) AS events,
        ARRAY(
          SELECT span FROM (SELECT "accountId", "from", "to" FROM "Pause") span
          WHERE "to" > terms."createdAt" AND ("accountId" IS NULL
            OR "accountId" = ANY(ARRAY(SELECT "accountId" FROM "Player" WHERE "gameId" = game.id)))) AS pauses
      FROM "Game" game, LATERAL (
        SELECT *, "eventId" AS "tournamentId", event AS "tournamentName", ARRAY(
          SELECT invited FROM (
            SELECT *, (SELECT who FROM (SELECT name, "leaveUntil", "botLevel", "isDeleted" FROM "Account" WHERE id = "accountId") who) AS account
            FROM "Invitation" WHERE "setNumber" = number) invited
          ORDER BY position) AS invitations
        FROM "GameSet" WHERE number = game."setNumber") terms
      WHERE "setNumber" = ${key.setNumber} AND letter = ${key.letter}) whole`
  if (!found) return null
  const game: StoredGame = JSON.parse(found.json)
  const { set, players, events, pauses } = game
  for (const row of [
    game,
    set,
    ...players,
    ...events,
    ...pauses,
    ...set.invitations.map(({ account }) => account),
  ])
    reviveMoments(row)
  return game
}

/** Lists of games, paged by a cursor that names the last game shown. */

import { accountNamed } from '../../accounts/account.js'
import { nameKeyOf } from '../../accounts/fields.js'
import type { Context } from '../../db/database.js'
import type { Prisma } from '../../db/generated/client.js'
import { escapeLike } from '../../db/like.js'
import type { Db } from '../../db/transaction.js'
import { failure } from '../../support/failure.js'
import { DAY } from '../../support/time.js'
import { printGameId } from '../game-id.js'
import { fetchGame } from '../store/load.js'
import { HEADING_PARTS } from '../store/stored-game.js'
import { threadKeyOf } from '../talk/threads.js'
import { type GameHeading, headingOf, resultSchema } from './report.js'

export interface Paging {
  readonly limit: number
  readonly cursor?: string | undefined
  readonly status?: GameHeading['status'] | undefined
}

export interface Filters {
  readonly startedOnly?: boolean
  readonly open?: boolean
  readonly player?: string
  readonly game?: string
  readonly format?: string
  readonly forum?: string
  /** Days by UTC, such as 2026-09-14, between which it ended. */
  readonly from?: string
  readonly to?: string
}

export interface GamePage {
  readonly games: GameHeading[]
  readonly next: string | null
}

function readCursor(cursor: string): { urgency: number; gameId: number } {
  const [, urgency, gameId] = /^(\d)\.(\d{1,9})$/.exec(cursor) ?? []
  if (!gameId) throw failure('invalid', 'bad-cursor')
  return { urgency: Number(urgency), gameId: Number(gameId) }
}

/** `rows` holds one more than the limit if there is a next page. */
function pageOf(
  rows: readonly { heading: GameHeading; urgency: number; gameId: number }[],
  limit: number,
): GamePage {
  const last = rows.length > limit ? rows[limit - 1] : undefined
  return {
    games: rows.slice(0, limit).map(({ heading }) => heading),
    next: last ? `${last.urgency}.${last.gameId}` : null,
  }
}

/** Those awaiting the account first, then the others that are open, then the rest; the newest first in each. */
export async function listOwnGames(
  { db }: Context,
  accountId: number,
  { limit, cursor, status }: Paging,
): Promise<GamePage> {
  const after = cursor === undefined ? null : readCursor(cursor)
  const where: Prisma.PlayerWhereInput = {
    accountId,
    ...(status && { game: { status } }),
    ...(after && {
      OR: [
        { urgency: { lt: after.urgency } },
        { urgency: after.urgency, gameId: { lt: after.gameId } },
      ],
    }),
  }
  const rows = await db.player.findMany({
    where,
    orderBy: [{ urgency: 'desc' }, { gameId: 'desc' }],
    take: limit + 1,
    include: { game: { include: HEADING_PARTS } },
  })
  return pageOf(
    rows.map(({ game, urgency, gameId }) => ({
      heading: headingOf(game, accountId),
      urgency,
      gameId,
    })),
    limit,
  )
}

/** The one of this very name, or else those whose names hold it. */
async function playersCalled(db: Db, name: string): Promise<number[]> {
  const exact = await accountNamed(db, name)
  const where = { nameKey: { contains: escapeLike(nameKeyOf(name)) } }
  return (
    exact ? [exact] : await db.account.findMany({ where, select: { id: true }, take: 50 })
  ).map(({ id }) => id)
}

export async function listPublicGames(
  { db }: Context,
  readerId: number | null,
  {
    limit,
    cursor,
    status,
    startedOnly,
    open,
    player,
    game,
    format,
    forum,
    from,
    to,
  }: Paging & Filters,
): Promise<GamePage> {
  const games = await db.game.findMany({
    where: {
      set: {
        isPrivate: false,
        isOpen: open,
        ruleset: game,
        ...(format && { options: { path: ['format'], equals: format } }),
      },
      status: open ? 'invited' : status,
      ...(player && { players: { some: { accountId: { in: await playersCalled(db, player) } } } }),
      endedAt: {
        ...(from && { gte: new Date(from) }),
        ...(to && { lt: new Date(Date.parse(to) + DAY) }),
      },
      ...(forum && { forumKey: threadKeyOf(forum) }),
      ...(startedOnly && { startedAt: { not: null } }),
      ...(cursor !== undefined && { id: { lt: readCursor(cursor).gameId } }),
    },
    orderBy: { id: 'desc' },
    take: limit + 1,
    include: HEADING_PARTS,
  })
  return pageOf(
    games.map((row) => ({ heading: headingOf(row, readerId), urgency: 0, gameId: row.id })),
    limit,
  )
}

export async function accountsPlaying({ db }: Context, id: string): Promise<number[]> {
  return (await fetchGame(db, id))?.players.map(({ accountId }) => accountId) ?? []
}

export async function hasFinishedOne(
  { db }: Context,
  accountId: number,
  ruleset: string,
): Promise<boolean> {
  return (
    (await db.player.findFirst({
      where: { accountId, game: { status: 'finished', set: { ruleset } } },
    })) !== null
  )
}

export async function gamesEndedSince(
  { db }: Context,
  accountId: number,
  since: Date,
  limit: number,
): Promise<GameHeading[]> {
  const where = { endedAt: { gte: since }, players: { some: { accountId } } }
  const games = await db.game.findMany({
    where,
    orderBy: { endedAt: 'desc' },
    take: limit,
    include: HEADING_PARTS,
  })
  return games.map((game) => headingOf(game, accountId))
}

/** How often the first was placed above, level with and below the second. */
export async function scoreBetween(
  { db }: Context,
  one: number,
  other: number,
): Promise<{ wins: number; draws: number; losses: number }> {
  const games = await db.game.findMany({
    where: {
      status: 'finished',
      AND: [one, other].map((accountId) => ({ players: { some: { accountId } } })),
    },
    select: { result: true, players: { select: { accountId: true, seat: true } } },
  })
  const leads = games.map(({ result, players }) => {
    const placeOf = (id: number): number =>
      resultSchema.parse(result).places[
        (players.find(({ accountId }) => accountId === id)?.seat ?? 0) - 1
      ] ?? 0
    return Math.sign(placeOf(other) - placeOf(one))
  })
  const count = (sign: number): number => leads.filter((lead) => lead === sign).length
  return { wins: count(1), draws: count(0), losses: count(-1) }
}

export const needsReader = (game: GameHeading): boolean =>
  game.reader?.isAwaited === true && !game.held

/** Games that are not over: those that need the reader first, the soonest deadline first. */
export async function openGamesOf(
  context: Context,
  accountId: number,
  limit: number,
): Promise<GameHeading[]> {
  const { games } = await listOwnGames(context, accountId, { limit })
  const dueAt = (game: GameHeading): number =>
    needsReader(game)
      ? (game.reader?.deadline?.getTime() ?? Number.MAX_SAFE_INTEGER)
      : Number.MAX_VALUE
  return games.filter(({ endedAt }) => !endedAt).sort((a, b) => dueAt(a) - dueAt(b))
}

/** The ids of all that were dealt, the oldest first. */
export async function startedGamesOf({ db }: Context, accountId: number): Promise<string[]> {
  const where = { startedAt: { not: null }, players: { some: { accountId } } }
  const games = await db.game.findMany({
    where,
    select: { setNumber: true, letter: true },
    orderBy: { id: 'asc' },
  })
  return games.map(printGameId)
}

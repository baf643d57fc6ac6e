/** Lists of games, paged by a cursor that names the last game shown. */

import { playerCalled } from '../../accounts/bots.js'
import { nameKeyOf } from '../../accounts/fields.js'
import type { Context } from '../../db/database.js'
import type { Prisma } from '../../db/generated/client.js'
import { escapeLike } from '../../db/like.js'
import type { Db } from '../../db/transaction.js'
import { countedPlace } from '../../protocol/overruling.js'
import { isOut } from '../../rules/game.js'
import { failure } from '../../support/failure.js'
import { DAY } from '../../support/time.js'
import { parseGameId, printGameId } from '../game-id.js'
import { requireVisible } from '../store/access.js'
import { fetchGame, loadOwnGame } from '../store/load.js'
import { replayStarted } from '../store/replay.js'
import { HEADING_PARTS, seatOf, URGENCY } from '../store/stored-game.js'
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

/**
 * First the games that await the account, then the other open ones, then the rest. Each group has
 * its newest first.
 */
export async function listOwnGames(
  { db }: Context,
  accountId: number,
  { limit, cursor, status }: Paging,
): Promise<GamePage> {
  const where: Prisma.PlayerWhereInput = { accountId }
  if (status) where.game = { status }
  if (cursor !== undefined) {
    const { urgency, gameId } = readCursor(cursor)
    where.OR = [{ urgency: { lt: urgency } }, { urgency, gameId: { lt: gameId } }]
  }
  const rows = await db.player.findMany({
    where,
    orderBy: [{ urgency: 'desc' }, { gameId: 'desc' }],
    take: limit + 1,
    include: { game: { include: HEADING_PARTS } },
  })
  const listed = rows.map(({ game, urgency, gameId }) => {
    return { heading: headingOf(game, accountId), urgency, gameId }
  })
  return pageOf(listed, limit)
}

/** The player with exactly this name, or else those whose names contain it. */
export async function playersCalled(db: Db, name: string): Promise<number[]> {
  const exact = await playerCalled(db, name)
  if (exact) return [exact.id]
  const where = { nameKey: { contains: escapeLike(nameKeyOf(name)) } }
  const similar = await db.account.findMany({ where, select: { id: true }, take: 50 })
  return similar.map(({ id }) => id)
}

async function publicGamesWhere(db: Db, query: Paging & Filters): Promise<Prisma.GameWhereInput> {
  const { open, player, format, forum, from, to, cursor } = query
  const set: Prisma.GameSetWhereInput = { isPrivate: false, isOpen: open, ruleset: query.game }
  if (format) set.options = { path: ['format'], equals: format }

  const endedAt: Prisma.DateTimeNullableFilter = {}
  if (from) endedAt.gte = new Date(from)
  if (to) endedAt.lt = new Date(Date.parse(to) + DAY)

  const where: Prisma.GameWhereInput = { set, endedAt, status: open ? 'invited' : query.status }
  if (player) where.players = { some: { accountId: { in: await playersCalled(db, player) } } }
  if (forum) where.forumKey = threadKeyOf(forum)
  if (query.startedOnly) where.startedAt = { not: null }
  if (cursor !== undefined) where.id = { lt: readCursor(cursor).gameId }
  return where
}

export async function listPublicGames(
  { db }: Context,
  readerId: number | null,
  query: Paging & Filters,
): Promise<GamePage> {
  const games = await db.game.findMany({
    where: await publicGamesWhere(db, query),
    orderBy: { id: 'desc' },
    take: query.limit + 1,
    include: HEADING_PARTS,
  })
  const listed = games.map((game) => {
    return { heading: headingOf(game, readerId), urgency: 0, gameId: game.id }
  })
  return pageOf(listed, query.limit)
}

export async function accountsPlaying({ db }: Context, id: string): Promise<number[]> {
  const stored = await fetchGame(db, id)
  return stored?.players.map(({ accountId }) => accountId) ?? []
}

export async function hasFinishedOne(
  { db }: Context,
  accountId: number,
  ruleset: string,
): Promise<boolean> {
  const game = { status: 'finished', set: { ruleset } }
  const player = await db.player.findFirst({ where: { accountId, game } })
  return player !== null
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

/** The games that go on without the account, the newest first. */
async function gamesLeftBy(
  { db }: Context,
  accountId: number,
  limit: number,
): Promise<GameHeading[]> {
  const games = await db.game.findMany({
    where: { status: 'running', players: { some: { accountId, urgency: URGENCY.over } } },
    orderBy: { id: 'desc' },
    take: limit,
    include: HEADING_PARTS,
  })
  return games.map((game) => headingOf(game, accountId))
}

/** Those of them in which the account was still playing at this moment. */
export async function gamesLeftSince(
  context: Context,
  accountId: number,
  since: Date,
  limit: number,
): Promise<GameHeading[]> {
  const games: GameHeading[] = []
  for (const heading of await gamesLeftBy(context, accountId, limit)) {
    const stored = await loadOwnGame(context.db, heading.id, accountId)
    const earlierCount = stored.events.filter(({ at }) => at < since).length
    const { game } = replayStarted(stored, earlierCount)
    const seat = seatOf(stored, accountId)
    if (seat !== null && !isOut(game, seat)) games.push(heading)
  }
  return games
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
    select: { result: true, ruling: true, players: { select: { accountId: true, seat: true } } },
  })
  const leads = games.flatMap(({ result, ruling, players }) => {
    if (ruling === 'void') return []
    const { places } = resultSchema.parse(result)
    const placeOf = (id: number): number => {
      const seat = players.find(({ accountId }) => accountId === id)?.seat ?? 0
      return countedPlace(ruling, { seat, place: places[seat - 1] ?? 0 })
    }
    return Math.sign(placeOf(other) - placeOf(one))
  })
  const count = (sign: number): number => leads.filter((lead) => lead === sign).length
  return { wins: count(1), draws: count(0), losses: count(-1) }
}

export const needsReader = (game: GameHeading): boolean =>
  game.reader?.isAwaited === true && !game.held

/** Games that are not over for the reader: those that need the reader first, the soonest deadline first. */
export async function openGamesOf(
  context: Context,
  accountId: number,
  limit: number,
): Promise<GameHeading[]> {
  const { games } = await listOwnGames(context, accountId, { limit })
  const dueAt = (game: GameHeading): number => {
    if (!needsReader(game)) return Number.MAX_VALUE
    return game.reader?.deadline?.getTime() ?? Number.MAX_SAFE_INTEGER
  }
  const open = games.filter(({ endedAt, reader }) => !endedAt && !reader?.isOut)
  return open.sort((a, b) => dueAt(a) - dueAt(b))
}

const without = (games: GameHeading[], others: GameHeading[]): GameHeading[] =>
  games.filter(({ id }) => !others.some((other) => other.id === id))

export const MOST_OPEN_GAMES = 100
const MOST_ENDED_GAMES = 5

export interface CurrentGames {
  readonly open: readonly GameHeading[]
  /** The reader is out of these, and the others play on. */
  readonly left: readonly GameHeading[]
  /** The last few to end, the latest first. */
  readonly ended: readonly GameHeading[]
}

export async function currentGamesOf(context: Context, accountId: number): Promise<CurrentGames> {
  const open = await openGamesOf(context, accountId, MOST_OPEN_GAMES)
  const left = await gamesLeftBy(context, accountId, MOST_OPEN_GAMES)
  const ended = await gamesEndedSince(context, accountId, new Date(0), MOST_ENDED_GAMES)
  // A game that changes between two queries is found by both, and the later one is right.
  return { open: without(open, [...left, ...ended]), left: without(left, ended), ended }
}

/** The ids of the player's games that were dealt, the oldest first. */
export async function startedGamesOf({ db }: Context, accountId: number): Promise<string[]> {
  const where = { startedAt: { not: null }, players: { some: { accountId } } }
  const games = await db.game.findMany({
    where,
    select: { setNumber: true, letter: true },
    orderBy: { id: 'asc' },
  })
  return games.map(printGameId)
}

/** Gives `undefined` for a game that does not exist. */
export async function rulesetOfGame({ db }: Context, id: string): Promise<string | undefined> {
  const key = parseGameId(id)
  const set =
    key &&
    (await db.gameSet.findUnique({ where: { number: key.setNumber }, select: { ruleset: true } }))
  return set?.ruleset
}

/** The public ones among these ids, in no order. */
export async function publicGamesAmong(
  { db }: Context,
  ids: readonly string[],
  readerId: number | null,
): Promise<GameHeading[]> {
  const keys = ids.flatMap((id) => parseGameId(id) ?? [])
  if (keys.length === 0) return []
  const games = await db.game.findMany({ where: { OR: keys }, include: HEADING_PARTS })
  return games.filter(({ set }) => !set.isPrivate).map((game) => headingOf(game, readerId))
}

/** Those that have begun, by letter. */
export async function readGamesOfSet(
  { db }: Context,
  setNumber: number,
  readerId: number | null,
): Promise<[GameHeading, ...GameHeading[]]> {
  const [first, ...others] = await db.game.findMany({
    where: { setNumber },
    include: HEADING_PARTS,
    orderBy: { letter: 'asc' },
  })
  if (!first) throw failure('not-found', 'game-not-found')
  requireVisible(first, readerId)
  return [headingOf(first, readerId), ...others.map((row) => headingOf(row, readerId))]
}

/** A player's ratings and figures, from their finished public games. */

import { z } from 'zod'
import type { Account } from '../../accounts/account.js'
import { playerCalled } from '../../accounts/bots.js'
import { titleSchema } from '../../accounts/club-settings.js'
import { plainLine } from '../../accounts/fields.js'
import type { Context } from '../../db/database.js'
import type { Db } from '../../db/transaction.js'
import type { GameResult } from '../../play/read/results.js'
import { findResults } from '../../play/read/results.js'
import { countedPlace } from '../../protocol/overruling.js'
import { RULESET_IDS } from '../../rules/catalogue.js'
import { failure } from '../../support/failure.js'
import { qualificationOf } from './kvabs.js'
import { pointsOf } from './ratings.js'

const HISTORY_SHOWN = 100
const OPPONENTS_SHOWN = 50
const tally = { wins: z.int(), draws: z.int(), losses: z.int() }
type Tally = Record<keyof typeof tally, number>

export const profileSchema = z.object({
  name: z.string(),
  games: z.array(
    z.object({
      game: z.string(),
      rating: z.object({ points: z.int(), games: z.int(), provisional: z.boolean() }).nullable(),
      history: z
        .array(z.object({ game: z.string(), at: z.string(), points: z.int(), games: z.int() }))
        .describe('The last 100, oldest first.'),
      bySeat: z.array(z.object({ format: z.string().nullable(), seat: z.int(), ...tally })),
      bankruptcies: z.int(),
      best: z.object({ capital: z.int(), game: z.string() }),
    }),
  ),
  kvabs: z
    .object({
      total: z.number(),
      earlier: z.number(),
      title: titleSchema.nullable(),
      nextTitle: titleSchema.nullable(),
      tournaments: z.array(z.object({ id: z.int(), name: z.string(), kvabs: z.number() })),
    })
    .describe('Qualification points.'),
  headToHead: z
    .array(z.object({ name: z.string(), ...tally }))
    .describe('The 50 most frequent opponents.'),
})
export type Profile = z.infer<typeof profileSchema>

export async function playerNamed({ db }: Context, typed: string): Promise<Account> {
  const name = plainLine(40).safeParse(typed).data
  const player = name && (await playerCalled(db, name))
  // An applicant's name is not published until a keeper has seen it.
  if (!player || player.application !== null)
    throw failure('not-found', 'unknown-player', { name: name ?? '' })
  return player
}

type GameProfile = Profile['games'][number]

const NO_GAMES: Tally = { wins: 0, draws: 0, losses: 0 }

/** The tally with one more result: the player's place against a rival's. */
function withResult<Row extends Tally>(row: Row, place: number, rivalPlace: number): Row {
  if (place === rivalPlace) return { ...row, draws: row.draws + 1 }
  return place < rivalPlace ? { ...row, wins: row.wins + 1 } : { ...row, losses: row.losses + 1 }
}

/** A result from one player's side. */
interface OwnResult {
  readonly result: GameResult
  readonly own: GameResult['players'][number]
  readonly others: GameResult['players']
}

function ownResults(results: readonly GameResult[], accountId: number): OwnResult[] {
  return results.flatMap((result) => {
    const players = result.players.map((player) => ({
      ...player,
      place: countedPlace(result.ruling, player),
    }))
    const own = players.find((player) => player.accountId === accountId)
    const others = players.filter((player) => player !== own)
    return own && result.ruling !== 'void' ? [{ result, own, others }] : []
  })
}

const withFormat = z.object({ format: z.string() })

function talliesBySeat(results: readonly OwnResult[]): GameProfile['bySeat'] {
  const rows = new Map<string, GameProfile['bySeat'][number]>()
  for (const { result, own, others } of results) {
    const format = withFormat.safeParse(result.options).data?.format ?? null
    const key = `${format} ${own.seat}`
    const row = rows.get(key) ?? { format, seat: own.seat, ...NO_GAMES }
    const bestRival = Math.min(...others.map(({ place }) => place))
    rows.set(key, withResult(row, own.place, bestRival))
  }
  return [...rows].sort(([a], [b]) => a.localeCompare(b)).map(([, row]) => row)
}

function bestOf(results: readonly OwnResult[]): GameProfile['best'] {
  let best = { capital: -1, game: '' }
  for (const { result, own } of results) {
    if (own.score > best.capital) best = { capital: own.score, game: result.id }
  }
  return best
}

async function ratingOf(
  db: Db,
  accountId: number,
  ruleset: string,
): Promise<Pick<GameProfile, 'rating' | 'history'>> {
  const where = { accountId, ruleset }
  const row = await db.rating.findFirst({ where })
  const changes = await db.ratingChange.findMany({
    where,
    orderBy: { games: 'desc' },
    take: HISTORY_SHOWN,
  })
  return {
    rating: row && { points: row.points, games: row.games, provisional: !row.isSettled },
    history: changes.reverse().map((change) => ({
      game: change.game,
      at: change.at.toISOString(),
      points: pointsOf(change),
      games: change.games,
    })),
  }
}

const gamesIn = ({ wins, draws, losses }: Tally): number => wins + draws + losses

async function headToHead(db: Db, results: readonly OwnResult[]): Promise<Profile['headToHead']> {
  const tallies = new Map<number, Tally>()
  for (const { own, others } of results) {
    for (const { accountId, place } of others) {
      tallies.set(accountId, withResult(tallies.get(accountId) ?? NO_GAMES, own.place, place))
    }
  }
  const byFrequency = [...tallies].sort(([, a], [, b]) => gamesIn(b) - gamesIn(a))
  const shown = byFrequency.slice(0, OPPONENTS_SHOWN)
  const accounts = await db.account.findMany({
    where: { id: { in: shown.map(([id]) => id) } },
    select: { id: true, name: true },
  })
  const names = new Map(accounts.map(({ id, name }) => [id, name]))
  return shown.map(([id, score]) => ({ name: names.get(id) ?? '', ...score }))
}

export async function profileOf(context: Context, account: Account): Promise<Profile> {
  const { db } = context
  const { id: accountId, name } = account
  const finished = await findResults(db, {
    status: 'finished',
    set: { isPrivate: false },
    players: { some: { accountId } },
  })
  const games: GameProfile[] = []
  const all: OwnResult[] = []
  for (const game of RULESET_IDS) {
    const ofThisGame = finished.filter(({ ruleset }) => ruleset === game)
    const results = ownResults(ofThisGame, accountId)
    if (results.length === 0) continue
    all.push(...results)
    const { rating, history } = await ratingOf(db, accountId, game)
    const bankruptcies = results.filter(({ own }) => own.isBankrupt).length
    const bySeat = talliesBySeat(results)
    games.push({ game, bankruptcies, best: bestOf(results), rating, history, bySeat })
  }
  const kvabs = await qualificationOf(context, account)
  return { name, games, kvabs, headToHead: await headToHead(db, all) }
}

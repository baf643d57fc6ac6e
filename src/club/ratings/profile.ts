/** A player's ratings and figures, from their finished public games. */
import { z } from 'zod'
import { type Account, accountNamed } from '../../accounts/account.js'
import { plainLine } from '../../accounts/fields.js'
import type { Context } from '../../db/database.js'
import { findResults } from '../../play/read/results.js'
import { RULESET_IDS } from '../../rules/catalogue.js'
import { failure } from '../../support/failure.js'
import { pointsOf } from './ratings.js'

const HISTORY_SHOWN = 100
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
  headToHead: z
    .array(z.object({ name: z.string(), ...tally }))
    .describe('The 50 most frequent opponents.'),
})
export type Profile = z.infer<typeof profileSchema>

export async function playerNamed({ db }: Context, typed: string): Promise<Account> {
  const name = plainLine(40).safeParse(typed).data
  const player = name && (await accountNamed(db, name))
  if (!player) throw failure('not-found', 'unknown-player', { name: name ?? '' })
  return player
}

/** `lead` is above 0 for a win. */
function count<Key, Row extends object>(
  tallies: Map<Key, Row & Tally>,
  key: Key,
  row: Row,
  lead: number,
): void {
  const own = tallies.get(key) ?? { ...row, wins: 0, draws: 0, losses: 0 }
  const field = lead > 0 ? 'wins' : lead < 0 ? 'losses' : 'draws'
  tallies.set(key, { ...own, [field]: own[field] + 1 })
}

export async function profileOf(
  { db }: Context,
  { id: accountId, name }: Account,
): Promise<Profile> {
  const results = await findResults(db, {
    status: 'finished',
    set: { isPrivate: false },
    players: { some: { accountId } },
  })
  const ratings = await db.rating.findMany({ where: { accountId } })
  const opponents = new Map<number, Tally>()
  const games: Profile['games'] = []
  for (const game of RULESET_IDS.filter((id) => results.some(({ ruleset }) => ruleset === id))) {
    const bySeat = new Map<string, { format: string | null; seat: number } & Tally>()
    const figures = { bankruptcies: 0, best: { capital: -1, game: '' } }
    for (const { id, options, players } of results.filter(({ ruleset }) => ruleset === game)) {
      const own = players.find((player) => player.accountId === accountId)
      if (!own) continue
      const others = players.filter((player) => player !== own)
      const format = z.object({ format: z.string() }).safeParse(options).data?.format ?? null
      count(
        bySeat,
        `${format} ${own.seat}`,
        { format, seat: own.seat },
        Math.min(...others.map(({ place }) => place)) - own.place,
      )
      for (const other of others) count(opponents, other.accountId, {}, other.place - own.place)
      figures.bankruptcies += Number(own.isBankrupt)
      if (own.score > figures.best.capital) figures.best = { capital: own.score, game: id }
    }
    const rating = ratings.find(({ ruleset }) => ruleset === game)
    const changes = await db.ratingChange.findMany({
      where: { accountId, ruleset: game },
      orderBy: { games: 'desc' },
      take: HISTORY_SHOWN,
    })
    games.push({
      game,
      ...figures,
      rating: rating
        ? { points: rating.points, games: rating.games, provisional: !rating.isSettled }
        : null,
      history: changes.reverse().map((change) => ({
        game: change.game,
        at: change.at.toISOString(),
        points: pointsOf(change),
        games: change.games,
      })),
      bySeat: [...bySeat].sort(([a], [b]) => a.localeCompare(b)).map(([, row]) => row),
    })
  }
  const played = ({ wins, draws, losses }: Tally): number => wins + draws + losses
  const frequent = [...opponents].sort(([, a], [, b]) => played(b) - played(a)).slice(0, 50)
  const named = await db.account.findMany({
    where: { id: { in: frequent.map(([id]) => id) } },
    select: { id: true, name: true },
  })
  return {
    name,
    games,
    headToHead: frequent.map(([id, score]) => ({
      name: named.find((each) => each.id === id)?.name ?? '',
      ...score,
    })),
  }
}

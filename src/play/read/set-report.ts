/** A set or a match with its score. */

import { z } from 'zod'
import type { Context } from '../../db/database.js'
import type { Act } from '../../db/generated/client.js'
import type { Db } from '../../db/transaction.js'
import { failure } from '../../support/failure.js'
import { printGameId } from '../game-id.js'
import { HEADING_PARTS, isPlayer } from '../store/stored-game.js'
import { type GameHeading, headingOf } from './report.js'

export interface SetScore {
  readonly name: string
  /** A won game is one point, and a drawn one is shared. */
  readonly points: number
  readonly capital: number
  readonly place: number
}

/** By a game's letter: the winner's account, or 0 for a draw. */
export const rulingsSchema = z.record(z.string(), z.int())

/** What a tournament has decided about one of its matches. */
interface Decisions {
  /** By a game's id, the results that count in place of those played. */
  readonly overruled: ReadonlyMap<string, number>
  /** The accounts that withdrew before it was over. */
  readonly forfeited: readonly number[]
  /** The rulings and withdrawals behind these and behind its games' endings, oldest first. */
  readonly acts: readonly (Act & { readonly by: string })[]
}

export interface SetReport extends Decisions {
  readonly number: number
  /** Those that have begun; `games[0].set` says how many there will be. */
  readonly games: readonly [GameHeading, ...GameHeading[]]
  readonly isOver: boolean
  /** In the order of the invitation. */
  readonly scores: readonly SetScore[]
}

export function scoreIn(
  { id, players, result }: GameHeading,
  accountId: number,
  { overruled }: Decisions,
): { points: number; capital: number } {
  const seat = players.find((player) => player.accountId === accountId)?.seat ?? 0
  const ruled = overruled.get(id)
  const winners =
    ruled === undefined
      ? (result?.winners ?? [])
      : players.flatMap((player) =>
          ruled === 0 || ruled === player.accountId ? (player.seat ?? []) : [],
        )
  return {
    points: winners.includes(seat) ? 1 / winners.length : 0,
    capital: result?.scores[seat - 1] ?? 0,
  }
}

async function decisionsOn(db: Db, games: SetReport['games']): Promise<Decisions> {
  const [{ tournament, set }] = games
  const pairing = tournament && (await db.pairing.findUnique({ where: { setNumber: set.number } }))
  if (!pairing) return { overruled: new Map(), forfeited: [], acts: [] }
  const { tournamentId, forfeited } = pairing
  const acts = await db.act.findMany({
    where: {
      tournamentId,
      OR: [
        { kind: 'ruling', game: { in: games.map(({ id }) => id) } },
        { kind: 'withdrawal', playerId: { in: forfeited } },
      ],
    },
    include: { by: { select: { name: true } } },
    orderBy: { id: 'asc' },
  })
  const rulings = Object.entries(rulingsSchema.parse(pairing.rulings))
  return {
    overruled: new Map(
      rulings.map(([letter, winner]) => [printGameId({ setNumber: set.number, letter }), winner]),
    ),
    forfeited,
    acts: acts.map((act) => ({ ...act, by: act.by.name })),
  }
}

export async function readSet(
  { db }: Context,
  number: number,
  readerId: number | null,
): Promise<SetReport> {
  const rows = await db.game.findMany({
    where: { setNumber: number },
    include: HEADING_PARTS,
    orderBy: { letter: 'asc' },
  })
  const [first, ...others] = rows
  if (!first || (first.set.isPrivate && !isPlayer(first, readerId)))
    throw failure('not-found', 'game-not-found')
  const games: SetReport['games'] = [
    headingOf(first, readerId),
    ...others.map((row) => headingOf(row, readerId)),
  ]
  const decisions = await decisionsOn(db, games)
  const { forfeited } = decisions
  const unplayed = first.set.gameCount - games.filter(({ result }) => result).length
  const totals = games[0].players.map(({ accountId, name }) => {
    const earned = games.map((game) => scoreIn(game, accountId, decisions))
    const sum = (key: 'points' | 'capital'): number =>
      earned.reduce((total, each) => total + each[key], 0)
    const awarded = forfeited.length > 0 && !forfeited.includes(accountId) ? unplayed : 0
    return {
      name,
      points: awarded + Math.round(sum('points') * 1e6) / 1e6,
      capital: sum('capital'),
    }
  })
  // One set can be drawn; a match goes to capital.
  const isMatch = first.set.gameCount > totals.length
  const scores = totals.map((own) => ({
    ...own,
    place:
      1 +
      totals.filter(
        (other) =>
          other.points > own.points ||
          (isMatch && other.points === own.points && other.capital > own.capital),
      ).length,
  }))
  return { ...decisions, number, games, scores, isOver: games.every(({ endedAt }) => endedAt) }
}

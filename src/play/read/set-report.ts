/** A set or a match with its score. */

import { z } from 'zod'
import type { Context } from '../../db/database.js'
import type { Act } from '../../db/generated/client.js'
import type { Db } from '../../db/transaction.js'
import type { Seat } from '../../rules/seat.js'
import { failure } from '../../support/failure.js'
import { printGameId } from '../game-id.js'
import { requireVisible } from '../store/access.js'
import { HEADING_PARTS } from '../store/stored-game.js'
import { type GameHeading, headingOf, type Participant } from './report.js'

export interface SetScore {
  readonly name: string
  /** A won game is one point, and a drawn one is shared. */
  readonly points: number
  readonly capital: number
  readonly place: number
}

/** In a ruling, this stands in place of the winner's account. */
const DRAWN = 0

/** By a game's letter, the account that was ruled its winner. */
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

function winningSeats(
  { id, players, result }: GameHeading,
  { overruled }: Decisions,
): readonly Seat[] {
  const winnerId = overruled.get(id)
  if (winnerId === undefined) return result?.winners ?? []
  const winners = players.filter(({ accountId }) => winnerId === DRAWN || accountId === winnerId)
  return winners.flatMap(({ seat }) => seat ?? [])
}

export function scoreIn(
  game: GameHeading,
  accountId: number,
  decisions: Decisions,
): { points: number; capital: number } {
  const { players, result } = game
  const seat = players.find((player) => player.accountId === accountId)?.seat ?? 0
  const winners = winningSeats(game, decisions)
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
  const overruled = new Map<string, number>()
  for (const [letter, winnerId] of Object.entries(rulingsSchema.parse(pairing.rulings))) {
    overruled.set(printGameId({ setNumber: set.number, letter }), winnerId)
  }
  return { overruled, forfeited, acts: acts.map((act) => ({ ...act, by: act.by.name })) }
}

type Total = Omit<SetScore, 'place'>

/** When a player has withdrawn, the others get a point for each game that was not played. */
function totalOf(games: SetReport['games'], player: Participant, decisions: Decisions): Total {
  const { forfeited } = decisions
  let points = 0
  let capital = 0
  for (const game of games) {
    const score = scoreIn(game, player.accountId, decisions)
    points += score.points
    capital += score.capital
  }
  const unplayed = games[0].set.gameCount - games.filter(({ result }) => result).length
  const awarded = forfeited.length > 0 && !forfeited.includes(player.accountId) ? unplayed : 0
  // Without rounding, shares such as thirds could add up to unequal totals for equal scores.
  const rounded = Math.round(points * 1e6) / 1e6
  return { name: player.name, points: awarded + rounded, capital }
}

/** A single set can be drawn. In a match, capital decides between equal points. */
function scoresOf(games: SetReport['games'], decisions: Decisions): SetScore[] {
  const [{ players, set }] = games
  const isMatch = set.gameCount > players.length
  const isAhead = (one: Total, other: Total): boolean => {
    if (one.points !== other.points) return one.points > other.points
    return isMatch && one.capital > other.capital
  }
  const totals = players.map((player) => totalOf(games, player, decisions))
  return totals.map((own) => {
    const ahead = totals.filter((other) => isAhead(other, own))
    return { ...own, place: ahead.length + 1 }
  })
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
  if (!first) throw failure('not-found', 'game-not-found')
  requireVisible(first, readerId)
  const games: SetReport['games'] = [
    headingOf(first, readerId),
    ...others.map((row) => headingOf(row, readerId)),
  ]
  const decisions = await decisionsOn(db, games)
  const scores = scoresOf(games, decisions)
  return { ...decisions, number, games, scores, isOver: games.every(({ endedAt }) => endedAt) }
}

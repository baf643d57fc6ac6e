/** A set or a match with its score. */
import type { Context } from '../db/database.js'
import { failure } from '../failure.js'
import { type GameHeading, headingOf } from './report.js'
import { HEADING_PARTS, isPlayer } from './stored-game.js'

export interface SetScore {
  readonly name: string
  /** A won game is one point, and a drawn one is shared. */
  readonly points: number
  readonly capital: number
  readonly place: number
}

export interface SetReport {
  readonly number: number
  /** Those that have begun; `games[0].set` says how many there will be. */
  readonly games: readonly [GameHeading, ...GameHeading[]]
  readonly isOver: boolean
  /** In the order of the invitation. */
  readonly scores: readonly SetScore[]
}

export function takingsIn({ players, result }: GameHeading, accountId: number): { points: number; capital: number } {
  const seat = players.find((player) => player.accountId === accountId)?.seat ?? 0
  return {
    points: result?.winners.includes(seat) ? 1 / result.winners.length : 0,
    capital: result?.scores[seat - 1] ?? 0,
  }
}

export async function readSet({ db }: Context, number: number, readerId: number | null): Promise<SetReport> {
  const rows = await db.game.findMany({
    where: { setNumber: number },
    include: HEADING_PARTS,
    orderBy: { letter: 'asc' },
  })
  const [first, ...others] = rows
  if (!first || (first.set.isPrivate && !isPlayer(first, readerId))) throw failure('not-found', 'game-not-found')
  const games: SetReport['games'] = [headingOf(first, readerId), ...others.map((row) => headingOf(row, readerId))]
  const totals = games[0].players.map(({ accountId, name }) => {
    const takings = games.map((game) => takingsIn(game, accountId))
    const sum = (key: 'points' | 'capital'): number => takings.reduce((total, each) => total + each[key], 0)
    return { name, points: Math.round(sum('points') * 1e6) / 1e6, capital: sum('capital') }
  })
  // One set can be drawn; a match goes to capital.
  const isMatch = first.set.gameCount > totals.length
  const scores = totals.map((own) => ({
    ...own,
    place:
      1 +
      totals.filter(
        (other) => other.points > own.points || (isMatch && other.points === own.points && other.capital > own.capital),
      ).length,
  }))
  return { number, games, scores, isOver: games.every(({ endedAt }) => endedAt) }
}

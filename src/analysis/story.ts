/** What decided a game, read from its curve. */
import type { Result } from '../rules/result.js'
import { atSeat, type Seat } from '../rules/seat.js'
import type { Point, Review, TurnNote } from './review.js'

/** The least gain of chances that can be a deciding moment. */
const NOTABLE_SWING = 0.08
const MOST_MOMENTS = 3
/** With such chances to the end, a game counts as won. */
const AS_GOOD_AS_WON = 0.95

type Curve = Pick<Review, 'start' | 'turns'>

export const pointBefore = ({ start, turns }: Curve, turn: number): Point =>
  turns.find((note) => note.turn === turn)?.before ??
  turns.findLast((note) => note.turn < turn)?.after ??
  start

export const leaderAt = ({ chances }: Point): Seat => chances.indexOf(Math.max(...chances)) + 1

/** The last move is left out: a game that it decides was not won early. */
function decidedAt({ turns }: Curve, winner: Seat): number | null {
  const lastInDoubt = turns.findLastIndex(
    ({ after }) => atSeat(after.chances, winner) < AS_GOOD_AS_WON,
  )
  return turns.slice(0, -1)[lastInDoubt + 1]?.turn ?? null
}

export function storyOf(
  curve: Curve,
  result: Result | null,
): Pick<Review, 'turningPoint' | 'moments' | 'decidedAt'> {
  const { start, turns } = curve
  const winner = leaderAt(turns.at(-1)?.after ?? start)
  // A game that was drawn, or given up by the side ahead, was not decided by its moves.
  if (result && result.winners.join() !== String(winner)) {
    return { turningPoint: null, moments: [], decidedAt: null }
  }
  const swingOf = ({ turn, after }: TurnNote): number =>
    atSeat(after.chances, winner) - atSeat(pointBefore(curve, turn).chances, winner)
  const swings = turns
    .filter((note) => swingOf(note) >= NOTABLE_SWING)
    .sort((one, other) => swingOf(other) - swingOf(one))
  const lastBehind = turns.findLast(({ after }) => leaderAt(after) !== winner)?.turn ?? 0
  const lasting = swings.find(({ turn }) => turn > lastBehind)
  const moments = new Set([lasting ?? [], swings].flat().map(({ turn }) => turn))
  return {
    turningPoint: lasting?.turn ?? null,
    moments: [...moments].slice(0, MOST_MOMENTS).sort((one, other) => one - other),
    decidedAt: decidedAt(curve, winner),
  }
}

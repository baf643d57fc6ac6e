/** How long a review takes, how steady it is, and whether it marks the right moves. */
import { aktsionerEngine } from '../../src/analysis/aktsioner/index.js'
import type { Effort } from '../../src/analysis/engine.js'
import { markFor } from '../../src/analysis/marks.js'
import { randomFrom } from '../../src/analysis/random.js'
import type { Review, TurnNote } from '../../src/analysis/review.js'
import { reviewGame } from '../../src/analysis/review-game.js'
import { aktsioner } from '../../src/rules/aktsioner/index.js'
import type { Move, View } from '../../src/rules/aktsioner/model.js'
import type { Aktsioner } from '../../src/rules/aktsioner/state.js'
import type { Game } from '../../src/rules/game.js'
import { atSeat } from '../../src/rules/seat.js'
import { replayGame, seenBy, seenInFull } from '../../src/rules/seen-game.js'
import { unwrap } from '../../src/support/outcome.js'
import { dealt, playMatch } from '../support/matches.js'
import { aktsionerPlayers } from '../support/simple-players.js'
import { cpuSeconds, describeTimes, enginePlayer, percent, type Trial } from './trial.js'

const RANDOM_TRIES = 50
/** Blunders are planted where the mover has at least this much to lose, and may yet lose it. */
const OPEN_GAME = { least: 0.3, most: 0.8 }

function ratioAfter(view: View, move: Move): number {
  const { seats } = unwrap(aktsioner.preview(view, move)).view
  const seat = view.you ?? 1
  return atSeat(seats, seat).capital / Math.max(1, atSeat(seats, 3 - seat).capital)
}

/**
 * A planted blunder is a random move that leaves at most half the ratio of capitals that the
 * played move did. Gives whether it is marked, or nothing if no such move is found.
 */
function plantBlunder(game: Game<Aktsioner>, note: TurnNote, effort: Effort): boolean[] {
  const { turn, seat, chances, text } = note
  if (chances < OPEN_GAME.least || chances > OPEN_GAME.most) return []
  const seen = seenBy(replayGame(aktsioner, seenInFull(game), turn - 1), seat)
  const played = ratioAfter(seen.view, unwrap(aktsioner.parseMove(seen.view, text)))
  const random = randomFrom(turn)
  for (let tries = 0; tries < RANDOM_TRIES; tries++) {
    const move = aktsionerPlayers.random(seen.view, seat, random)
    if (ratioAfter(seen.view, move) > played / 2) continue
    const { cost, error } = aktsionerEngine.judge(seen, effort, move)
    return [markFor(cost, error) !== null]
  }
  return []
}

export function compareReviews(one: Review, other: Review): { shift: number; marks: number } {
  const shifts = one.turns.map((note, at) =>
    Math.abs(note.balance - (other.turns[at]?.balance ?? 0)),
  )
  const changed = one.turns.filter(({ mark }, at) => mark !== other.turns[at]?.mark)
  return { shift: Math.max(...shifts), marks: changed.length }
}

export async function measureMarks({ games, seeds, effort }: Trial): Promise<void> {
  // The players guess with a seed of their own, or the review would find their very moves.
  const player = enginePlayer({ ...effort, seed: effort.seed + 1 })
  const otherEffort = { samples: effort.samples - 1, seed: effort.seed + 2 }
  const notes: TurnNote[] = []
  const times: number[] = []
  const planted: boolean[] = []
  let widestShift = 0
  let changedMarks = 0
  for (let deal = 0; deal < games; deal++) {
    const game = playMatch(dealt(`${seeds} review ${deal}`), [player, player])
    const start = cpuSeconds()
    const review = await reviewGame(aktsionerEngine, seenInFull(game), { effort })
    times.push(cpuSeconds() - start)
    notes.push(...review.turns)
    const again = await reviewGame(aktsionerEngine, seenInFull(game), { effort: otherEffort })
    const { shift, marks } = compareReviews(review, again)
    widestShift = Math.max(widestShift, shift)
    changedMarks += marks
    planted.push(...review.turns.flatMap((note) => plantBlunder(game, note, effort)))
  }
  const marked = notes.filter(({ mark }) => mark).length
  console.log(`CPU time to analyse a game, of ${games}: ${describeTimes(times)}`)
  console.log(`Its own moves marked: ${marked} of ${notes.length}`)
  console.log(`Planted blunders marked: ${planted.filter(Boolean).length} of ${planted.length}`)
  console.log(`With another seed and effort the curve moves by ${percent(widestShift)} at most`)
  console.log(`Marks that then change: ${changedMarks} in ${notes.length} turns`)
}

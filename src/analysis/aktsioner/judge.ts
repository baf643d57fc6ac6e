/** Measures a played move against the best one. */
import type { Move } from '../../rules/aktsioner/model.js'
import type { Aktsioner } from '../../rules/aktsioner/state.js'
import type { Effort, Judgement, Seen } from '../engine.js'
import { Estimate } from '../estimate.js'
import { isCloseCall, markFor } from '../marks.js'
import { type Candidate, candidateOfMove } from './moves.js'
import type { RankedPlan } from './plans.js'
import { reasonFor } from './reasons/index.js'
import { Search } from './search.js'

/** A close call gets up to so many batches of guesses. Each is as large as the effort. */
const MOST_BATCHES = 8
/** One move further than the race looks, so that what misled the race may come to light. */
const TURNS_AHEAD = 2

/** How much better `one` is, with both moves tried on the same fresh guesses. */
function measureGap(
  search: Search,
  one: Candidate,
  other: Candidate,
  samples: number,
): { cost: number; error: number } {
  const gap = new Estimate()
  for (let batch = 1; batch <= MOST_BATCHES; batch++) {
    for (const { hands, weight } of search.freshGuesses(samples)) {
      const withOne = search.chancesAt(search.followUp(one, hands, TURNS_AHEAD))
      const withOther = search.chancesAt(search.followUp(other, hands, TURNS_AHEAD))
      gap.add(withOne - withOther, weight)
    }
    if (search.allGuesses) return { cost: gap.mean, error: 0 }
    if (!isCloseCall(gap.mean, gap.error)) break
  }
  return { cost: gap.mean, error: gap.error }
}

function markedRunnerUp(search: Search, played: Candidate, samples: number): Move | null {
  const { card, choose } = played.move
  const isAnotherPlay = ({ play }: RankedPlan): boolean =>
    play.card.name !== card || play.choose.join() !== choose.join()
  // The last card leaves only a few plays, and finding the right one deserves no praise.
  if (search.knowledge.board.isLastRound || !search.looksWorse(isAnotherPlay)) return null
  const runnerUp = search.best(isAnotherPlay)
  if (!runnerUp) return null
  const { cost, error } = measureGap(search, played, runnerUp, samples)
  return markFor(cost, error) ? runnerUp.move : null
}

export function judge(seen: Seen<Aktsioner>, effort: Effort, move: Move): Judgement<Aktsioner> {
  const search = new Search(seen, effort)
  const played = candidateOfMove(seen.view, move)
  const best = search.best() ?? played
  const isSame = best.card === played.card && best.after.key() === played.after.key()
  const gap = isSame ? { cost: 0, error: 0 } : measureGap(search, best, played, effort.samples)
  const isMarked = markFor(gap.cost, gap.error) !== null
  return {
    best: gap.cost > 0 ? best.move : move,
    cost: Math.max(0, gap.cost),
    error: gap.error,
    reason: isMarked ? reasonFor(search, played, best) : null,
    runnerUp: isMarked ? null : markedRunnerUp(search, played, effort.samples),
  }
}

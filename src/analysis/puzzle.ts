/** Positions in which one play of a card is clearly best, and verdicts on answers to them. */
import { z } from 'zod'
import { awaitedSeats, type Game } from '../rules/game.js'
import { seenBy } from '../rules/seen-game.js'
import { type EngineCalls, FULL_EFFORT, type Seen } from './engine.js'
import { markFor } from './marks.js'
import { inBothLanguages } from './review.js'
import { printInBoth } from './review-game.js'

const text = inBothLanguages(z.string())

export const answerSchema = z.object({ best: text, runnerUp: text, cost: z.number(), reason: text })
export type PuzzleAnswer = z.infer<typeof answerSchema>

export const verdictSchema = z
  .object({
    isSolved: z.boolean().describe('The move is the best, or would earn no mark beside it.'),
    move: text,
    best: text,
    weaker: text.describe('The move itself if it fails, and otherwise the next best play.'),
    cost: z.number().describe('The chances that `weaker` gives up.'),
    reason: text.describe('Why `weaker` is worse.'),
  })
  .meta({ id: 'Verdict' })
export type Verdict = z.infer<typeof verdictSchema>

export const seenByMover = (game: Game): Seen => seenBy(game, awaitedSeats(game)[0] ?? null)

/** Gives `null` unless the runner-up fails twice: beside the best move, and as a solver's answer. */
export async function findAnswer(calls: EngineCalls, position: Game): Promise<PuzzleAnswer | null> {
  const seen = seenByMover(position)
  const best = await calls.choose(seen, FULL_EFFORT)
  const { runnerUp } = await calls.judge(seen, FULL_EFFORT, best)
  if (!runnerUp) return null
  const { cost, reason } = await calls.judge(seen, FULL_EFFORT, runnerUp)
  const print = (move: unknown): PuzzleAnswer['best'] => printInBoth(position, seen.view, move)
  return reason && { best: print(best), runnerUp: print(runnerUp), cost, reason }
}

export async function judgeAnswer(
  calls: EngineCalls,
  position: Game,
  answer: PuzzleAnswer,
  played: unknown,
): Promise<Verdict> {
  const seen = seenByMover(position)
  const move = printInBoth(position, seen.view, played)
  const { cost, error, reason } = await calls.judge(seen, FULL_EFFORT, played)
  const { best, runnerUp } = answer
  if (markFor(cost, error) && reason)
    return { isSolved: false, move, best, weaker: move, cost, reason }
  return { isSolved: true, move, best, weaker: runnerUp, cost: answer.cost, reason: answer.reason }
}

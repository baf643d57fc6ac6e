/**
 * One search for any ruleset. Each candidate move is played on by quick players, in the same
 * guesses at the secrets, and the worse half of the candidates drops out in each pass.
 */
import type { GameTypes, Ruleset } from '../../rules/ruleset.js'
import type { Seat } from '../../rules/seat.js'
import { unwrap } from '../../support/outcome.js'

/** Gives numbers in [0, 1). */
export type Random = () => number

/** One way that things may be: all the secrets, and how each seat will play. */
export interface Guess<T extends GameTypes> {
  readonly state: T['state']
  /** Must be legal, and the same for the same state, so that candidates meet the same luck. */
  quickMove(state: T['state'], seat: Seat): T['move']
}

/** What a game tells the search about one decision of one seat. */
export interface Problem<T extends GameTypes> {
  readonly seat: Seat
  /** A short list of legal moves. Of those that prove equal, the earliest is played. */
  readonly candidates: readonly T['move'][]
  /** How much better than the first candidate another must prove, where guesses are few. */
  readonly margin?: number
  guess(random: Random): Guess<T>
  /** Whether a running game has been played on far enough to be judged. */
  isFarEnough(state: T['state']): boolean
  /** How well the seat stands. Only differences matter. */
  judge(state: T['state']): number
}

interface Entry<T extends GameTypes> {
  readonly move: T['move']
  readonly handicap: number
  total: number
}

function playOn<T extends GameTypes>(
  rules: Ruleset<T>,
  problem: Problem<T>,
  guess: Guess<T>,
  move: T['move'],
): { merit: number; steps: number } {
  let { state } = unwrap(rules.apply(guess.state, problem.seat, move))
  let steps = 1
  while (!problem.isFarEnough(state)) {
    const [seat] = rules.awaiting(state)
    if (!seat) break
    state = unwrap(rules.apply(state, seat, guess.quickMove(state, seat))).state
    steps++
  }
  return { merit: problem.judge(state), steps }
}

function withoutRepeats<Move>(moves: readonly Move[]): Move[] {
  const byText = new Map(moves.map((move) => [JSON.stringify(move), move]))
  return [...byText.values()]
}

/** `work` is about how many moves are played in all. Each pass takes at least one guess. */
export function search<T extends GameTypes>(
  rules: Ruleset<T>,
  problem: Problem<T>,
  work: number,
  random: Random,
): T['move'] {
  const { candidates, margin = 0 } = problem
  let entries: Entry<T>[] = withoutRepeats(candidates).map((move, index) => ({
    move,
    handicap: index === 0 ? 0 : margin,
    total: 0,
  }))
  const workOfPass = work / Math.ceil(Math.log2(entries.length))
  while (entries.length > 1) {
    let spent = 0
    while (spent < workOfPass) {
      const guess = problem.guess(random)
      for (const entry of entries) {
        const { merit, steps } = playOn(rules, problem, guess, entry.move)
        entry.total += merit - entry.handicap
        spent += steps
      }
    }
    const bestFirst = entries.toSorted((a, b) => b.total - a.total)
    entries = bestFirst.slice(0, Math.ceil(entries.length / 2))
  }
  const [best] = entries
  if (!best) throw new Error('A bot found no move to try')
  return best.move
}

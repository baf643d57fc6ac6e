import { Failure } from '../support/failure.js'
import type { Outcome } from '../support/outcome.js'

/** These refusals are about the moment, and not about the move. */
const CONFLICTS = ['not-your-turn', 'game-over', 'no-takeback', 'stale-turn']

/** Gives what the rules accepted, and throws their refusal as a `Failure`. */
export function accepted<T>(outcome: Outcome<T>): T {
  if (outcome.ok) return outcome.value
  const { refusal } = outcome
  throw new Failure(CONFLICTS.includes(refusal.code) ? 'conflict' : 'refused', refusal)
}

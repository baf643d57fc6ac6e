/** How much can be brought at once. docs/limits.md states these figures. */

import { sumOf } from '../../rules/numbers.js'
import { Failure } from '../../support/failure.js'
import { type Refusal, refuse } from '../../support/outcome.js'
import type { Protocol } from '../protocol.js'

export const MAX_FILE_BYTES = 10_000_000
export const MAX_UNPACKED_BYTES = 50_000_000
export const MOST_GAMES = 5000

/** Of all a game's comments together, since each page and PDF of the game shows them all. */
const LONGEST_COMMENTS = 100_000
/** What each comment counts for besides its text. */
const COMMENT_OVERHEAD = 50

export function commentsFault({ comments }: Protocol): Refusal | null {
  const length = sumOf(comments, ({ text }) => text.length + COMMENT_OVERHEAD)
  if (length <= LONGEST_COMMENTS) return null
  return refuse('long-comments', 'error.long-comments', { count: LONGEST_COMMENTS }).refusal
}

export function requireShortComments(protocol: Protocol): void {
  const fault = commentsFault(protocol)
  if (fault) throw new Failure('invalid', fault)
}

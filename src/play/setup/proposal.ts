/** The terms on which a game is proposed. */
import type { Ruleset } from '../../rules/ruleset.js'
import type { TimeControl } from '../../rules/time-control.js'
import { Failure, failure } from '../../support/failure.js'
import { refuse } from '../../support/outcome.js'
import type { Start } from '../store/deal.js'

export interface Proposal {
  readonly rules: Ruleset
  /** Already checked by the ruleset's schema. */
  readonly options: unknown
  /** Names or addresses. */
  readonly opponents: readonly string[]
  readonly timeControl: TimeControl
  readonly isPrivate: boolean
  /** A casual game is cancelled, not lost, when a player never moves. */
  readonly isCasual: boolean
  /** One more seat, for anyone. */
  readonly isOpen?: boolean
  /** How many sets; with none it is a single game. */
  readonly sets?: number | undefined
  readonly isParallel?: boolean
  /** A private game, or one with a bot, is never rated. */
  readonly isRated?: boolean
  readonly rematchOf?: number
  readonly forum?: string | undefined
  /** For a single game that is played out from a position. */
  readonly start?: Start | undefined
}

export function seatCountOf({ opponents, isOpen }: Proposal): number {
  const namedPlayers = 1 + opponents.length
  return isOpen ? namedPlayers + 1 : namedPlayers
}

export function requireSeats(proposal: Proposal): void {
  const { rules, options, isOpen, isPrivate } = proposal
  if (isOpen && isPrivate) throw failure('invalid', 'open-and-private')
  const range = rules.seatRange(options)
  const count = seatCountOf(proposal)
  if (count < range.min || count > range.max) {
    const { refusal } = refuse('bad-player-count', 'refusal.seat-count', { ...range, count })
    throw new Failure('invalid', refusal)
  }
}

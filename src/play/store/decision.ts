import type { NewJob } from '../../db/jobs.js'
import type { Game } from '../../rules/game.js'
import type { StoredGame } from './stored-game.js'

/** All that a command changes. It is worked out in memory, and `commit` writes it. */
export interface Decision {
  /** The game as it is to be stored, with its new events at the end of the log. */
  readonly stored: StoredGame
  /** Its replay; `null` if it has not been dealt. */
  readonly game: Game | null
  readonly jobs: readonly NewJob[]
  /** The later games of its set that begin now. */
  readonly nextGames: readonly StoredGame[]
}

/**
 * A pure function, since it is called again if another writer gets in first. It throws a `Failure`
 * to refuse, and gives `null` when there is nothing to change.
 */
export type Decide = (stored: StoredGame, now: Date) => Decision | null

/**
 * What a game supplies to have a bot and analysis. Pure: the same view and effort give the same
 * answer.
 */
import type { Game } from '../rules/game.js'
import type { GameTypes } from '../rules/ruleset.js'
import type { Seat } from '../rules/seat.js'

export interface Effort {
  /** How many guesses at the hidden cards the better candidates are tried on. */
  readonly samples: number
  readonly seed: number
}

export const FULL_EFFORT: Effort = { samples: 64, seed: 1 }

/** Chances are the mover's, from 0 to 1, with a draw as a half. */
export interface Judgement<T extends GameTypes = GameTypes> {
  readonly best: T['move']
  readonly bestChances: number
  readonly playedChances: number
}

export interface Engine<T extends GameTypes = GameTypes> {
  readonly seatCount: number
  /** It is given a view, and so cannot know a secret. */
  choose(view: T['view'], effort: Effort): { readonly move: T['move']; readonly chances: number }
  judge(view: T['view'], played: T['move'], effort: Effort): Judgement<T>
  /**
   * What the mover knew at `now`. Where no hand was recorded, the `whole` game shows cards that it
   * held.
   */
  knownTo(seat: Seat, now: Game<T>, whole: Game<T>): T['view']
  /** False where the view lacks the mover's own cards. */
  canChoose(view: T['view']): boolean
  /**
   * A move without its amounts. A copy of a game is recognised by these, even if it was altered.
   */
  withoutAmounts(move: T['move']): string
}

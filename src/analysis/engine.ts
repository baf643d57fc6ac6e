/** What a game supplies to have analysis. Pure: the same game and effort give the same answer. */
import type { Game } from '../rules/game.js'
import type { GameTypes } from '../rules/ruleset.js'
import type { Seat } from '../rules/seat.js'
import type { SeenGame } from '../rules/seen-game.js'
import type { Language } from '../support/language.js'

export interface Effort {
  /** The number of guesses at the hidden cards is in proportion to this. */
  readonly samples: number
  readonly seed: number
}

export const FULL_EFFORT: Effort = { samples: 64, seed: 1 }

/** A game so far. Of the hidden cards, the engine uses only those in `view`. */
export type Seen<T extends GameTypes = GameTypes> = Pick<SeenGame<T>, 'setup' | 'steps' | 'view'>

/** Chances are from 0 to 1, with a draw as an equal part of a win. */
export interface Outlook {
  /** By seat. They sum to 1. */
  readonly chances: readonly number[]
  readonly errors: readonly number[]
}

export interface Judgement<T extends GameTypes = GameTypes> {
  readonly best: T['move']
  /** The chances that the played move gave up, and the standard error of that. */
  readonly cost: number
  readonly error: number
  /** Only for a move that earns a mark. */
  readonly reason: Readonly<Record<Language, string>> | null
  /** Only if the move was good, and any other play of a card would have earned a mark: the best of those. */
  readonly runnerUp: T['move'] | null
}

export interface Engine<T extends GameTypes = GameTypes> {
  /** These two are given the mover's view. */
  choose(seen: Seen<T>, effort: Effort): T['move']
  judge(seen: Seen<T>, effort: Effort, played: T['move']): Judgement<T>
  /** Everyone's chances, for all that the view's reader can tell. */
  outlook(seen: Seen<T>, effort: Effort): Outlook
  /** What a seat knew at `now`. Where no hand was recorded, the `whole` game shows cards of it. */
  knownTo(seat: Seat, now: Game<T>, whole: Game<T>): T['view']
  /** False where the view lacks the mover's own cards. */
  canChoose(view: T['view']): boolean
  /** A move without its amounts. A copy of a game is recognised by these, even if it was altered. */
  withoutAmounts(move: T['move']): string
}

/** The engine's slow work, done in this thread or in another. */
export interface EngineCalls {
  choose(seen: Seen, effort: Effort): unknown
  judge(seen: Seen, effort: Effort, played: unknown): Judgement | Promise<Judgement>
  outlook(seen: Seen, effort: Effort): Outlook | Promise<Outlook>
}

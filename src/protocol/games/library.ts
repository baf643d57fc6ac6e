/** What a game may supply to the club's library, besides its presenter. None of it goes to a browser. */
import type { GameTypes, HeaderField, Setup } from '../../rules/ruleset.js'
import type { SeenGame } from '../../rules/seen-game.js'
import type { Words } from '../../support/words.js'
import type { Protocol } from '../protocol.js'
import type { Paint } from '../sheet/sheet.js'
import type { Entered } from './move-form.js'

export const HAPPENINGS = ['zeroing', 'dividend', 'bankruptcy', 'comeback'] as const
export type Happening = (typeof HAPPENINGS)[number]

/** A card without its colour, as in `+100`. `round` is `null` for one that was never played. */
export interface HeldCard {
  readonly seat: number
  readonly card: string
  readonly round: number | null
}

/** A game as it was read, with what its reader should be told of the reading. */
export interface ReadGame {
  readonly protocol: Protocol
  readonly warnings: readonly string[]
}

/** A move under names that are the same for all positions and moves that differ only in colours. */
export interface OpeningMove {
  readonly position: string
  /** The card with its choices, and the whole move. */
  readonly play: string
  readonly move: string
}

export interface Openings<T extends GameTypes = GameTypes> {
  /** How many rounds count as the opening. */
  readonly rounds: number
  /** The `Options` lines of the rules that can be chosen besides the usual ones. */
  readonly variants: readonly string[]
  /** The cards without their colours. */
  readonly cards: readonly string[]
  keyOf(view: T['view']): string
  nameMove(view: T['view'], move: T['move']): OpeningMove
  /** A named play or move, in the colours of this position. */
  moveNamed(view: T['view'], name: string): T['move']
  printPlay(move: T['move'], words: Words): string
}

export interface PositionField {
  readonly name: string
  readonly label: string
  readonly paint?: Paint
  /** With none, the field takes a whole number. */
  readonly options?: readonly { readonly value: string; readonly label: string }[]
}

export interface PositionPart {
  readonly title: string
  readonly note?: string
  /** It is not needed for most positions. */
  readonly isFolded?: boolean
  readonly fields: readonly PositionField[]
}

/** A form whose fields become the lines of a protocol's header, which the rules then check. */
export interface PositionForm<T extends GameTypes = GameTypes> {
  partsFor(setup: Setup<T>, words: Words): PositionPart[]
  valuesOf(setup: Setup<T>): Entered
  headerOf(setup: Setup<T>, entered: Entered): HeaderField[]
}

export interface Library<T extends GameTypes = GameTypes> {
  happeningsIn(game: SeenGame<T>): Happening[]
  cardsIn(game: SeenGame<T>): HeldCard[]
  /** Whether `cardsIn` has every card that was dealt. */
  knowsAllCards(game: SeenGame<T>): boolean
  readonly openings?: Openings<T>
  readonly positionForm?: PositionForm<T>
}

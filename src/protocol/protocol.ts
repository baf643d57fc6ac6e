/** A game's record as one reader may have it: plain data, from which every export is made. */
import type { Entropy } from '../rules/chance.js'
import type { GameTypes } from '../rules/ruleset.js'
import type { Seat } from '../rules/seat.js'
import type { SeenGame } from '../rules/seen-game.js'
import type { Chart } from './sheet/sheet.js'

export const FACT_KEYS = [
  'Id',
  'Study',
  'Event',
  'Clock',
  'Started',
  'Finished',
  'Link',
  'Forum',
  'Imported',
  'Overruled',
  'Seal',
] as const

/** Text as the header has it, since a game copied from paper may give its dates in any words. */
export type Facts = Partial<Record<(typeof FACT_KEYS)[number], string>>

/** What the deal followed from, revealed when the game is over. */
export interface Reveal extends Entropy {
  /** The players' seats in the order of the invitation, which is the order of the nonces. */
  readonly invitation: readonly Seat[]
  /** In a set's later games the seats follow from game A's, and only the cards from this seed. */
  readonly isRotated?: boolean
}

export interface Comment {
  /** How many steps stand before it; 0 for a comment on the whole game. */
  readonly after: number
  readonly text: string
}

export interface Protocol<T extends GameTypes = GameTypes> {
  readonly game: SeenGame<T>
  /** By seat. */
  readonly names: readonly string[]
  readonly facts: Facts
  /** Header lines that this version does not know, kept as they came. */
  readonly extras: readonly (readonly [key: string, value: string])[]
  readonly reveal: Reveal | null
  readonly comments: readonly Comment[]
  /** The engine's curve, in an annotated protocol. It is drawn, but is no part of the text. */
  readonly chances?: Chart
}

export const commentsAfter = ({ comments }: Protocol, stepCount: number): string[] =>
  comments.filter(({ after }) => after === stepCount).map(({ text }) => text)

/** The three-part move that Aktsioner and Broker share: `3b / -40y +50b / 2b 2y 1g`. */
import type { Language } from '../../support/language.js'
import { type Outcome, ok } from '../../support/outcome.js'
import { atSeat } from '../seat.js'
import { normalise } from '../typed-text.js'
import { type Card, fitsCard } from './card.js'
import { readCardPart, resolveChoice } from './card-part.js'
import { type ByColour, COLOUR_INITIALS, COLOURS, type Colour } from './colour.js'
import { type CardSetup, refuseChoice, takeCard } from './hands.js'
import type { TableView, TurnConsequence } from './model.js'
import { tableFromView } from './table.js'
import { badNotation } from './terms.js'
import { readTradePart, type TradePart } from './trade-part.js'

const MAX_MOVE_LENGTH = 500
/** The `round.seat` with which a protocol's line begins. */
const TURN_LABEL = /^\d{1,2}\.\d\.? /
/** A holding and then a figure, as in `3b -40y +50b`. */
const HOLDING_THEN_FIGURE = /^(?:\*|\d) ?\p{L}.*[+:x-] ?\d/u

/** The one part or the three of a typed move. */
export const partsOf = (text: string): string[] =>
  normalise(text).replace(/ ?\.$/, '').split(/[/|;]/)

export const hasThreeParts = (text: string): boolean =>
  partsOf(text).filter((part) => part.trim()).length === 3

export interface TypedMove {
  readonly beforePart: TradePart
  readonly card: Card
  readonly choose: Colour[]
  readonly afterPart: TradePart
}

/** All of a move that does not depend on prices and holdings. */
export function readMove(cards: CardSetup, view: TableView, text: string): Outcome<TypedMove> {
  if (text.length > MAX_MOVE_LENGTH) return badNotation('too-long')
  const typed = normalise(text)
  if (!/\d/.test(typed)) return badNotation('not-a-move', typed)
  if (TURN_LABEL.test(typed)) return badNotation('label')
  const parts = partsOf(text)
  if (parts.length !== 1 && parts.length !== 3) return badNotation('three-parts')
  const [first = '', middle = '', last = ''] = parts.length === 1 ? ['', ...parts] : parts

  const beforePart = readTradePart(first)
  if (!beforePart.ok) return beforePart
  const cardPart = readCardPart(middle)
  // A holding where the card should be most likely means that the strokes were left out.
  const isRunTogether = parts.length === 1 && HOLDING_THEN_FIGURE.test(typed)
  if (!cardPart.ok) return isRunTogether ? badNotation('three-parts') : cardPart
  const afterPart = readTradePart(last)
  if (!afterPart.ok) return afterPart

  const table = tableFromView(view)
  const { card: name, free } = cardPart.value
  const card = takeCard(cards, table, table.mover, name, free[0]?.colour)
  if (!card.ok) return card
  const choose = resolveChoice(cardPart.value, card.value)
  if (!choose || !fitsCard(card.value, choose)) return refuseChoice(card.value)
  return ok({ beforePart: beforePart.value, card: card.value, choose, afterPart: afterPart.value })
}

export function printShares(shares: ByColour, language: Language): string {
  const held = COLOURS.filter((colour) => shares[colour] > 0)
  return held.map((colour) => shares[colour] + COLOUR_INITIALS[language][colour]).join(' ') || '0'
}

export function withTrades(
  { afterTrade, position, seat }: TurnConsequence,
  middle: string,
  language: Language,
): string {
  const before = printShares(afterTrade.shares, language)
  const after = printShares(atSeat(position.seats, seat).shares, language)
  return `${before} / ${middle} / ${after}`
}

/**
 * A move as text: `3b / -40y +50b / 2b 2y 1g`. Holdings and `*` mean different trades in different positions,
 * so both directions need the mover's view. Printing a move and parsing the text gives the same move.
 */
import type { Language } from '../language.js'
import { type Outcome, ok, unwrap } from '../outcome.js'
import { atSeat } from '../seat.js'
import { type Card, fitsCard, printChange } from './card.js'
import { readCardPart, resolveChoice } from './card-part.js'
import { type ByColour, COLOURS, type Colour, LETTERS } from './colour.js'
import { boughtIn, NO_LOCK } from './market.js'
import type { Move, Options, TurnEvent, View } from './model.js'
import { isLastRound, stateBehind } from './state.js'
import { badNotation, normalise } from './terms.js'
import { readTradePart, resolveTradePart, type TradePart } from './trade-part.js'
import { playCard, refuseChoice, resolveTurn, takeCard } from './turn.js'

export const MAX_MOVE_LENGTH = 500

/** The one part or the three of a typed move. */
export const partsOf = (text: string): string[] => normalise(text).replace(/ ?\.$/, '').split(/[/|;]/)

interface TypedMove {
  readonly beforePart: TradePart
  readonly card: Card
  readonly choose: Colour[]
  readonly afterPart: TradePart
}

/** All of a move that does not depend on prices and holdings. */
export function readMove(view: View, text: string): Outcome<TypedMove> {
  if (text.length > MAX_MOVE_LENGTH) return badNotation('too-long')
  const typed = normalise(text)
  if (!/\d/.test(typed)) return badNotation('not-a-move', typed)
  if (/^\d{1,2}\.\d\.? /.test(typed)) return badNotation('label')
  const parts = partsOf(text)
  if (parts.length !== 1 && parts.length !== 3) return badNotation('three-parts')
  const [first = '', middle = '', last = ''] = parts.length === 1 ? ['', ...parts] : parts

  const beforePart = readTradePart(first)
  if (!beforePart.ok) return beforePart
  const cardPart = readCardPart(middle)
  // Holdings where the card should be, with no strokes: most likely all three parts, run together.
  const isRunTogether = parts.length === 1 && /^(?:\*|\d) ?\p{L}.*[+:x-] ?\d/u.test(typed)
  if (!cardPart.ok) return isRunTogether ? badNotation('three-parts') : cardPart
  const afterPart = readTradePart(last)
  if (!afterPart.ok) return afterPart

  const state = stateBehind(view)
  const card = takeCard(state, state.mover, cardPart.value.card, cardPart.value.free[0]?.colour)
  if (!card.ok) return card
  const choose = resolveChoice(cardPart.value, card.value)
  if (!choose || !fitsCard(card.value, choose)) return refuseChoice(card.value)
  return ok({ beforePart: beforePart.value, card: card.value, choose, afterPart: afterPart.value })
}

export function parseMove(view: View, text: string): Outcome<Move> {
  const typed = readMove(view, text)
  if (!typed.ok) return typed
  const { beforePart, card, choose, afterPart } = typed.value
  const state = stateBehind(view)
  const before = resolveTradePart(beforePart, atSeat(view.seats, state.mover), view.prices, NO_LOCK)
  const opening = { before, card: card.name, choose }
  const played = playCard(state, state.mover, opening)
  if (!played.ok) return played
  const { seats, prices } = played.value.position
  return ok({
    ...opening,
    after: resolveTradePart(afterPart, atSeat(seats, state.mover), prices, boughtIn(before)),
  })
}

export function printShares(shares: ByColour, language: Language): string {
  const held = COLOURS.filter((colour) => shares[colour] > 0)
  return held.map((colour) => shares[colour] + LETTERS[language][colour]).join(' ') || '0'
}

export function printTurn(turn: TurnEvent, options: Options, language: Language): string {
  const card = turn.shifts.map((shift) => printChange(shift, language)).join(' ')
  if (isLastRound({ round: turn.round, options })) return card
  const { shares } = atSeat(turn.position.seats, turn.seat)
  return `${printShares(turn.afterTrade.shares, language)} / ${card} / ${printShares(shares, language)}`
}

export function printMove(view: View, move: Move, language: Language): string {
  const state = stateBehind(view)
  return printTurn(unwrap(resolveTurn(state, state.mover, move)), view.options, language)
}

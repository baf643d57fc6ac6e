/**
 * A move as text. Holdings and `*` mean different trades in different positions, so both directions
 * need the mover's view. Printing a move and parsing the text gives the same move.
 */
import type { Language } from '../../support/language.js'
import { type Outcome, ok, unwrap } from '../../support/outcome.js'
import { atSeat } from '../seat.js'
import { printPlay } from '../stocks/card.js'
import { NO_LOCK } from '../stocks/market.js'
import { hasThreeParts, readMove, type TypedMove, withTrades } from '../stocks/notation.js'
import { badNotation } from '../stocks/terms.js'
import { resolveTradePart } from '../stocks/trade-part.js'
import { DECK } from './deck.js'
import type { Move, Options, Order, Turn, View } from './model.js'
import { cardSetupOf, isLastRound, stateFromView } from './state.js'
import { playCard, resolveTurn } from './turn.js'

const ORDER_NAMES: Record<Language, Record<Order, string>> = {
  en: { cash: 'cash', 'top-up': 'top-up' },
  ru: { cash: 'наличные', 'top-up': 'доплата' },
}
/** A standing order at the end of a move. The first group is set for `cash`. */
const ORDER_WORD = /(?<!\p{L})(?:(cash|наличные|наличными)|top[\p{Pd} ]?up|доплата)[\s.]*$/iu

export function readOwnMove(view: View, text: string): Outcome<TypedMove & Pick<Move, 'order'>> {
  const word = ORDER_WORD.exec(text)
  const typed = readMove(cardSetupOf(view.options), view, text.slice(0, word?.index))
  if (!typed.ok || !word) return typed
  return ok({ ...typed.value, order: word[1] ? 'cash' : 'top-up' })
}

export function parseMove(view: View, text: string): Outcome<Move> {
  const typed = readOwnMove(view, text)
  if (!typed.ok) return typed
  const { beforePart, card, choose, afterPart, order } = typed.value
  const state = stateFromView(view)
  const before = resolveTradePart(beforePart, atSeat(view.seats, state.mover), view.prices, NO_LOCK)
  const start = { before, card: card.name, choose, ...(order && { order }) }
  const played = playCard(state, state.mover, start)
  if (!played.ok) return played
  const { position, lock } = played.value
  const afterCard = atSeat(position.seats, state.mover)
  return ok({ ...start, after: resolveTradePart(afterPart, afterCard, position.prices, lock) })
}

export function printTurn(turn: Turn, options: Options, language: Language): string {
  const { card, choose, order } = turn.move
  const play = printPlay(DECK.named(card), choose, language)
  const text = isLastRound({ round: turn.round, options }) ? play : withTrades(turn, play, language)
  return order ? `${text} ${ORDER_NAMES[language][order]}` : text
}

export function printMove(view: View, move: Move, language: Language): string {
  const state = stateFromView(view)
  const turn = unwrap(resolveTurn(state, state.mover, move))
  return printTurn(turn, view.options, language)
}

/** A card alone is a whole move only in the last round, which has no trades. */
export function checkWhole(view: View, text: string): Outcome<null> {
  const { mover } = stateFromView(view)
  const nextRound = atSeat(view.seats, mover).played.length + 1
  if (isLastRound({ round: nextRound, options: view.options })) return ok(null)
  return hasThreeParts(text.replace(ORDER_WORD, '')) ? ok(null) : badNotation('all-three')
}

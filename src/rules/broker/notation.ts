/**
 * Aktsioner's notation, with `keep`. It follows the card in a turn (`… / x2r :2b keep 40b / …`),
 * or stands alone as an answer.
 */

import type { Language } from '../../support/language.js'
import { type Outcome, ok, refuse, unwrap } from '../../support/outcome.js'
import type { Seat } from '../seat.js'
import { atSeat } from '../seat.js'
import { printPlay } from '../stocks/card.js'
import { byColour, COLOUR_INITIALS, COLOURS, type Colour, sumOver } from '../stocks/colour.js'
import { withoutZeros } from '../stocks/market.js'
import type { Holding, Position, Trade } from '../stocks/model.js'
import { hasThreeParts, partsOf, readMove, type TypedMove, withTrades } from '../stocks/notation.js'
import { badNotation } from '../stocks/terms.js'
import { readTradePart, resolveTradePart, type TradePart } from '../stocks/trade-part.js'
import { CARD_SETUP, KEEP_PRICE } from './constants.js'
import { keepShares } from './keep-shares.js'
import type { Keep, Move, Turn, View } from './model.js'
import { stateFromView } from './state.js'
import type { Bans } from './trade.js'
import { boundsOf, firstBans, secondBans } from './trade.js'
import { ANSWER_FIRST, NO_QUESTION, playCard, resolveTurn, sunkBy } from './turn.js'

const KEEP_NAMES: Record<Language, string> = { en: 'keep', ru: 'оставить' }
const KEEP_WORD = /keep|оставить|оставляю/
const NONE = /^ ?(?:none|nothing|ничего|0)$/

function readKeep(text: string | undefined): Outcome<TradePart['amounts']> {
  const typed = text?.replace(/^:/, '').trim()
  if (typed === undefined || NONE.test(typed)) return ok({})
  const part = readTradePart(typed)
  if (!part.ok) return part
  return part.value.signed
    ? refuse('bad-notation', 'broker.refusal.keep-what')
    : ok(part.value.amounts)
}

/** `*` keeps as many as the cash allows after the rest. */
function resolveKeep(amounts: TradePart['amounts'], { shares, cash }: Holding): Keep {
  const stated = (colour: Colour): number => {
    const amount = amounts[colour]
    return typeof amount === 'number' ? amount : 0
  }
  const spare = Math.max(0, Math.floor(cash / KEEP_PRICE) - sumOver(stated))
  const kept = (colour: Colour): number =>
    amounts[colour] === 'most' ? Math.min(spare, shares[colour]) : stated(colour)
  return withoutZeros(byColour(kept))
}

export function readTurn(
  view: View,
  text: string,
): Outcome<TypedMove & { keep: TradePart['amounts'] }> {
  const parts = partsOf(text)
  const middle = parts.length === 3 ? 1 : 0
  const [card = '', kept, ...more] = (parts[middle] ?? '').split(KEEP_WORD)
  if (more.length > 0) return refuse('bad-notation', 'broker.refusal.keep-what')
  if (parts.length === 1 && card === '' && kept !== undefined) return NO_QUESTION
  const rest = parts.with(middle, card).join('/')
  if (KEEP_WORD.test(rest)) return refuse('bad-notation', 'broker.refusal.keep-where')
  const typed = readMove(CARD_SETUP, view, rest)
  if (!typed.ok) return typed
  const keep = readKeep(kept)
  return keep.ok ? ok({ ...typed.value, keep: keep.value }) : keep
}

/** A holder of only one sunk stock may leave out its colour, as in `keep 5` or `keep all`. */
function withColour(kept: string, heldColours: readonly Colour[]): string {
  const [colour] = heldColours
  const amount = /^:? ?([1-9]\d*|\*|all|все)$/.exec(kept)?.[1]
  if (!amount || !colour || heldColours.length > 1) return kept
  return amount.replace(/^\D+$/, '*') + COLOUR_INITIALS.en[colour]
}

function parseAnswer(holding: Holding, sunk: readonly Colour[], text: string): Outcome<Move> {
  const [part = '', ...otherParts] = partsOf(text)
  const [before, kept, ...more] = part.split(KEEP_WORD)
  const hasOtherText = before !== '' || otherParts.length > 0 || more.length > 0
  if (kept === undefined || hasOtherText) return ANSWER_FIRST
  const heldColours = sunk.filter((colour) => holding.shares[colour] > 0)
  const amounts = readKeep(withColour(kept, heldColours))
  return amounts.ok ? ok({ keep: resolveKeep(amounts.value, holding) }) : amounts
}

function resolveTrade(part: TradePart, position: Position, seat: Seat, bans: Bans): Trade {
  const { least, most } = boundsOf(position, seat, bans)
  return resolveTradePart(part, atSeat(position.seats, seat), position.prices, least, most)
}

export function parseMove(view: View, text: string): Outcome<Move> {
  const state = stateFromView(view)
  const seat = state.mover
  const holding = atSeat(view.seats, seat)
  if (view.question) return parseAnswer(holding, view.question.colours, text)
  const typed = readTurn(view, text)
  if (!typed.ok) return typed
  const { beforePart, card, choose, afterPart } = typed.value
  const before = resolveTrade(beforePart, state.position, seat, firstBans(state, seat))
  const played = playCard(state, seat, { before, card: card.name, choose })
  if (!played.ok) return played
  const { shifts } = played.value
  const keep = resolveKeep(typed.value.keep, atSeat(played.value.position.seats, seat))
  const kept = keepShares(played.value, seat, sunkBy(shifts), keep)
  if (!kept.ok) return kept
  const bans = secondBans(state, seat, before, shifts)
  const after = resolveTrade(afterPart, kept.value.position, seat, bans)
  return ok({ before, card: card.name, choose, keep, after })
}

export function printKeep(keep: Keep, language: Language): string {
  const kept = COLOURS.flatMap((colour) =>
    keep[colour] ? [keep[colour] + COLOUR_INITIALS[language][colour]] : [],
  )
  return `${KEEP_NAMES[language]} ${kept.join(' ') || '0'}`
}

export function printTurn(turn: Turn, language: Language): string {
  const { card, choose, keep } = turn.move
  const play = printPlay(CARD_SETUP.deck.named(card), choose, language)
  const keepsAny = Object.keys(keep).length > 0
  const middle = keepsAny ? `${play} ${printKeep(keep, language)}` : play
  return withTrades(turn, middle, language)
}

export function printMove(view: View, move: Move, language: Language): string {
  if (!('card' in move)) return printKeep(move.keep, language)
  const state = stateFromView(view)
  const { turn } = unwrap(resolveTurn(state, state.mover, move))
  return printTurn(turn, language)
}

export function checkWhole(_: View, text: string): Outcome<null> {
  return hasThreeParts(text) ? ok(null) : badNotation('all-three')
}

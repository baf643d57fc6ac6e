/** The choices from which a conditional move is put together. */
import { atSeat, type Seat, seatsUpTo } from '../../../rules/seat.js'
import { type Card, choicesFor, printChange, printPlay } from '../../../rules/stocks/card.js'
import { COLOUR_INITIALS, COLOURS } from '../../../rules/stocks/colour.js'
import type { Stage } from '../../../rules/stocks/market.js'
import type { TableView } from '../../../rules/stocks/model.js'
import type { Words } from '../../../support/words.js'
import type { ConditionForm, Option } from '../move-form.js'
import { distinctCards, possibleCards } from './cards.js'
import { cardText, typeset } from './signs.js'
import type { Style } from './style.js'

type Part = ConditionForm['parts'][number]

function playsOf(card: Card, words: Words): Option[] {
  const plays = choicesFor(card).map((choose) => printPlay(card, choose, words.language))
  return plays.map((value) => ({ value, label: typeset(value) }))
}

/** A card that can be played in several ways may be awaited in any of them, or in one. */
function conditionsOn(card: Card, words: Words): Option[] {
  if (card.free.length === 0) return playsOf(card, words)
  const label = words.say('stocks.form.any-way', { card: cardText(card, words) })
  return [{ value: printChange(card, words.language), label }, ...playsOf(card, words)]
}

/** The round of the reader's next turn, for which a conditional move is left. */
export const nextRoundOf = ({ seats, you }: TableView): number =>
  atSeat(seats, you ?? 1).played.length + 1

/** The seat still in the game that moves right before the reader. */
function seatBefore({ seats, you }: TableView): Seat {
  const reader = you ?? 1
  const stillIn = seatsUpTo(seats.length).filter((seat) => !atSeat(seats, seat).out)
  return stillIn.findLast((seat) => seat < reader) ?? stillIn.at(-1) ?? reader
}

function tradeParts(mayBuy: boolean, words: Words): Record<Stage, Part> {
  const say = words.under('stocks.form')
  const initials = COLOUR_INITIALS[words.language]
  const noTrade = { value: '-', label: say('no-trade') }
  const sellAll = { value: '0', label: say('sell-all') }
  const sellEach = COLOURS.map((colour) => `-*${initials[colour]}`)
  const sellFree = { value: sellEach.join(' '), label: say('sell-free') }
  const allIn = (mayBuy ? COLOURS : []).map((colour) => ({
    value: `*${initials[colour]}`,
    label: say('all-in', { colour }),
  }))
  return {
    before: { label: say('before'), options: [noTrade, sellAll, ...allIn] },
    after: { label: say('after'), options: [noTrade, sellFree, ...allIn] },
  }
}

export function stockConditionForm(
  { pack, hasTrades }: Style,
  view: TableView,
  words: Words,
  { mayBuy } = { mayBuy: true },
): ConditionForm {
  const say = words.under('stocks.form')
  const after = seatBefore(view)
  const anyCard = { value: say('any'), label: say('any-card') }
  const awaited = distinctCards(pack.deck, possibleCards(pack, view, after))
  const hand = distinctCards(pack.deck, view.hand ?? [])
  const card = { label: say('card'), options: hand.flatMap((each) => playsOf(each, words)) }
  const trades = tradeParts(mayBuy, words)
  return {
    after,
    conditions: [anyCard, ...awaited.flatMap((each) => conditionsOn(each, words))],
    parts: hasTrades(nextRoundOf(view)) ? [trades.before, card, trades.after] : [card],
  }
}

/** The choices from which a conditional move is put together. */
import { type Card, choicesFor, printChange, printPlay } from '../../../rules/stocks/card.js'
import { COLOUR_INITIALS, COLOURS } from '../../../rules/stocks/colour.js'
import type { TableView } from '../../../rules/stocks/model.js'
import type { Words } from '../../../support/words.js'
import type { ConditionForm, Option } from '../move-form.js'
import { distinctCards, unseenCards } from './cards.js'
import { cardText, typeset } from './signs.js'
import type { Style } from './style.js'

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

export function stockConditionForm({ pack }: Style, view: TableView, words: Words): ConditionForm {
  const say = words.under('stocks.form')
  const initials = COLOUR_INITIALS[words.language]
  const noTrade = { value: '-', label: say('no-trade') }
  const sellAll = { value: '0', label: say('sell-all') }
  const sellEach = COLOURS.map((colour) => `-*${initials[colour]}`)
  const sellFree = { value: sellEach.join(' '), label: say('sell-free') }
  const allIn = COLOURS.map((colour) => ({
    value: `*${initials[colour]}`,
    label: say('all-in', { colour }),
  }))
  const anyCard = { value: say('any'), label: say('any-card') }
  const unseen = distinctCards(pack.deck, unseenCards(pack, view))
  const hand = distinctCards(pack.deck, view.hand ?? [])
  return {
    conditions: [anyCard, ...unseen.flatMap((card) => conditionsOn(card, words))],
    parts: [
      { label: say('before'), options: [noTrade, sellAll, ...allIn] },
      { label: say('card'), options: hand.flatMap((card) => playsOf(card, words)) },
      { label: say('after'), options: [noTrade, sellFree, ...allIn] },
    ],
  }
}

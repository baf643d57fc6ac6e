/** Cards laid out: a hand, the deck, or what is left of it. */

import { atSeat, type Seat } from '../../../rules/seat.js'
import { type Card, type CardName, type Deck, withoutCards } from '../../../rules/stocks/card.js'
import type { CardSetup } from '../../../rules/stocks/hands.js'
import type { TableView } from '../../../rules/stocks/model.js'
import type { Words } from '../../../support/words.js'
import { joinPresent, unique } from '../../lists.js'
import type { Panel } from '../presenter.js'
import { cardText, typeset } from './signs.js'

export const cardDetail = (card: Card, words: Words): string =>
  words.say('stocks.briefing.free', {
    count: card.rest ? 3 : card.free.length,
    figures: typeset(card.rest ?? card.free.join(', ')),
  })

export function cardsPanel(
  deck: Deck,
  names: readonly CardName[],
  heading: string,
  words: Words,
): Panel {
  const cards = deck.inOrder(names).map((name) => deck.named(name))
  return {
    kind: 'hand',
    heading,
    hand: cards.map((card) => ({
      text: cardText(card, words),
      paint: card.colour,
      detail: cardDetail(card, words),
    })),
  }
}

const wholeDeck = ({ deck, hand }: CardSetup): CardName[] =>
  Object.keys(hand).flatMap((size) => deck.pile(size))

/** The cards that are in the others' hands, or were never dealt. */
function unseenCards(pack: CardSetup, { seats, hand }: TableView): CardName[] {
  const seen = [...seats.flatMap(({ played }) => played), ...(hand ?? [])]
  return withoutCards(wholeDeck(pack), seen)
}

/** Each card once, in the order of the deck. */
export const distinctCards = (deck: Deck, names: readonly CardName[]): Card[] =>
  unique(deck.inOrder(names)).map((name) => deck.named(name))

/** Each card once, with how many there are of it. */
function countedPanel(
  { deck }: CardSetup,
  names: readonly CardName[],
  heading: string,
  words: Words,
  withFigures: boolean,
): Panel {
  const hand = unique(names).map((name) => {
    const card = deck.named(name)
    const count = names.filter((other) => other === name).length
    const figures = withFigures && cardDetail(card, words)
    const copies = count > 1 && words.say('stocks.form.copies', { count })
    const detail = joinPresent([figures, copies], '; ')
    return { text: cardText(card, words), paint: card.colour, detail }
  })
  return { kind: 'hand', heading, hand }
}

export const deckPanel = (pack: CardSetup, words: Words): Panel =>
  countedPanel(pack, wholeDeck(pack), words.say('stocks.form.deck'), words, true)

export const unseenPanel = (pack: CardSetup, view: TableView, words: Words): Panel =>
  countedPanel(pack, unseenCards(pack, view), words.say('stocks.form.unseen'), words, false)

/** What a seat may hold, as far as the reader can tell. */
export function possibleCards(pack: CardSetup, view: TableView, seat: Seat): CardName[] {
  const { played } = atSeat(view.seats, seat)
  return unseenCards(pack, view).filter((name) => {
    const { size } = pack.deck.named(name)
    return pack.deck.countOfSize(played, size) < (pack.hand[size] ?? 0)
  })
}

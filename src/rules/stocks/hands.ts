/** Playing a card from a hand. */

import { type Outcome, ok, type Refused, refuse } from '../../support/outcome.js'
import { atSeat, type Seat } from '../seat.js'
import {
  type Card,
  type CardName,
  choicesFor,
  type Deck,
  fitsCard,
  type HandSize,
  isRecorded,
  printPlay,
  spell,
} from './card.js'
import type { Colour } from './colour.js'
import type { Table } from './table.js'

/** The cards that a game is played with. */
export interface CardSetup {
  readonly deck: Deck
  readonly hand: HandSize
}

export const noSuchCard = (name: string): Refused =>
  /[а-я]/i.test(name)
    ? refuse('card-not-in-hand', 'stocks.refusal.latin-card', { text: name })
    : refuse('card-not-in-hand', 'stocks.refusal.no-such-card', { card: spell(name) })

/** By the number of a card's free figures. */
const CHOICE_SENTENCES = ['choose-none', 'choose-one'] as const

export function refuseChoice(card: Card): Refused {
  const sentence = CHOICE_SENTENCES[card.free.length] ?? 'choose-three'
  const [firstChoice = []] = choicesFor(card)
  const example = printPlay(card, firstChoice).split(' ')
  return refuse('bad-choice', `stocks.refusal.${sentence}`, {
    card: spell(card.name),
    figure: card.free.join(', '),
    example: spell(...example),
  })
}

export function whyNoCopyIsLeft(
  { name, copies }: Card,
  elsewhere: readonly (CardName | null)[],
): Refused | null {
  const used = elsewhere.filter((other) => other === name).length
  if (used < copies) return null
  return refuse('card-not-in-hand', 'stocks.refusal.copies-used-up', { card: spell(name), copies })
}

/**
 * How many of a seat's cards of each size are not among those `placed`. Where some of those are
 * unrecorded, the sizes are a fair estimate that has the right total.
 */
export function sizesUnknown({ deck, hand }: CardSetup, placed: readonly CardName[]): HandSize {
  const room = Object.entries(hand).map(([size, dealt]) => {
    return { size, most: dealt - deck.countOfSize(placed, size) }
  })
  let roomLeft = room.reduce((sum, { most }) => sum + most, 0)
  let left = roomLeft - placed.filter((name) => !isRecorded(name)).length
  const counts = room.map(({ size, most }) => {
    const count = most && Math.round((left * most) / roomLeft)
    roomLeft -= most
    left -= count
    return [size, count]
  })
  return Object.fromEntries(counts)
}

/** A hand that nobody wrote down must still fit the format and the deck. */
function whyCannotHold(
  { deck, hand }: CardSetup,
  table: Table,
  seat: Seat,
  card: Card,
): Refused | null {
  const dealt = hand[card.size] ?? 0
  if (deck.countOfSize(atSeat(table.played, seat), card.size) >= dealt) {
    const figures = { card: spell(card.name), dealt }
    return refuse('card-not-in-hand', 'stocks.refusal.size-used-up', figures)
  }
  return whyNoCopyIsLeft(card, [...table.played, ...table.hands].flat())
}

/**
 * The card, if this seat can hold it. `other` is the colour chosen for its free figure, by which
 * a card written back to front is recognised.
 */
export function takeCard(
  cards: CardSetup,
  table: Table,
  seat: Seat,
  name: string,
  other?: Colour,
): Outcome<Card> {
  const card = cards.deck.find(name)
  if (!card) return noSuchCard(name)
  const hand = atSeat(table.hands, seat)
  if (!hand) return whyCannotHold(cards, table, seat, card) ?? ok(card)
  if (hand.includes(name)) return ok(card)
  const reverse = cards.deck.reverseOf(card, other)
  if (reverse && hand.includes(reverse.name)) {
    return refuse('card-not-in-hand', 'stocks.refusal.twin-in-hand', {
      card: spell(name),
      twin: spell(reverse.name),
      play: spell(reverse.name, name),
    })
  }
  const figures = { card: spell(name), hand: spell(...hand) }
  return refuse('card-not-in-hand', 'stocks.refusal.card-not-in-hand', figures)
}

export function takeChosenCard(
  cards: CardSetup,
  table: Table,
  seat: Seat,
  name: string,
  choose: readonly Colour[],
): Outcome<Card> {
  const card = takeCard(cards, table, seat, name, choose[0])
  if (!card.ok) return card
  return fitsCard(card.value, choose) ? card : refuseChoice(card.value)
}

/** Dealing hands, playing from them, and their `Hand` lines in a protocol. */

import { type Outcome, ok, type Refused, refuse, refuseUnchecked } from '../../support/outcome.js'
import { type Chance, shuffle } from '../chance.js'
import { badField } from '../header-fields.js'
import type { HeaderField } from '../ruleset.js'
import { atSeat, type Reader, type Seat, seatsUpTo } from '../seat.js'
import { normalise } from '../typed-text.js'
import {
  type Card,
  type CardName,
  choicesFor,
  type Deck,
  fitsCard,
  type HandSize,
  printPlay,
  spell,
} from './card.js'
import { readCardName } from './card-part.js'
import type { Colour } from './colour.js'
import type { Deal } from './model.js'
import type { Table } from './table.js'
import { readTerms } from './terms.js'

/** The cards that a game is played with. */
export interface CardSetup {
  readonly deck: Deck
  readonly hand: HandSize
}

export const HAND_KEY = { Hand: ['cards', 'карты', 'рука'] }

export function dealHands({ deck, hand }: CardSetup, seatCount: number, chance: Chance): Deal {
  let rest = chance
  const piles = Object.entries(hand).map(([size, count]) => {
    const [cards, next] = shuffle(deck.pile(size), rest)
    rest = next
    return { cards, count }
  })
  return {
    hands: seatsUpTo(seatCount).map(() =>
      deck.inOrder(piles.flatMap(({ cards, count }) => cards.splice(0, count))),
    ),
  }
}

export const recordedHands = ({ hands }: Deal, reader: Reader | 'all'): Deal => ({
  hands: hands.map((hand, index) => (reader === 'all' || index + 1 === reader ? hand : null)),
})

export function mergeHands(known: Deal, dealt: Deal): Deal | null {
  return known.hands.every(
    (hand, index) => !hand || hand.toSorted().join() === dealt.hands[index]?.toSorted().join(),
  )
    ? dealt
    : null
}

export const noSuchCard = (name: string): Refused =>
  /[а-я]/i.test(name)
    ? refuse('card-not-in-hand', 'stocks.refusal.latin-card', { text: name })
    : refuse('card-not-in-hand', 'stocks.refusal.no-such-card', { card: spell(name) })

export function refuseChoice(card: Card): Refused {
  const sentence = ['choose-none', 'choose-one'][card.free.length] ?? 'choose-three'
  const example = spell(...printPlay(card, choicesFor(card)[0] ?? []).split(' '))
  return refuseUnchecked('bad-choice', `stocks.refusal.${sentence}`, {
    card: spell(card.name),
    figure: card.free.join(', '),
    example,
  })
}

/** A hand that nobody wrote down must still fit the format and the deck. */
function barToUnknownCard(
  { deck, hand }: CardSetup,
  table: Table,
  seat: Seat,
  { name, size, copies }: Card,
): Refused | null {
  const dealt = hand[size] ?? 0
  if (deck.countOfSize(atSeat(table.played, seat), size) >= dealt) {
    return refuse('card-not-in-hand', 'stocks.refusal.size-used-up', { card: spell(name), dealt })
  }
  const elsewhere = [...table.played, ...table.hands]
    .flat()
    .filter((other) => other === name).length
  return elsewhere >= copies
    ? refuse('card-not-in-hand', 'stocks.refusal.copies-used-up', { card: spell(name), copies })
    : null
}

/** The card, if this seat can hold it. `other` is where its free figure goes, to spot a card written back to front. */
export function takeCard(
  pack: CardSetup,
  table: Table,
  seat: Seat,
  name: string,
  other?: Colour,
): Outcome<Card> {
  const card = pack.deck.find(name)
  if (!card) return noSuchCard(name)
  const hand = atSeat(table.hands, seat)
  if (!hand) return barToUnknownCard(pack, table, seat, card) ?? ok(card)
  if (hand.includes(name)) return ok(card)
  const twin = pack.deck.twinOf(card, other)
  return twin && hand.includes(twin.name)
    ? refuse('card-not-in-hand', 'stocks.refusal.twin-in-hand', {
        card: spell(name),
        twin: spell(twin.name),
        play: spell(twin.name, name),
      })
    : refuse('card-not-in-hand', 'stocks.refusal.card-not-in-hand', {
        card: spell(name),
        hand: spell(...hand),
      })
}

export function takeChosenCard(
  pack: CardSetup,
  table: Table,
  seat: Seat,
  name: string,
  choose: readonly Colour[],
): Outcome<Card> {
  const card = takeCard(pack, table, seat, name, choose[0])
  return !card.ok || fitsCard(card.value, choose) ? card : refuseChoice(card.value)
}

export const writeHands = ({ hands }: Deal): HeaderField[] =>
  hands.flatMap((hand, index) =>
    hand ? [{ key: 'Hand', seat: index + 1, value: hand.join(' ') }] : [],
  )

function readHand(
  { deck, hand: sizes }: CardSetup,
  field: HeaderField,
  dealtBefore: readonly CardName[],
): Outcome<CardName[]> {
  const asFault = ({ refusal }: Refused): Refused =>
    badField(field, refusal.sentence, refusal.figures)
  const terms = readTerms(normalise(field.value).replaceAll(';', ','))
  if (!terms.ok) return asFault(terms)
  const hand: CardName[] = []
  for (const term of terms.value) {
    const name = readCardName(term)
    if (!name.ok) return asFault(name)
    const card = deck.find(name.value)
    if (!card) return asFault(noSuchCard(name.value))
    if ([...dealtBefore, ...hand].filter((other) => other === card.name).length >= card.copies) {
      return badField(field, 'stocks.refusal.copies-used-up', {
        card: spell(card.name),
        copies: card.copies,
      })
    }
    hand.push(card.name)
  }
  const wanted = Object.values(sizes).join(' + ')
  const found = Object.keys(sizes)
    .map((size) => deck.countOfSize(hand, size))
    .join(' + ')
  return found === wanted ? ok(hand) : badField(field, 'stocks.header.hand-size', { wanted, found })
}

export function readHands(
  pack: CardSetup,
  fields: readonly HeaderField[],
  seatCount: number,
): Outcome<Deal> {
  const handFields = fields.filter(({ key }) => key === 'Hand')
  const stray = handFields.find(({ seat = 0 }) => seat < 1 || seat > seatCount)
  if (stray) return badField(stray, 'stocks.header.hand-seat', { count: seatCount })
  const hands: (CardName[] | null)[] = []
  for (const seat of seatsUpTo(seatCount)) {
    const field = handFields.find((each) => each.seat === seat && each.value !== '')
    const hand = field
      ? readHand(
          pack,
          field,
          hands.flatMap((each) => each ?? []),
        )
      : ok(null)
    if (!hand.ok) return hand
    hands.push(hand.value)
  }
  return ok({ hands })
}

/** The `Hand` lines of a protocol's header. */

import { type Outcome, ok } from '../../support/outcome.js'
import { badField, blameField } from '../header-fields.js'
import type { HeaderField } from '../ruleset.js'
import { seatsUpTo } from '../seat.js'
import { normalise } from '../typed-text.js'
import type { CardName, Deck } from './card.js'
import { readCardName } from './card-part.js'
import type { CardSetup } from './hands.js'
import { noSuchCard, whyNoCopyIsLeft } from './hands.js'
import type { Deal } from './model.js'
import type { Term } from './terms.js'
import { readTerms } from './terms.js'

export const HAND_KEY = { Hand: ['cards', 'карты', 'рука'] }

export const writeHands = ({ hands }: Deal): HeaderField[] =>
  hands.flatMap((hand, index) =>
    hand ? [{ key: 'Hand', seat: index + 1, value: hand.join(' ') }] : [],
  )

function readCard(deck: Deck, term: Term, dealtBefore: readonly CardName[]): Outcome<CardName> {
  const name = readCardName(term)
  if (!name.ok) return name
  const card = deck.find(name.value)
  if (!card) return noSuchCard(name.value)
  return whyNoCopyIsLeft(card, dealtBefore) ?? name
}

function readHand(
  { deck, hand: sizes }: CardSetup,
  field: HeaderField,
  dealtBefore: readonly CardName[],
): Outcome<CardName[]> {
  const terms = readTerms(normalise(field.value).replaceAll(';', ','))
  if (!terms.ok) return blameField(field, terms)
  const hand: CardName[] = []
  for (const term of terms.value) {
    const name = readCard(deck, term, [...dealtBefore, ...hand])
    if (!name.ok) return blameField(field, name)
    hand.push(name.value)
  }
  const counts = Object.keys(sizes).map((size) => deck.countOfSize(hand, size))
  const found = counts.join(' + ')
  const wanted = Object.values(sizes).join(' + ')
  return found === wanted ? ok(hand) : badField(field, 'stocks.header.hand-size', { wanted, found })
}

export function readHands(
  cards: CardSetup,
  fields: readonly HeaderField[],
  seatCount: number,
): Outcome<Deal> {
  const handFields = fields.filter(({ key }) => key === 'Hand')
  const stray = handFields.find(({ seat = 0 }) => seat < 1 || seat > seatCount)
  if (stray) return badField(stray, 'stocks.header.hand-seat', { count: seatCount })
  const hands: (CardName[] | null)[] = []
  for (const seat of seatsUpTo(seatCount)) {
    const field = handFields.find((each) => each.seat === seat && each.value !== '')
    const dealtBefore = hands.flatMap((each) => each ?? [])
    const hand = field ? readHand(cards, field, dealtBefore) : ok(null)
    if (!hand.ok) return hand
    hands.push(hand.value)
  }
  return ok({ hands })
}

/** The deal that a seed gives, if the hands in the header agree with it. */
export function mergeHands(known: Deal, dealt: Deal): Deal | null {
  const agrees = (hand: readonly CardName[] | null, index: number): boolean =>
    !hand || hand.toSorted().join() === dealt.hands[index]?.toSorted().join()
  return known.hands.every(agrees) ? dealt : null
}

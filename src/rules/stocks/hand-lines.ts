/** The `Hand` lines of a protocol's header. */

import { type Outcome, ok } from '../../support/outcome.js'
import { badField, blameField } from '../header-fields.js'
import type { HeaderField } from '../ruleset.js'
import { seatsUpTo } from '../seat.js'
import { normalise } from '../typed-text.js'
import { type CardName, type Deck, withoutCards } from './card.js'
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

/** A list of cards, none of which may have all its copies among `dealtBefore`. */
export function readCards(
  deck: Deck,
  text: string,
  dealtBefore: readonly CardName[],
): Outcome<CardName[]> {
  const terms = readTerms(normalise(text).replaceAll(';', ','))
  if (!terms.ok) return terms
  const cards: CardName[] = []
  for (const term of terms.value) {
    const name = readCard(deck, term, [...dealtBefore, ...cards])
    if (!name.ok) return name
    cards.push(name.value)
  }
  return ok(cards)
}

function readHand(
  { deck, hand: sizes }: CardSetup,
  field: HeaderField,
  dealtBefore: readonly CardName[],
): Outcome<CardName[]> {
  const cards = readCards(deck, field.value, dealtBefore)
  if (!cards.ok) return blameField(field, cards)
  const hand = cards.value
  const counts = Object.keys(sizes).map((size) => deck.countOfSize(hand, size))
  const found = counts.join(' + ')
  const wanted = Object.values(sizes).join(' + ')
  return found === wanted ? ok(hand) : badField(field, 'stocks.header.hand-size', { wanted, found })
}

export function readHands(
  cards: CardSetup,
  fields: readonly HeaderField[],
  seatCount: number,
): Outcome<Pick<Deal, 'hands'>> {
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
export function mergeHands<Own extends Deal>(known: Own, dealt: Deal): Own | null {
  const played = known.start?.played ?? []
  const hands = dealt.hands.map((hand, index) => hand && withoutCards(hand, played[index] ?? []))
  const agrees = (hand: readonly CardName[] | null, index: number): boolean => {
    const left = hands[index] ?? []
    const wereDealt = left.length + (played[index]?.length ?? 0) === dealt.hands[index]?.length
    return wereDealt && (!hand || hand.toSorted().join() === left.toSorted().join())
  }
  return known.hands.every(agrees) ? { ...known, hands } : null
}

/** Dealing hands. */

import { type Chance, shuffle } from '../chance.js'
import { type Reader, seatsUpTo } from '../seat.js'
import type { CardName } from './card.js'
import type { CardSetup } from './hands.js'
import type { Deal } from './model.js'

export function dealHands(
  { deck, hand }: CardSetup,
  seatCount: number,
  chance: Chance,
): Pick<Deal, 'hands'> {
  let rest = chance
  const piles = Object.entries(hand).map(([size, count]) => {
    const [cards, next] = shuffle(deck.pile(size), rest)
    rest = next
    return { cards, count }
  })
  const dealOne = (): CardName[] => piles.flatMap(({ cards, count }) => cards.splice(0, count))
  return { hands: seatsUpTo(seatCount).map(() => deck.inOrder(dealOne())) }
}

export const recordedHands = <Own extends Deal>(deal: Own, reader: Reader | 'all'): Own => ({
  ...deal,
  hands: deal.hands.map((hand, index) => (reader === 'all' || index + 1 === reader ? hand : null)),
})

import { type Chance, shuffle } from '../chance.js'
import { type Reader, seatsUpTo } from '../seat.js'
import { deckOf, inDeckOrder } from './card.js'
import { type Deal, FORMATS, type Options } from './model.js'

export function dealHands({ format }: Options, seatCount: number, chance: Chance): Deal {
  const { big, small } = FORMATS[format]
  const [bigDeck, rest] = shuffle(deckOf('big'), chance)
  const [smallDeck] = shuffle(deckOf('small'), rest)
  return {
    hands: seatsUpTo(seatCount).map(() => inDeckOrder([...bigDeck.splice(0, big), ...smallDeck.splice(0, small)])),
  }
}

export const visibleDeal = ({ hands }: Deal, reader: Reader): Deal => ({
  hands: hands.map((hand, index) => (index + 1 === reader ? hand : null)),
})

export function dealsAgree(known: Deal, dealt: Deal): boolean {
  return known.hands.every(
    (hand, index) => !hand || inDeckOrder(hand).join() === inDeckOrder(dealt.hands[index] ?? []).join(),
  )
}

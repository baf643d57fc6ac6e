/** What the cards that the mover cannot see may be. */

import { FORMATS } from '../../rules/aktsioner/constants.js'
import { DECK } from '../../rules/aktsioner/deck.js'
import type { View } from '../../rules/aktsioner/model.js'
import { sumOf } from '../../rules/numbers.js'
import type { CardName } from '../../rules/stocks/card.js'
import { shuffled } from '../random.js'
import { cardNamed, type EngineCard } from './plays.js'

/** Each side's cards that are still to be guessed. */
export type Guess = readonly [first: readonly EngineCard[], second: readonly EngineCard[]]

interface Pile {
  readonly cards: readonly EngineCard[]
  /** How many of them each side holds. */
  readonly counts: readonly number[]
}

function withoutCards(pile: readonly CardName[], taken: readonly CardName[]): CardName[] {
  const left = [...pile]
  for (const name of taken) {
    if (left.includes(name)) left.splice(left.indexOf(name), 1)
  }
  return left
}

function pilesOf({ options, seats, hand, you }: View): Pile[] {
  const known = seats.map(({ played }, index) =>
    index + 1 === you && hand ? [...played, ...hand] : played,
  )
  return (['big', 'small'] as const).map((size) => ({
    cards: withoutCards(DECK.pile(size), known.flat()).map(cardNamed),
    counts: known.map((own) => FORMATS[options.format][size] - DECK.countOfSize(own, size)),
  }))
}

export const unseenCardsOf = (view: View): EngineCard[] =>
  pilesOf(view).flatMap(({ cards }) => cards)

function subsets(cards: readonly EngineCard[], count: number): EngineCard[][] {
  if (count === 0) return [[]]
  return cards.flatMap((card, index) => {
    const rests = subsets(cards.slice(index + 1), count - 1)
    return rests.map((rest) => [card, ...rest])
  })
}

/** Every hand that this side may hold, when all the other side's cards are known. */
function allGuesses(piles: readonly Pile[], side: number): Guess[] {
  const [big = [], small = []] = piles.map(({ cards, counts }) => subsets(cards, counts[side] ?? 0))
  const hands = big.flatMap((one) => small.map((other) => [...one, ...other]))
  return hands.map((hand) => (side === 0 ? [hand, []] : [[], hand]))
}

function randomGuess(piles: readonly Pile[], random: () => number): Guess {
  const hands: [EngineCard[], EngineCard[]] = [[], []]
  for (const { cards, counts } of piles) {
    const hat = [...cards]
    for (const [side, hand] of hands.entries()) {
      for (let drawn = 0; drawn < (counts[side] ?? 0); drawn++) {
        const index = Math.floor(random() * hat.length)
        hand.push(...hat.splice(index, 1))
      }
    }
  }
  return hands
}

/** `count` guesses, or every possibility once only two of the opponent's cards are left. */
export function guessesAt(
  view: View,
  count: number,
  random: () => number,
): { guesses: Guess[]; areAll: boolean } {
  const piles = pilesOf(view)
  const unknownOf = (side: number): number => sumOf(piles, ({ counts }) => counts[side] ?? 0)
  const opponent = view.you === 1 ? 1 : 0
  if (unknownOf(1 - opponent) === 0 && unknownOf(opponent) <= 2) {
    return { guesses: shuffled(allGuesses(piles, opponent), random), areAll: true }
  }
  const guesses = Array.from({ length: count }, () => randomGuess(piles, random))
  return { guesses, areAll: false }
}

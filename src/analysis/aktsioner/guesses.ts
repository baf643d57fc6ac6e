/** What the cards that the mover cannot see may be. */

import { DECK } from '../../rules/aktsioner/deck.js'
import { FORMATS, type View } from '../../rules/aktsioner/model.js'
import { shuffled } from '../random.js'
import { cardNamed, type EngineCard } from './plays.js'

/** Each side's cards that are still to be guessed. */
export type Guess = readonly [first: readonly EngineCard[], second: readonly EngineCard[]]

interface Pile {
  readonly cards: readonly EngineCard[]
  /** How many of them each side holds. */
  readonly counts: readonly number[]
}

function pilesOf({ options, seats, hand, you }: View): Pile[] {
  const known = seats.map(({ played }, index) => [
    ...played,
    ...(index + 1 === you ? (hand ?? []) : []),
  ])
  return (['big', 'small'] as const).map((size) => {
    const left = known
      .flat()
      .reduce(
        (rest, name) => (rest.includes(name) ? rest.toSpliced(rest.indexOf(name), 1) : rest),
        DECK.pile(size),
      )
    return {
      cards: left.map(cardNamed),
      counts: known.map((own) => FORMATS[options.format][size] - DECK.countOfSize(own, size)),
    }
  })
}

export const unseenCardsOf = (view: View): EngineCard[] =>
  pilesOf(view).flatMap(({ cards }) => cards)

function subsets(cards: readonly EngineCard[], count: number): EngineCard[][] {
  if (count === 0) return [[]]
  return cards.flatMap((card, at) =>
    subsets(cards.slice(at + 1), count - 1).map((rest) => [card, ...rest]),
  )
}

/** `count` guesses, or every possibility once only two of the opponent's cards are left. */
export function guessesAt(
  view: View,
  count: number,
  random: () => number,
): { guesses: Guess[]; areAll: boolean } {
  const piles = pilesOf(view)
  const [own = 0, theirs = 0] = (view.you === 1 ? [0, 1] : [1, 0]).map((side) =>
    piles.reduce((sum, { counts }) => sum + (counts[side] ?? 0), 0),
  )
  if (own === 0 && theirs <= 2) {
    const [big = [], small = []] = piles.map(({ cards, counts }) =>
      subsets(cards, Math.max(...counts)),
    )
    const all = big.flatMap((one) =>
      small.map(
        (other): Guess => (view.you === 1 ? [[], [...one, ...other]] : [[...one, ...other], []]),
      ),
    )
    return { guesses: shuffled(all, random), areAll: true }
  }
  const guess = (): Guess => {
    const hands: [EngineCard[], EngineCard[]] = [[], []]
    for (const { cards, counts } of piles) {
      const hat = [...cards]
      for (const [side, hand] of hands.entries()) {
        for (let drawn = 0; drawn < (counts[side] ?? 0); drawn++)
          hand.push(...hat.splice(Math.floor(random() * hat.length), 1))
      }
    }
    return hands
  }
  return { guesses: Array.from({ length: count }, guess), areAll: false }
}

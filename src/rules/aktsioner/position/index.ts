/** Games of Aktsioner that start from a position. */
import { type Chance, shuffle } from '../../chance.js'
import type { Positions, Setup } from '../../ruleset.js'
import { atSeat } from '../../seat.js'
import { whyOut } from '../../seats-out.js'
import { type CardName, withoutCards } from '../../stocks/card.js'
import { sizesUnknown } from '../../stocks/hands.js'
import { DECK } from '../deck.js'
import { type Aktsioner, cardSetupOf, type State } from '../state.js'

function setupAt(state: State): Setup<Aktsioner> | null {
  const { options, round, mover, position, played, exits, orders } = state
  if (mover === null) return null
  const hands = state.hands.map((hand) => hand && DECK.inOrder(hand))
  const start = { round, mover, position, played, exits, orders }
  return { options, seatCount: hands.length, deal: { hands, start } }
}

function dealTheRest({ options, deal }: Setup<Aktsioner>, chance: Chance): Aktsioner['deal'] {
  const cards = cardSetupOf(options)
  const { played = deal.hands.map(() => []), exits = [] } = deal.start ?? {}
  const placed = [...played.flat(), ...deal.hands.flatMap((hand) => hand ?? [])]
  const whole = Object.keys(cards.hand).flatMap((size) => DECK.pile(size))
  let [rest] = shuffle(withoutCards(whole, placed), chance)
  const dealTo = (seat: number): CardName[] => {
    const sizes = Object.entries(sizesUnknown(cards, atSeat(played, seat)))
    const hand = sizes.flatMap(([size, count]) =>
      rest.filter((name) => DECK.named(name).size === size).slice(0, count),
    )
    rest = withoutCards(rest, hand)
    return DECK.inOrder(hand)
  }
  const hands = deal.hands.map((hand, index) =>
    hand || whyOut(exits, index + 1) ? hand : dealTo(index + 1),
  )
  return { ...deal, hands }
}

export const positions: Positions<Aktsioner> = {
  keys: {
    Position: ['позиция', 'turn', 'ход'],
    Prices: ['курсы', 'цены'],
    Shares: ['акции'],
    Cash: ['деньги', 'наличные'],
    Played: ['seen', 'сыграны', 'сыграно', 'вышли'],
    Out: ['выбыл', 'выбыли'],
    Order: ['остаток'],
  },
  isImpliedBy: ({ key, value }) => ['Prices', 'Shares'].includes(key) && /\d/.test(value),
  startOf: ({ deal }) => deal.start ?? null,
  setupAt,
  dealTheRest,
}

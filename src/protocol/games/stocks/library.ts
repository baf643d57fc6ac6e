/** What a game of Aktsioner or Broker can be found by. */
import { atSeat, seatsUpTo } from '../../../rules/seat.js'
import { type CardName, withoutCards } from '../../../rules/stocks/card.js'
import { capitalsIn, FLOOR } from '../../../rules/stocks/market.js'
import type { TurnConsequence } from '../../../rules/stocks/model.js'
import type { Happening, HeldCard, Library } from '../library.js'
import { consequencesOf, type StockGame, type StockTypes } from './style.js'

/** A winner who once had no more than this share of the leader's capital has come back. */
const FAR_BEHIND = 0.5

const turnsOf = ({ steps }: StockGame): TurnConsequence[] =>
  consequencesOf(steps).filter((consequence) => consequence.type === 'turn')

/** Only the ends of rounds count, since a capital often doubles in its owner's own turn. */
function isComeback(game: StockGame): boolean {
  const [winner, ...others] = game.result?.winners ?? []
  const isEarned = ['played-out', 'bankruptcy'].includes(game.result?.reason ?? '')
  if (!winner || others.length > 0 || !isEarned) return false
  const turns = turnsOf(game)
  const endsOfRounds = turns.filter(({ round }, at) => round < (turns[at + 1]?.round ?? 0))
  return endsOfRounds.some(({ position }) => {
    const capitals = capitalsIn(position)
    return atSeat(capitals, winner) <= FAR_BEHIND * Math.max(...capitals)
  })
}

function happeningsIn(game: StockGame): Happening[] {
  const turns = turnsOf(game)
  const found: [Happening, boolean][] = [
    ['zeroing', turns.some(({ shifts }) => shifts.some(({ target }) => target < FLOOR))],
    ['dividend', turns.some(({ effects }) => effects.some(({ kind }) => kind === 'dividend'))],
    ['bankruptcy', game.view.seats.some(({ out }) => out === 'bankrupt')],
    ['comeback', isComeback(game)],
  ]
  return found.flatMap(([happening, isFound]) => (isFound ? happening : []))
}

export const withoutColour = (name: CardName): string => name.slice(0, -1)

function cardsIn(game: StockGame): HeldCard[] {
  const turns = turnsOf(game)
  return seatsUpTo(game.setup.seatCount).flatMap((seat) => {
    const own = turns.filter((turn) => turn.seat === seat)
    const played = own.map(({ move }) => move.card)
    const unplayed = withoutCards(atSeat(game.setup.deal.hands, seat) ?? [], played)
    return [
      ...own.map(({ move, round }) => ({ seat, card: withoutColour(move.card), round })),
      ...unplayed.map((name) => ({ seat, card: withoutColour(name), round: null })),
    ]
  })
}

const knowsAllCards = ({ setup, view, result }: StockGame): boolean =>
  setup.deal.hands.every(Boolean) ||
  (result?.reason === 'played-out' && view.seats.every(({ out }) => !out))

export const stockLibrary: Library<StockTypes> = { happeningsIn, cardsIn, knowsAllCards }

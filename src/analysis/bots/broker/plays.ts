/** The ways to play Broker's cards, and a quick estimate of each. */
import { CARD_SETUP, SHARES_OF_A_STOCK } from '../../../rules/broker/constants.js'
import { bankOf, playsLastCard, type State } from '../../../rules/broker/state.js'
import { atSeat, type Seat } from '../../../rules/seat.js'
import {
  type CardName,
  changesOf,
  choicesFor,
  type PriceChange,
  raises,
} from '../../../rules/stocks/card.js'
import type { Colour } from '../../../rules/stocks/colour.js'
import { capitalOf, capitalsIn, FLOOR, targetOf } from '../../../rules/stocks/market.js'

export interface CardPlay {
  readonly card: CardName
  readonly choose: Colour[]
  readonly changes: readonly PriceChange[]
  /** Every card raises exactly one stock. */
  readonly rise: PriceChange
  /** The price at which such a rise is commonly played. */
  readonly usualPrice: number
  /** What it then gains on a share. */
  readonly usualGain: number
}

const USUAL_PRICE = { toDouble: 120, toAddTo: 60 }
const COMMON_RISE = 60
/** The weights of a card's usual gain and of the bargains left, as found against greedy players. */
const PATIENCE = 0.6
const CAUTION = 0.5
/** Added to capitals, so that the ratio of two small ones counts for little. */
export const CAPITAL_CUSHION = 50

function waysToPlay(name: CardName): CardPlay[] {
  const card = CARD_SETUP.deck.named(name)
  return choicesFor(card).flatMap((choose) => {
    const changes = changesOf(card, choose)
    return changes.filter(raises).map((rise) => {
      const usualPrice = rise.figure === 'x2' ? USUAL_PRICE.toDouble : USUAL_PRICE.toAddTo
      const usualGain = targetOf(usualPrice, rise.figure) - usualPrice
      return { card: name, choose, changes, rise, usualPrice, usualGain }
    })
  })
}

const ALL_CARDS = Object.keys(CARD_SETUP.hand).flatMap((size) => CARD_SETUP.deck.pile(size))
const PLAYS = new Map(ALL_CARDS.map((name) => [name, waysToPlay(name)]))

export function playsOf({ hands }: State, seat: Seat): CardPlay[] {
  const plays: CardPlay[] = []
  for (const name of new Set(atSeat(hands, seat))) plays.push(...(PLAYS.get(name) ?? []))
  return plays
}

/** What a holder gains on a share, dividend included. A sunk share is as good as lost. */
function gainOnShare(price: number, figure: string): number {
  const target = targetOf(price, figure)
  return target < FLOOR ? -price : target - price
}

/** By how much a common rise multiplies the money put into a stock at this price. */
const bargainAt = (price: number): number => 1 + COMMON_RISE / Math.max(FLOOR, price)

/**
 * Rates a play by the seat's capital against the others', if it goes all in on the rising stock.
 * `foresight` is from 0 to 1. With it, a card is spent only for more than its usual gain, and no
 * cheap stock is left for the next player.
 */
export function playRater(state: State, seat: Seat, foresight = 1): (play: CardPlay) => number {
  const { position } = state
  const { prices } = position
  const own = atSeat(position.seats, seat)
  const capital = capitalOf(own, prices)
  const othersCapital = capitalsIn(position).reduce((sum, each) => sum + each, -capital)
  const bank = bankOf(position)
  const mayBuy = !playsLastCard(state, seat)

  return ({ rise, changes, usualPrice, usualGain }) => {
    const price = prices[rise.colour]
    const onSale = mayBuy ? bank[rise.colour] : 0
    const shares = Math.min(Math.floor(capital / price), own.shares[rise.colour] + onSale)
    const gain = shares * gainOnShare(price, rise.figure)
    const usual =
      foresight * PATIENCE * Math.min(capital / usualPrice, SHARES_OF_A_STOCK) * usualGain
    let othersAfter = othersCapital
    let bargains = 1
    for (const { colour, figure } of changes) {
      bargains *= bargainAt(targetOf(prices[colour], figure)) / bargainAt(prices[colour])
      const heldByOthers = SHARES_OF_A_STOCK - bank[colour] - own.shares[colour]
      if (heldByOthers > 0) othersAfter += heldByOthers * gainOnShare(prices[colour], figure)
    }
    const ownRatio = (capital + gain + CAPITAL_CUSHION) / (capital + usual + CAPITAL_CUSHION)
    return ownRatio / (othersAfter + CAPITAL_CUSHION) / bargains ** (foresight * CAUTION)
  }
}

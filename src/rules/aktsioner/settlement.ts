/** What a card does to everyone's money and shares. */
import { atSeat, type Seat, seatsUpTo } from '../seat.js'
import type { PriceChange } from '../stocks/card.js'
import { COLOURS } from '../stocks/colour.js'
import { CEILING, FLOOR, pricesAfter, shiftOf, targetOf } from '../stocks/market.js'
import type { Effect, Holding, Position, Shift, TurnConsequence } from '../stocks/model.js'
import type { Order } from './model.js'

const FACTORS = [2, 3, 4, 5, 6, 7]

export interface Settlement {
  readonly position: Position
  readonly shifts: Shift[]
  readonly effects: Effect[]
}

export function settleCard(
  position: Position,
  mover: Seat,
  changes: readonly PriceChange[],
  compensated: boolean,
): Settlement {
  const shifts = changes.map((change) => shiftOf(position.prices, change))
  const cheapestBuyBackFirst = shifts
    .filter(({ target }) => target < FLOOR)
    .sort((a, b) => b.target - a.target || a.from - b.from)
  const effects: Effect[] = []

  const settleSeat = (seat: Seat): Holding => {
    const shares = { ...atSeat(position.seats, seat).shares }
    let { cash } = atSeat(position.seats, seat)
    const pay = (kind: 'compensation' | 'dividend', { colour }: Shift, perShare: number): void => {
      const sum = perShare * shares[colour]
      if (sum <= 0) return
      effects.push({ kind, seat, colour, perShare, sum })
      cash += sum
    }
    for (const shift of shifts) {
      pay('dividend', shift, shift.target - CEILING)
      if (seat === mover && compensated) pay('compensation', shift, shift.from - shift.to)
    }
    for (const { colour, target } of seat === mover ? [] : cheapestBuyBackFirst) {
      const held = shares[colour]
      const perShare = FLOOR - target
      const kept = Math.min(held, Math.floor(cash / perShare))
      if (held > 0)
        effects.push({ kind: 'buy-back', seat, colour, perShare, sum: kept * perShare, held, kept })
      shares[colour] = kept
      cash -= kept * perShare
    }
    return { shares, cash }
  }

  const prices = pricesAfter(position.prices, shifts)
  return {
    position: { prices, seats: seatsUpTo(position.seats.length).map(settleSeat) },
    shifts,
    effects,
  }
}

/** The calm variant: before the card acts, shares that it would zero are merged into dearer ones. */
export function consolidate(
  before: Position,
  changes: readonly PriceChange[],
  orders: readonly Order[],
): {
  position: Position
  effects: Effect[]
  consolidated: NonNullable<TurnConsequence['consolidated']>
} {
  const effects: Effect[] = []
  const consolidated: NonNullable<TurnConsequence['consolidated']> = []
  let position = before
  for (const colour of COLOURS) {
    const figure = changes.find((change) => change.colour === colour)?.figure
    const price = position.prices[colour]
    const factor =
      figure &&
      targetOf(price, figure) < FLOOR &&
      FACTORS.find((each) => targetOf(price * each, figure) >= FLOOR)
    if (!factor) continue
    const seats = position.seats.map(({ shares, cash }, index) => {
      const held = shares[colour]
      const over = held % factor
      const topUp = (factor - over) * price
      const topsUp = over > 0 && orders[index] === 'top-up' && cash >= topUp
      const kept = Math.floor(held / factor) + Number(topsUp)
      const sum = topsUp ? -topUp : over * price
      if (held > 0)
        effects.push({
          kind: 'consolidation',
          seat: index + 1,
          colour,
          perShare: price,
          sum,
          held,
          kept,
          factor,
        })
      return { shares: { ...shares, [colour]: kept }, cash: cash + sum }
    })
    position = { prices: { ...position.prices, [colour]: price * factor }, seats }
    consolidated.push({ colour, factor })
  }
  return { position, effects, consolidated }
}

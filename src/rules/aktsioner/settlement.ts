/** What a card does to everyone's money and shares. */
import { atSeat, type Seat, seatsUpTo } from '../seat.js'
import type { PriceChange } from '../stocks/card.js'
import { CEILING, FLOOR, pricesAfter, shiftOf } from '../stocks/market.js'
import type { Effect, Holding, Position, Shift } from '../stocks/model.js'

export interface Settlement {
  readonly position: Position
  readonly shifts: Shift[]
  readonly effects: Effect[]
}

export function settleCard(
  position: Position,
  mover: Seat,
  changes: readonly PriceChange[],
  isCompensated: boolean,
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
      if (seat === mover && isCompensated) pay('compensation', shift, shift.from - shift.to)
    }
    // The mover's own shares are never zeroed.
    if (seat === mover) return { shares, cash }
    for (const { colour, target } of cheapestBuyBackFirst) {
      const held = shares[colour]
      const perShare = FLOOR - target
      const kept = Math.min(held, Math.floor(cash / perShare))
      const sum = kept * perShare
      if (held > 0) effects.push({ kind: 'buy-back', seat, colour, perShare, sum, held, kept })
      shares[colour] = kept
      cash -= sum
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

/** The calm variant: before a card acts, shares that it would zero are merged into dearer ones. */
import type { Figure, PriceChange } from '../stocks/card.js'
import { COLOURS } from '../stocks/colour.js'
import { FLOOR, targetOf } from '../stocks/market.js'
import type { Effect, Position, TurnConsequence } from '../stocks/model.js'
import type { Order } from './model.js'

const FACTORS = [2, 3, 4, 5, 6, 7]

export interface Consolidation {
  readonly position: Position
  readonly effects: Effect[]
  readonly consolidated: NonNullable<TurnConsequence['consolidated']>
}

/** How many shares must become one for the price to stay off the floor, if any must. */
function factorFor(price: number, figure: Figure): number | undefined {
  if (targetOf(price, figure) >= FLOOR) return undefined
  return FACTORS.find((factor) => targetOf(price * factor, figure) >= FLOOR)
}

export function consolidate(
  before: Position,
  changes: readonly PriceChange[],
  orders: readonly Order[],
): Consolidation {
  const effects: Effect[] = []
  const consolidated: Consolidation['consolidated'] = []
  let position = before
  for (const colour of COLOURS) {
    const change = changes.find((each) => each.colour === colour)
    const price = position.prices[colour]
    const factor = change && factorFor(price, change.figure)
    if (!factor) continue
    const seats = position.seats.map(({ shares, cash }, index) => {
      const held = shares[colour]
      const leftOver = held % factor
      const topUp = (factor - leftOver) * price
      const topsUp = leftOver > 0 && orders[index] === 'top-up' && cash >= topUp
      const kept = Math.floor(held / factor) + Number(topsUp)
      const sum = topsUp ? -topUp : leftOver * price
      const payment = { seat: index + 1, colour, perShare: price, sum }
      if (held > 0) effects.push({ kind: 'consolidation', ...payment, held, kept, factor })
      return { shares: { ...shares, [colour]: kept }, cash: cash + sum }
    })
    position = { prices: { ...position.prices, [colour]: price * factor }, seats }
    consolidated.push({ colour, factor })
  }
  return { position, effects, consolidated }
}

/** Prices, and trades with the bank. */
import { type Outcome, ok, refuse } from '../../support/outcome.js'
import { type Seat, seatsUpTo } from '../seat.js'
import type { Figure, PriceChange } from './card.js'
import { type ByColour, byColour, COLOURS, sumOver } from './colour.js'
import type { Holding, Position, Prices, Shift, Trade } from './model.js'

export const FLOOR = 10
export const CEILING = 250
const OPENING_PRICE = 100
/** Keeps every sum an exact JavaScript integer. */
export const HOLDING_LIMIT = 1_000_000_000

export const NO_LOCK: ByColour = byColour(() => 0)

export const openingPosition = (seatCount: number, shares: number, cash: number): Position => ({
  prices: byColour(() => OPENING_PRICE),
  seats: seatsUpTo(seatCount).map(() => ({ shares: byColour(() => shares), cash })),
})

export const capitalOf = ({ shares, cash }: Holding, prices: Prices): number =>
  cash + sumOver((colour) => shares[colour] * prices[colour])

export const capitalsIn = ({ seats, prices }: Position): number[] =>
  seats.map((holding) => capitalOf(holding, prices))

export const withHolding = (position: Position, seat: Seat, holding: Holding): Position => ({
  prices: position.prices,
  seats: position.seats.with(seat - 1, holding),
})

export const isEmptyTrade = (trade: Trade): boolean => COLOURS.every((colour) => !trade[colour])

/** A trade with its zeros left out. */
export function withoutZeros(trade: Trade): Trade {
  return Object.fromEntries(
    COLOURS.filter((colour) => trade[colour]).map((colour) => [colour, trade[colour]]),
  )
}

export const boughtIn = (trade: Trade): ByColour =>
  byColour((colour) => Math.max(0, trade[colour] ?? 0))

export type Stage = 'before' | 'after'

export function makeTrade(
  holding: Holding,
  prices: Prices,
  trade: Trade,
  lock: ByColour,
  stage: Stage,
): Outcome<Holding> {
  const shares = byColour((colour) => holding.shares[colour] + (trade[colour] ?? 0))
  for (const colour of COLOURS) {
    const held = holding.shares[colour]
    const figures = {
      stage,
      colour,
      held,
      wanted: shares[colour],
      sold: held - shares[colour],
      locked: lock[colour],
    }
    if (shares[colour] < 0)
      return refuse('not-enough-shares', 'stocks.refusal.not-enough-shares', figures)
    if (shares[colour] < lock[colour])
      return refuse('shares-locked', 'stocks.refusal.shares-locked', figures)
    if (shares[colour] > HOLDING_LIMIT) {
      return refuse('holding-limit', 'stocks.refusal.holding-limit', {
        ...figures,
        limit: HOLDING_LIMIT,
      })
    }
  }
  const bought = boughtIn(trade)
  const cost = sumOver((colour) => bought[colour] * prices[colour])
  const cash = holding.cash - sumOver((colour) => (trade[colour] ?? 0) * prices[colour])
  if (cash >= 0) return ok({ shares, cash })
  const [colour = 'blue', ...others] = COLOURS.filter((each) => bought[each] > 0)
  const figures = {
    stage,
    colour,
    count: bought[colour],
    price: prices[colour],
    cost,
    funds: cost + cash,
    short: -cash,
  }
  return refuse(
    'not-enough-cash',
    `stocks.refusal.not-enough-cash${others.length > 0 ? '-for-several' : ''}`,
    figures,
  )
}

export function targetOf(price: number, figure: Figure): number {
  if (figure === 'x2') return price * 2
  if (figure === ':2') return price === FLOOR ? FLOOR / 2 : Math.ceil(price / 20) * 10
  return price + Number(figure)
}

export function shiftOf(prices: Prices, { colour, figure }: PriceChange): Shift {
  const target = targetOf(prices[colour], figure)
  return {
    colour,
    figure,
    from: prices[colour],
    target,
    to: Math.min(CEILING, Math.max(FLOOR, target)),
  }
}

export const pricesAfter = (prices: Prices, shifts: readonly Shift[]): Prices =>
  byColour((colour) => shifts.find((shift) => shift.colour === colour)?.to ?? prices[colour])

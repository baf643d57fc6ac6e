/** Prices, and trades with the bank. */
import { type Outcome, ok, type Refused, refuse } from '../../support/outcome.js'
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
  const traded = COLOURS.filter((colour) => trade[colour])
  return Object.fromEntries(traded.map((colour) => [colour, trade[colour]]))
}

export const boughtIn = (trade: Trade): ByColour =>
  byColour((colour) => Math.max(0, trade[colour] ?? 0))

/** Which of a turn's two trades: the one before the card, or the one after it. */
export type Stage = 'before' | 'after'

function whyCannotHoldShares(
  before: ByColour,
  after: ByColour,
  lock: ByColour,
  stage: Stage,
): Refused | null {
  for (const colour of COLOURS) {
    const held = before[colour]
    const wanted = after[colour]
    const locked = lock[colour]
    const figures = { stage, colour, held, wanted, sold: held - wanted, locked }
    if (wanted < 0) return refuse('not-enough-shares', 'stocks.refusal.not-enough-shares', figures)
    if (wanted < locked) return refuse('shares-locked', 'stocks.refusal.shares-locked', figures)
    if (wanted > HOLDING_LIMIT) {
      const withLimit = { ...figures, limit: HOLDING_LIMIT }
      return refuse('holding-limit', 'stocks.refusal.holding-limit', withLimit)
    }
  }
  return null
}

function notEnoughCash(trade: Trade, prices: Prices, short: number, stage: Stage): Refused {
  const bought = boughtIn(trade)
  const cost = sumOver((colour) => bought[colour] * prices[colour])
  const [colour = 'blue', ...others] = COLOURS.filter((each) => bought[each] > 0)
  const sentence = others.length > 0 ? 'not-enough-cash-for-several' : 'not-enough-cash'
  return refuse('not-enough-cash', `stocks.refusal.${sentence}`, {
    stage,
    colour,
    count: bought[colour],
    price: prices[colour],
    cost,
    funds: cost - short,
    short,
  })
}

/** `lock` is how many shares of each colour the trade must leave unsold. */
export function makeTrade(
  holding: Holding,
  prices: Prices,
  trade: Trade,
  lock: ByColour,
  stage: Stage,
): Outcome<Holding> {
  const shares = byColour((colour) => holding.shares[colour] + (trade[colour] ?? 0))
  const refused = whyCannotHoldShares(holding.shares, shares, lock, stage)
  if (refused) return refused
  const cash = holding.cash - sumOver((colour) => (trade[colour] ?? 0) * prices[colour])
  return cash >= 0 ? ok({ shares, cash }) : notEnoughCash(trade, prices, -cash, stage)
}

/** Where a figure would take a price if there were no floor and no ceiling. */
export function targetOf(price: number, figure: Figure): number {
  if (figure === 'x2') return price * 2
  // Half a price is rounded up to tens, but the lowest price must still fall through the floor.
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

/** Prices, trades with the bank, and what a card does to everyone's money. */
import { type Outcome, ok, refuse } from '../outcome.js'
import { atSeat, type Seat, seatsUpTo } from '../seat.js'
import type { Figure, PriceChange } from './card.js'
import { type ByColour, byColour, COLOURS, sumOver } from './colour.js'
import type { Effect, Holding, Position, Prices, Shift, Trade } from './model.js'

export const FLOOR = 10
export const CEILING = 250
export const OPENING_PRICE = 100
/** Keeps every sum an exact JavaScript integer. */
export const HOLDING_LIMIT = 1_000_000_000

export const NO_LOCK: ByColour = byColour(() => 0)

export const openingPosition = (seatCount: number): Position => ({
  prices: byColour(() => OPENING_PRICE),
  seats: seatsUpTo(seatCount).map(() => ({ shares: byColour(() => 1), cash: 0 })),
})

export const capitalOf = ({ shares, cash }: Holding, prices: Prices): number =>
  cash + sumOver((colour) => shares[colour] * prices[colour])

export const capitalsIn = ({ seats, prices }: Position): number[] => seats.map((holding) => capitalOf(holding, prices))

export const isBroke = ({ shares, cash }: Holding, prices: Prices): boolean =>
  COLOURS.every((colour) => shares[colour] === 0 && cash < prices[colour])

export const withHolding = (position: Position, seat: Seat, holding: Holding): Position => ({
  prices: position.prices,
  seats: position.seats.with(seat - 1, holding),
})

export const isEmptyTrade = (trade: Trade): boolean => COLOURS.every((colour) => !trade[colour])

/** A trade with its zeros left out. */
export function tidyTrade(trade: Trade): Trade {
  return Object.fromEntries(COLOURS.filter((colour) => trade[colour]).map((colour) => [colour, trade[colour]]))
}

export const boughtIn = (trade: Trade): ByColour => byColour((colour) => Math.max(0, trade[colour] ?? 0))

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
    const figures = { stage, colour, held, wanted: shares[colour], sold: held - shares[colour], locked: lock[colour] }
    if (shares[colour] < 0) return refuse('not-enough-shares', 'aktsioner.refusal.not-enough-shares', figures)
    if (shares[colour] < lock[colour]) return refuse('shares-locked', 'aktsioner.refusal.shares-locked', figures)
    if (shares[colour] > HOLDING_LIMIT) {
      return refuse('holding-limit', 'aktsioner.refusal.holding-limit', { ...figures, limit: HOLDING_LIMIT })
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
    `aktsioner.refusal.not-enough-cash${others.length > 0 ? '-for-several' : ''}`,
    figures,
  )
}

function targetOf(price: number, figure: Figure): number {
  if (figure === 'x2') return price * 2
  if (figure === ':2') return price === FLOOR ? FLOOR / 2 : Math.ceil(price / 20) * 10
  return price + Number(figure)
}

function shiftOf(prices: Prices, { colour, figure }: PriceChange): Shift {
  const target = targetOf(prices[colour], figure)
  return { colour, figure, from: prices[colour], target, to: Math.min(CEILING, Math.max(FLOOR, target)) }
}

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
      if (held > 0) effects.push({ kind: 'buy-back', seat, colour, perShare, sum: kept * perShare, held, kept })
      shares[colour] = kept
      cash -= kept * perShare
    }
    return { shares, cash }
  }

  const prices = byColour((colour) => shifts.find((shift) => shift.colour === colour)?.to ?? position.prices[colour])
  return { position: { prices, seats: seatsUpTo(position.seats.length).map(settleSeat) }, shifts, effects }
}

/** Broker's limits on a trade: the bank's stock, and what a card forbids. */
import { type Outcome, ok, refuse } from '../../support/outcome.js'
import { atSeat, type Seat } from '../seat.js'
import { raises } from '../stocks/card.js'
import { type ByColour, byColour, COLOURS, type Colour } from '../stocks/colour.js'
import { makeTrade, NO_LOCK, type Stage, withHolding } from '../stocks/market.js'
import type { Position, Shift, Trade } from '../stocks/model.js'
import { bankOf, playsLastCard, type State } from './state.js'

/** What the mover may not do in one trade. */
export interface Bans {
  readonly selling: readonly Colour[]
  readonly buying: readonly Colour[]
  readonly isLastCard: boolean
}

export const firstBans = (state: State, seat: Seat): Bans => ({
  selling: [],
  buying: [],
  isLastCard: playsLastCard(state, seat),
})

/** What was bought before a rise may not be sold, and what was sold before a fall not bought. */
export function secondBans(
  state: State,
  seat: Seat,
  before: Trade,
  shifts: readonly Shift[],
): Bans {
  const coloursWhere = (holds: (shift: Shift, traded: number) => boolean): Colour[] =>
    shifts.filter((shift) => holds(shift, before[shift.colour] ?? 0)).map(({ colour }) => colour)
  return {
    selling: coloursWhere((shift, traded) => traded > 0 && raises(shift)),
    buying: coloursWhere((shift, traded) => traded < 0 && !raises(shift)),
    isLastCard: playsLastCard(state, seat),
  }
}

/** The least and the most of each stock that a trade can leave. */
export function boundsOf(
  position: Position,
  seat: Seat,
  { selling, buying, isLastCard }: Bans,
): { least: ByColour; most: ByColour } {
  const { shares } = atSeat(position.seats, seat)
  const bank = bankOf(position)
  const onSale = (colour: Colour): number =>
    isLastCard || buying.includes(colour) ? 0 : bank[colour]
  return {
    least: byColour((colour) => (selling.includes(colour) ? shares[colour] : 0)),
    most: byColour((colour) => shares[colour] + onSale(colour)),
  }
}

export function tradeWithBank(
  position: Position,
  seat: Seat,
  wanted: Trade,
  bans: Bans,
  stage: Stage,
): Outcome<Position> {
  const holding = atSeat(position.seats, seat)
  const bank = bankOf(position)
  for (const colour of COLOURS) {
    const count = wanted[colour] ?? 0
    const figures = { stage, colour, count, bank: bank[colour], held: holding.shares[colour] }
    if (count < 0 && bans.selling.includes(colour)) {
      return refuse('shares-locked', 'broker.refusal.shares-locked', figures)
    }
    if (count > 0 && bans.isLastCard) {
      return refuse('no-buying-on-last-card', 'broker.refusal.no-buying-on-last-card')
    }
    if (count > 0 && bans.buying.includes(colour)) {
      return refuse('repurchase-barred', 'broker.refusal.repurchase-barred', figures)
    }
    if (count > bank[colour]) return refuse('bank-short', 'broker.refusal.bank-short', figures)
  }
  const traded = makeTrade(holding, position.prices, wanted, NO_LOCK, stage)
  return traded.ok ? ok(withHolding(position, seat, traded.value)) : traded
}

/** The state of a game in play, the passing of the turn, and what each reader may see. */

import type { Setup, Transition, Withdrawal } from '../ruleset.js'
import { atSeat, type Reader, type Seat } from '../seat.js'
import { type OutReason, oneIsLeft, whyOut } from '../seats-out.js'
import { COLOURS } from '../stocks/colour.js'
import type { CardSetup } from '../stocks/hands.js'
import { openingPosition } from '../stocks/market.js'
import type { Deal, Holding, Position, Prices, TableStart } from '../stocks/model.js'
import { openingTable, putOut, type Table, tableFromView, tableView } from '../stocks/table.js'
import { FORMATS, handSizeOf } from './constants.js'
import { DECK } from './deck.js'
import type { Consequence, Move, Options, Order, View } from './model.js'

export interface State extends Table {
  readonly options: Options
  readonly orders: readonly Order[]
}

export interface Start extends TableStart {
  readonly orders: readonly Order[]
}

export interface Aktsioner {
  options: Options
  deal: Deal & { readonly start?: Start }
  state: State
  move: Move
  view: View
  consequence: Consequence
}

export type Progress = Transition<Aktsioner>

export const cardSetupOf = (options: Pick<Options, 'format'>): CardSetup => ({
  deck: DECK,
  hand: handSizeOf(options),
})

export const startingPosition = (seatCount: number): Position => openingPosition(seatCount, 1, 0)

export function openingState({ options, seatCount, deal }: Setup<Aktsioner>): State {
  return {
    ...openingTable(startingPosition(seatCount), deal),
    options,
    orders: deal.hands.map(() => 'cash'),
    ...deal.start,
  }
}

export const isLastRound = ({ round, options }: Pick<State, 'round' | 'options'>): boolean =>
  round === FORMATS[options.format].rounds

export const isBroke = ({ shares, cash }: Holding, prices: Prices): boolean =>
  COLOURS.every((colour) => shares[colour] === 0 && cash < prices[colour])

const isOver = ({ exits, hands }: State): boolean => oneIsLeft(exits, hands.length)

function withSeatOut({ state, consequences }: Progress, seat: Seat, why: OutReason): Progress {
  const [next, consequence] = putOut(state, seat, why)
  return { state: next, consequences: [...consequences, consequence] }
}

/** Hands the turn on, past seats that are out and those that now turn out to be bankrupt. */
export function passTurn({ state, consequences }: Progress, from: Seat): Progress {
  const roundEnds = from === state.position.seats.length
  if (isOver(state) || (roundEnds && isLastRound(state))) {
    return { state: { ...state, mover: null }, consequences }
  }
  const mover = roundEnds ? 1 : from + 1
  const next = {
    state: { ...state, mover, round: roundEnds ? state.round + 1 : state.round },
    consequences,
  }
  if (whyOut(state.exits, mover)) return passTurn(next, mover)
  const { seats, prices } = state.position
  const isBankrupt = !state.options.avoidZeroing && isBroke(atSeat(seats, mover), prices)
  return isBankrupt ? passTurn(withSeatOut(next, mover, 'bankrupt'), mover) : next
}

export function withdraw(state: State, seat: Seat, why: Withdrawal): Progress {
  const next = withSeatOut({ state, consequences: [] }, seat, why)
  return state.mover === seat || isOver(next.state) ? passTurn(next, seat) : next
}

export function viewOf(state: State, reader: Reader): View {
  const { options, orders } = state
  return {
    options,
    ...tableView(state, FORMATS[options.format].rounds, reader),
    ...(options.avoidZeroing && { orders: [...orders] }),
  }
}

export const stateFromView = (view: View): State & { mover: Seat } => ({
  ...tableFromView(view),
  options: view.options,
  orders: view.orders ?? view.seats.map(() => 'cash'),
})

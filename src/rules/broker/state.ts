/** The state of a game in play, the passing of the turn, and what each reader may see. */

import type { Transition } from '../ruleset.js'
import type { Reader, Seat } from '../seat.js'
import { oneIsLeft, seatsStillIn } from '../seats-out.js'
import { type ByColour, byColour, type Colour } from '../stocks/colour.js'
import { openingPosition } from '../stocks/market.js'
import type { Deal, Position } from '../stocks/model.js'
import { type Table, tableFromView, tableView } from '../stocks/table.js'
import { OPENING_CASH, ROUNDS, SHARES_OF_A_STOCK } from './constants.js'
import type { Consequence, Keep, Move, Options, View } from './model.js'

/** Asked of holders after a turn that sinks stocks. The mover stays until all have answered. */
export interface Question {
  readonly colours: readonly Colour[]
  readonly waiting: readonly Seat[]
  /** No other seat sees these until the last is in. */
  readonly answers: readonly { readonly seat: Seat; readonly keep: Keep }[]
}

export interface State extends Table {
  readonly question: Question | null
}

export interface Broker {
  options: Options
  deal: Deal
  state: State
  move: Move
  view: View
  consequence: Consequence
}

export type Progress = Transition<Broker>

export const startingPosition = (seatCount: number): Position =>
  openingPosition(seatCount, 0, OPENING_CASH)

export const bankOf = ({ seats }: Position): ByColour =>
  byColour((colour) => seats.reduce((left, { shares }) => left - shares[colour], SHARES_OF_A_STOCK))

export const seatsInPlay = ({ exits, hands }: Table): Seat[] => seatsStillIn(exits, hands.length)

export const playsLastCard = (table: Table, seat: Seat): boolean =>
  table.round === ROUNDS && seatsInPlay(table).at(-1) === seat

export function passTurn(state: State, from: Seat): State {
  const stillIn = seatsInPlay(state)
  const next = stillIn.find((seat) => seat > from)
  if (oneIsLeft(state.exits, state.hands.length) || (!next && state.round === ROUNDS)) {
    return { ...state, question: null, mover: null }
  }
  return {
    ...state,
    question: null,
    mover: next ?? stillIn[0] ?? null,
    round: next ? state.round : state.round + 1,
  }
}

export function viewOf(state: State, reader: Reader): View {
  const { question, mover, position } = state
  return {
    options: {},
    ...tableView(state, ROUNDS, reader),
    bank: bankOf(position),
    question:
      question && mover
        ? { mover, colours: [...question.colours], seats: [...question.waiting] }
        : null,
  }
}

export function stateFromView(view: View): State & { mover: Seat } {
  const { question } = view
  return {
    ...tableFromView(view),
    question: question && { colours: question.colours, waiting: question.seats, answers: [] },
  }
}

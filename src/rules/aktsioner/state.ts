/** The whole truth about a game in play, the passing of the turn, and what each reader may see of it. */
import type { EndReason, Setup, Standing, Withdrawal } from '../ruleset.js'
import { atSeat, type Reader, type Seat, seatsUpTo } from '../seat.js'
import type { CardName } from './card.js'
import { byColour } from './colour.js'
import { capitalOf, capitalsIn, isBroke, openingPosition, withHolding } from './market.js'
import {
  type Deal,
  type Event,
  type Exit,
  FORMATS,
  type Move,
  type Options,
  type Position,
  type View,
} from './model.js'

export interface State {
  readonly options: Options
  readonly round: number
  /** `null` once the game is over. */
  readonly mover: Seat | null
  readonly position: Position
  /** Unplayed cards by seat; `null` where they are not known. */
  readonly hands: Deal['hands']
  readonly played: readonly (readonly CardName[])[]
  /** In the order in which the seats went out. */
  readonly exits: readonly { readonly seat: Seat; readonly why: Exit }[]
}

export interface Aktsioner {
  options: Options
  deal: Deal
  state: State
  move: Move
  view: View
  event: Event
}

export interface Progress {
  readonly state: State
  readonly events: readonly Event[]
}

export function openingState({ options, seatCount, deal }: Setup<Aktsioner>): State {
  const played = seatsUpTo(seatCount).map(() => [])
  return { options, round: 1, mover: 1, position: openingPosition(seatCount), hands: deal.hands, played, exits: [] }
}

export const isLastRound = ({ round, options }: Pick<State, 'round' | 'options'>): boolean =>
  round === FORMATS[options.format].rounds

const exitOf = (state: State, seat: Seat): Exit | null => state.exits.find((exit) => exit.seat === seat)?.why ?? null

const oneIsLeft = (state: State): boolean => state.position.seats.length - state.exits.length <= 1

function putOut({ state, events }: Progress, seat: Seat, why: Exit): Progress {
  const { cash } = atSeat(state.position.seats, seat)
  const position = withHolding(state.position, seat, { shares: byColour(() => 0), cash })
  return {
    state: { ...state, position, exits: [...state.exits, { seat, why }] },
    events: [...events, { type: 'out', round: state.round, seat, why, position }],
  }
}

/** Hands the turn on from a seat, past those who are out and those who now turn out to be bankrupt. */
export function passTurn({ state, events }: Progress, from: Seat): Progress {
  const roundEnds = from === state.position.seats.length
  if (oneIsLeft(state) || (roundEnds && isLastRound(state))) return { state: { ...state, mover: null }, events }
  const mover = roundEnds ? 1 : from + 1
  const next = { state: { ...state, mover, round: roundEnds ? state.round + 1 : state.round }, events }
  if (exitOf(state, mover)) return passTurn(next, mover)
  const { seats, prices } = state.position
  return isBroke(atSeat(seats, mover), prices) ? passTurn(putOut(next, mover, 'bankrupt'), mover) : next
}

export function withdraw(state: State, seat: Seat, why: Withdrawal): Progress {
  const next = putOut({ state, events: [] }, seat, why)
  return state.mover === seat || oneIsLeft(next.state) ? passTurn(next, seat) : next
}

export function standingsIn(state: State): Standing[] {
  return capitalsIn(state.position).map((score, index) => ({
    score,
    outOrder: state.exits.findIndex(({ seat }) => seat === index + 1) + 1 || null,
  }))
}

const END_BY_EXIT: Record<Exit, EndReason> = { bankrupt: 'bankruptcy', resign: 'resignation', timeout: 'timeout' }

export function endingOf(state: State): EndReason | null {
  if (state.mover !== null) return null
  const lastExit = state.exits.at(-1)
  return lastExit && oneIsLeft(state) ? END_BY_EXIT[lastExit.why] : 'played-out'
}

export function viewOf(state: State, reader: Reader): View {
  const { prices, seats } = state.position
  const hand = reader === null ? null : atSeat(state.hands, reader)
  return {
    options: state.options,
    round: state.round,
    rounds: FORMATS[state.options.format].rounds,
    prices,
    seats: seats.map((holding, index) => ({
      shares: holding.shares,
      cash: holding.cash,
      capital: capitalOf(holding, prices),
      played: [...atSeat(state.played, index + 1)],
      out: exitOf(state, index + 1),
    })),
    you: reader,
    hand: hand && [...hand],
  }
}

/** The game as its mover knows it: the other hands are unknown. */
export function stateBehind(view: View): State & { mover: Seat } {
  if (view.you === null) throw new Error('An onlooker has no moves')
  return {
    options: view.options,
    round: view.round,
    mover: view.you,
    position: { prices: view.prices, seats: view.seats.map(({ shares, cash }) => ({ shares, cash })) },
    hands: view.seats.map((_, index) => (index + 1 === view.you ? view.hand : null)),
    played: view.seats.map(({ played }) => played),
    exits: view.seats.flatMap(({ out }, index) => (out ? [{ seat: index + 1, why: out }] : [])),
  }
}

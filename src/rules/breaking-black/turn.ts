/** The order of play: opening turns, then each corporation's turn with its managers after it. */

import { type Outcome, ok, refuse } from '../../support/outcome.js'
import type { Setup, Transition, Withdrawal } from '../ruleset.js'
import { atSeat, type Seat, seatsUpTo } from '../seat.js'
import { oneIsLeft, whyOut } from '../seats-out.js'
import { takeAction } from './actions.js'
import { FACTORY_PRICE, FOUNDING, OPENING_CASH } from './constants.js'
import {
  costOfShares,
  findCorporation,
  seatsAfter,
  settle,
  unsoldOf,
  worthOf,
} from './corporation.js'
import type { Ledger } from './ledger.js'
import type { BreakingBlack, Corporation, Market, Move, RunnerChange, State } from './model.js'

type Progress = Transition<BreakingBlack>

export function openingState({ options, seatCount }: Setup<BreakingBlack>): State {
  const seats = seatsUpTo(seatCount)
  const market = {
    cash: seats.map(() => OPENING_CASH),
    corporations: [],
    founded: 0,
    reached: false,
  }
  return {
    options,
    round: 0,
    phase: 'opening',
    mover: 1,
    corporation: null,
    queue: [],
    managers: [],
    passUntil: seats.map(() => null),
    exits: [],
    market,
  }
}

const finish = (state: State): State => ({
  ...state,
  phase: 'over',
  mover: null,
  corporation: null,
  queue: [],
  managers: [],
})

/**
 * The corporations that move in a round. Those too poor for a factory would let a player make a
 * round as long as they like, so each runner gets at most one turn from them.
 */
function queueOf({ corporations }: Market): string[] {
  const isActive = (corporation: Corporation): boolean => worthOf(corporation) >= FACTORY_PRICE
  const takesTurn = (corporation: Corporation): boolean => {
    const own = corporations.filter(({ runner }) => runner === corporation.runner)
    return isActive(corporation) || (!own.some(isActive) && own[0] === corporation)
  }
  return corporations.filter(takesTurn).map(({ name }) => name)
}

function nextCorporation(state: State): State {
  const { market, round, options } = state
  if (market.reached || market.corporations.length === 0) return finish(state)
  const [name, ...queue] = state.queue.filter((each) => findCorporation(market, each))
  const corporation = findCorporation(market, name)
  if (corporation) {
    return {
      ...state,
      phase: 'corporation',
      mover: corporation.runner,
      corporation: corporation.name,
      queue,
      managers: [],
    }
  }
  if (round === options.maxRounds) return finish(state)
  const passUntil = state.passUntil.map((until) => (until && until > round + 1 ? until : null))
  return nextCorporation({ ...state, round: round + 1, passUntil, queue: queueOf(market) })
}

function hasAnAction({ cash, corporations }: Market, seat: Seat): boolean {
  const own = atSeat(cash, seat)
  const canSell = (each: Corporation): boolean => atSeat(each.shares, seat) > 0
  const canInvest = (each: Corporation): boolean =>
    unsoldOf(each) > 0 && costOfShares(each, 1) <= own
  return own >= FOUNDING.price || corporations.some(canSell) || corporations.some(canInvest)
}

function nextManager(state: State): State {
  const [mover, ...managers] = state.managers
  if (!mover) return nextCorporation(state)
  const isAsked =
    !whyOut(state.exits, mover) &&
    !atSeat(state.passUntil, mover) &&
    hasAnAction(state.market, mover)
  return isAsked
    ? { ...state, phase: 'manager', mover, managers }
    : nextManager({ ...state, managers })
}

/** Goes on from the seat that has just acted, or has left when it was to act. */
function passOn(state: State, seat: Seat): State {
  const { phase, market, exits } = state
  if (phase === 'manager') return nextManager(state)
  const others = seatsAfter(seat, market.cash.length).filter(
    (other) => other !== seat && !whyOut(exits, other),
  )
  if (phase === 'corporation') {
    const runners = market.corporations.map(({ runner }) => runner)
    const managers = others.filter((other) => !runners.includes(other))
    return nextManager({ ...state, managers })
  }
  const mover = others.find((other) => other > seat)
  return mover && !market.reached ? { ...state, mover } : nextCorporation(state)
}

function changesBetween(before: Market, after: Market): RunnerChange[] {
  return before.corporations.flatMap(({ name, runner: earlier }) => {
    const runner = findCorporation(after, name)?.runner ?? null
    return runner === earlier ? [] : [{ corporation: name, runner }]
  })
}

/** The corporation that the mover is running now; `null` in an opening turn or a manager's. */
export const corporationBeingRun = ({ phase, corporation }: State): string | null =>
  phase === 'corporation' ? corporation : null

export const openLedger = (state: State, seat: Seat): Ledger => ({
  market: state.market,
  seat,
  running: corporationBeingRun(state),
  results: [],
})

export function playTurn(state: State, seat: Seat, move: Move): Outcome<Progress> {
  const { round, options } = state
  let ledger = openLedger(state, seat)
  for (const action of move.actions) {
    const next = takeAction(ledger, action)
    if (!next.ok) return next
    ledger = next.value
  }
  const until = move.passUntil
  if (until !== undefined && (until <= round || until > options.maxRounds + 1)) {
    return refuse('bad-round', 'breaking-black.refusal.bad-round', {
      from: round + 1,
      to: options.maxRounds + 1,
    })
  }
  const { market, running, results } = ledger
  const passUntil = until ? state.passUntil.with(seat - 1, until) : state.passUntil
  const consequence = {
    type: 'turn' as const,
    round,
    seat,
    corporation: running,
    move,
    deeds: [...results],
    changes: changesBetween(state.market, market),
    market,
  }
  return ok({ state: passOn({ ...state, market, passUntil }, seat), consequences: [consequence] })
}

export function withdraw(state: State, seat: Seat, why: Withdrawal): Progress {
  const corporations = state.market.corporations.map((corporation) => ({
    ...corporation,
    shares: corporation.shares.with(seat - 1, 0),
  }))
  const market = settle({ ...state.market, corporations })
  const next = { ...state, market, exits: [...state.exits, { seat, why }] }
  const consequences = [
    {
      type: 'out' as const,
      round: state.round,
      seat,
      why,
      changes: changesBetween(state.market, market),
      market,
    },
  ]
  if (oneIsLeft(next.exits, market.cash.length)) return { state: finish(next), consequences }
  if (state.mover !== seat) return { state: next, consequences }
  // A corporation does not lose its turn when its runner leaves.
  const newRunner = findCorporation(market, corporationBeingRun(state))?.runner
  return { state: newRunner ? { ...next, mover: newRunner } : passOn(next, seat), consequences }
}

export function resume(state: State, seat: Seat): Outcome<Progress> {
  const { round, market, passUntil } = state
  if (!atSeat(passUntil, seat)) return refuse('no-standing-order', 'refusal.no-standing-order')
  return ok({
    state: { ...state, passUntil: passUntil.with(seat - 1, null) },
    consequences: [{ type: 'resume', round, seat, market }],
  })
}

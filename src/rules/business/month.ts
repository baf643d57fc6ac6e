/**
 * The course of a month: lots, sealed bids, sealed sales. A step with nobody to ask passes at once.
 */

import { type Outcome, ok, unwrap } from '../../support/outcome.js'
import { numbersUpTo } from '../numbers.js'
import type { Setup, Transition, Withdrawal } from '../ruleset.js'
import { atSeat, type Seat } from '../seat.js'
import { oneIsLeft, seatsStillIn } from '../seats-out.js'
import { addShares, timesContained } from './bundle.js'
import { LEAST_BID, LOT_SIZES, MONTHS, OPENING_CASH, OPENING_SHARES } from './constants.js'
import { draw, type Luck, openingLuck, rollDie, turnUp } from './draws.js'
import type { Bid, LotWon, Move } from './model.js'
import { previewAnswer, resolveSale, sharesOverLimit } from './move-checks.js'
import { deckOf } from './options.js'
import { type Business, bagOf, cardNumbered, type State, viewOf } from './state.js'

type Progress = Transition<Business>

const seatsInPlay = ({ seats, exits }: State): Seat[] => seatsStillIn(exits, seats.length)

const finish = (state: State): State => ({
  ...state,
  phase: 'over',
  waiting: [],
  answers: [],
  lots: [],
})

function openMonth(state: State, month: number): State {
  const stillIn = seatsInPlay(state)
  const lotSizes = LOT_SIZES[stillIn.length] ?? []
  const [lots, luck] = draw(turnUp(state.luck, month), month, bagOf(state), lotSizes)
  const waiting = stillIn.filter((seat) => atSeat(state.seats, seat).cash >= LEAST_BID)
  return { ...state, month, phase: 'bid', lots, luck, waiting, answers: [] }
}

type Bidder = Bid & { readonly seat: Seat; rolls: number[] }

/**
 * Highest first. Those who are level each roll, in seat order, and those still level roll again.
 */
function inOrderOfChoosing(
  bidders: readonly Bidder[],
  strength: (bidder: Bidder) => number,
  rollOnce: () => number,
): Bidder[] {
  const strengths = [...new Set(bidders.map(strength))].sort((a, b) => b - a)
  return strengths
    .map((each) => bidders.filter((bidder) => strength(bidder) === each))
    .flatMap((level) => {
      if (level.length === 1) return level
      const rolled = level.map((bidder) => ({ ...bidder, rolls: [...bidder.rolls, rollOnce()] }))
      return inOrderOfChoosing(rolled, ({ rolls }) => rolls.at(-1) ?? 0, rollOnce)
    })
}

function settleAuction({ state, consequences }: Progress): Progress {
  const { month } = state
  let luck: Luck = state.luck
  const rollOnce = (): number => {
    const [value, next] = rollDie(luck, month)
    luck = next
    return value
  }
  const bidders = state.answers.flatMap(({ seat, move }) =>
    'bid' in move ? [{ ...move, seat, rolls: [] }] : [],
  )
  const won: LotWon[] = []
  let { seats } = state
  const order = inOrderOfChoosing(bidders, ({ bid }) => bid, rollOnce)
  const isFree = (lot: number): boolean => won.every((taken) => taken.lot !== lot)
  for (const { seat, bid, lots, rolls } of order) {
    const preferences = [...lots, ...numbersUpTo(state.lots.length)]
    const lot = preferences.find(isFree) ?? 0
    const shares = atSeat(state.lots, lot)
    const own = atSeat(seats, seat)
    const holding = addShares(own.shares, shares)
    seats = seats.with(seat - 1, { shares: holding, cash: own.cash - bid })
    won.push({ seat, bid, rolls, lot, shares, holding })
  }
  const card = cardNumbered(state.options, luck.record.cards[month - 1] ?? 0)
  const waiting = seatsInPlay(state).filter((seat) => {
    const { shares } = atSeat(seats, seat)
    const canSell = card.some((set) => timesContained(shares, set.shares) > 0)
    return canSell || sharesOverLimit(shares, month) > 0
  })
  return {
    state: { ...state, phase: 'sell', seats, luck, lots: [], waiting, answers: [] },
    consequences: [...consequences, { type: 'auction', month, won }],
  }
}

function settleSales({ state, consequences }: Progress): Progress {
  const { month } = state
  const sold = state.answers.flatMap(({ seat, move }) =>
    'sell' in move ? [unwrap(resolveSale(viewOf(state, seat), seat, move))] : [],
  )
  let { seats } = state
  for (const { seat, sum, holding } of sold) {
    seats = seats.with(seat - 1, { shares: holding, cash: atSeat(seats, seat).cash + sum })
  }
  const paid = { ...state, seats }
  const next = month === MONTHS ? finish(paid) : openMonth(paid, month + 1)
  return { state: next, consequences: [...consequences, { type: 'sales', month, sold }] }
}

/** Settles each phase in which nobody is left to answer. */
function moveOn(progress: Progress): Progress {
  const { phase, waiting } = progress.state
  if (phase === 'over' || waiting.length > 0) return progress
  return moveOn(phase === 'bid' ? settleAuction(progress) : settleSales(progress))
}

export function openingState({ options, seatCount, deal }: Setup<Business>): State {
  const sizes = Array<number>(seatCount).fill(OPENING_SHARES)
  const [holdings, luck] = draw(openingLuck(deal), 0, deckOf(options).bag, sizes)
  const seats = holdings.map((shares) => ({ shares, cash: OPENING_CASH }))
  const empty = { lots: [], waiting: [], answers: [], exits: [] }
  return openMonth({ options, month: 0, phase: 'bid', seats, ...empty, luck }, 1)
}

export function answer(state: State, seat: Seat, move: Move): Outcome<Progress> {
  const checked = previewAnswer(viewOf(state, seat), move)
  if (!checked.ok) return checked
  const answers = [...state.answers, { seat, move }].sort((a, b) => a.seat - b.seat)
  const waiting = state.waiting.filter((other) => other !== seat)
  const consequence = { type: 'answer', month: state.month, seat, move } as const
  return ok(moveOn({ state: { ...state, answers, waiting }, consequences: [consequence] }))
}

export function withdraw(state: State, seat: Seat, why: Withdrawal): Progress {
  const next = {
    ...state,
    seats: state.seats.with(seat - 1, { ...atSeat(state.seats, seat), shares: {} }),
    waiting: state.waiting.filter((other) => other !== seat),
    answers: state.answers.filter((given) => given.seat !== seat),
    exits: [...state.exits, { seat, why }],
  }
  return moveOn({
    state: oneIsLeft(next.exits, next.seats.length) ? finish(next) : next,
    consequences: [{ type: 'out', month: state.month, seat, why }],
  })
}

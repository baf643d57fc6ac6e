/** The course of a month: lots, sealed bids, sealed sales. A step with nobody to ask passes at once. */

import { type Outcome, ok, unwrap } from '../../support/outcome.js'
import type { Setup, Transition, Withdrawal } from '../ruleset.js'
import { atSeat, type Seat, seatsUpTo } from '../seat.js'
import { oneIsLeft, whyOut } from '../seats-out.js'
import { addShares, timesContained } from './bundle.js'
import { draw, type Luck, openingLuck, rollDie, turnUp } from './draws.js'
import {
  type Bid,
  deckOf,
  LEAST_BID,
  LOT_SIZES,
  type LotWon,
  MONTHS,
  type Move,
  OPENING_CASH,
  OPENING_SHARES,
} from './model.js'
import { previewAnswer, resolveSale, sharesOverLimit } from './move-checks.js'
import { type Business, bagOf, cardNumbered, type State, viewOf } from './state.js'

type Progress = Transition<Business>

const seatsStillIn = ({ seats, exits }: State): Seat[] =>
  seatsUpTo(seats.length).filter((seat) => !whyOut(exits, seat))

const finish = (state: State): State => ({
  ...state,
  phase: 'over',
  waiting: [],
  answers: [],
  lots: [],
})

function openMonth(state: State, month: number): State {
  const stillIn = seatsStillIn(state)
  const [lots, luck] = draw(
    turnUp(state.luck, month),
    month,
    bagOf(state),
    LOT_SIZES[stillIn.length] ?? [],
  )
  const waiting = stillIn.filter((seat) => atSeat(state.seats, seat).cash >= LEAST_BID)
  return { ...state, month, phase: 'bid', lots, luck, waiting, answers: [] }
}

type Bidder = Bid & { readonly seat: Seat; rolls: number[] }

/** Highest first. Those who are level each roll, in seat order, and those still level roll again. */
function inOrderOfChoosing(
  bidders: readonly Bidder[],
  strength: (bidder: Bidder) => number,
  die: () => number,
): Bidder[] {
  const strengths = [...new Set(bidders.map(strength))].sort((a, b) => b - a)
  return strengths
    .map((each) => bidders.filter((bidder) => strength(bidder) === each))
    .flatMap((level) => {
      if (level.length === 1) return level
      const rolled = level.map((bidder) => ({ ...bidder, rolls: [...bidder.rolls, die()] }))
      return inOrderOfChoosing(rolled, ({ rolls }) => rolls.at(-1) ?? 0, die)
    })
}

function settleAuction({ state, consequences }: Progress): Progress {
  const { month } = state
  let luck: Luck = state.luck
  const die = (): number => {
    const [value, next] = rollDie(luck, month)
    luck = next
    return value
  }
  const bidders = state.answers.flatMap(({ seat, move }) =>
    'bid' in move ? [{ ...move, seat, rolls: [] }] : [],
  )
  const won: LotWon[] = []
  let { seats } = state
  for (const { seat, bid, lots, rolls } of inOrderOfChoosing(
    bidders,
    (bidder) => bidder.bid,
    die,
  )) {
    const lot =
      [...lots, ...seatsUpTo(state.lots.length)].find((wanted) =>
        won.every((other) => other.lot !== wanted),
      ) ?? 0
    const shares = atSeat(state.lots, lot)
    const own = atSeat(seats, seat)
    const holding = addShares(own.shares, shares)
    seats = seats.with(seat - 1, { shares: holding, cash: own.cash - bid })
    won.push({ seat, bid, rolls, lot, shares, holding })
  }
  const card = cardNumbered(state.options, luck.record.cards[month - 1] ?? 0)
  const waiting = seatsStillIn(state).filter((seat) => {
    const { shares } = atSeat(seats, seat)
    return (
      sharesOverLimit(shares, month) > 0 ||
      card.some((set) => timesContained(shares, set.shares) > 0)
    )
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
  const seats = sold.reduce(
    (all, { seat, sum, holding }) =>
      all.with(seat - 1, { shares: holding, cash: atSeat(all, seat).cash + sum }),
    state.seats,
  )
  const next =
    month === MONTHS ? finish({ ...state, seats }) : openMonth({ ...state, seats }, month + 1)
  return { state: next, consequences: [...consequences, { type: 'sales', month, sold }] }
}

function moveOn(progress: Progress): Progress {
  const { phase, waiting } = progress.state
  if (phase === 'over' || waiting.length > 0) return progress
  return moveOn(phase === 'bid' ? settleAuction(progress) : settleSales(progress))
}

export function openingState({ options, seatCount, deal }: Setup<Business>): State {
  const [hands, luck] = draw(
    openingLuck(deal),
    0,
    deckOf(options).bag,
    Array<number>(seatCount).fill(OPENING_SHARES),
  )
  const seats = hands.map((shares) => ({ shares, cash: OPENING_CASH }))
  return openMonth(
    { options, month: 0, phase: 'bid', seats, lots: [], waiting: [], answers: [], exits: [], luck },
    1,
  )
}

export function answer(state: State, seat: Seat, move: Move): Outcome<Progress> {
  const checked = previewAnswer(viewOf(state, seat), move)
  if (!checked.ok) return checked
  const answers = [...state.answers, { seat, move }].sort((a, b) => a.seat - b.seat)
  const waiting = state.waiting.filter((other) => other !== seat)
  return ok(
    moveOn({
      state: { ...state, answers, waiting },
      consequences: [{ type: 'answer', month: state.month, seat, move }],
    }),
  )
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

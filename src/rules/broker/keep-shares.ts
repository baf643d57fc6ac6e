/** A stock has fallen through the floor: each holder keeps shares at $20, or gives them up. */

import { type Outcome, ok, refuse, unwrap } from '../../support/outcome.js'
import type { Withdrawal } from '../ruleset.js'
import { atSeat, type Seat } from '../seat.js'
import { oneIsLeft } from '../seats-out.js'
import { COLOURS, type Colour, sumOver } from '../stocks/colour.js'
import { withHolding } from '../stocks/market.js'
import type { Effect, Position } from '../stocks/model.js'
import { putOut } from '../stocks/table.js'
import { KEEP_PRICE, type Keep } from './model.js'
import { type Progress, passTurn, type Question, type State } from './state.js'

export interface Kept {
  readonly position: Position
  readonly effects: readonly Effect[]
}

export function keepShares(
  { position, effects }: Kept,
  seat: Seat,
  sunk: readonly Colour[],
  keep: Keep,
): Outcome<Kept> {
  const { shares, cash } = atSeat(position.seats, seat)
  for (const colour of COLOURS) {
    const figures = { colour, wanted: keep[colour] ?? 0, held: shares[colour] }
    if (figures.wanted > 0 && !sunk.includes(colour))
      return refuse('bad-choice', 'broker.refusal.not-sunk', figures)
    if (figures.wanted > figures.held)
      return refuse('not-enough-shares', 'broker.refusal.keep-too-many', figures)
  }
  const cost = KEEP_PRICE * sumOver((colour) => keep[colour] ?? 0)
  if (cost > cash)
    return refuse('not-enough-cash', 'broker.refusal.keep-too-dear', {
      cost,
      cash,
      most: Math.floor(cash / KEEP_PRICE),
    })
  const own = sunk
    .filter((colour) => shares[colour] > 0)
    .map((colour) => ({
      kind: 'keep' as const,
      seat,
      colour,
      perShare: KEEP_PRICE,
      held: shares[colour],
      kept: keep[colour] ?? 0,
      sum: KEEP_PRICE * (keep[colour] ?? 0),
    }))
  const left = { ...shares, ...Object.fromEntries(own.map(({ colour, kept }) => [colour, kept])) }
  return ok({
    position: withHolding(position, seat, { shares: left, cash: cash - cost }),
    effects: [...effects, ...own],
  })
}

/** When the last answer is in, all are carried out together and the turn passes on. */
function settleIfAnswered({ state, consequences }: Progress, question: Question): Progress {
  const { mover, round } = state
  if (question.waiting.length > 0 || mover === null)
    return { state: { ...state, question }, consequences }
  const { position, effects } = question.answers
    .toSorted((a, b) => a.seat - b.seat)
    .reduce<Kept>(
      (kept, { seat, keep }) => unwrap(keepShares(kept, seat, question.colours, keep)),
      {
        position: state.position,
        effects: [],
      },
    )
  return {
    state: passTurn({ ...state, position }, mover),
    consequences: [
      ...consequences,
      { type: 'settled', round, seat: mover, effects: [...effects], position },
    ],
  }
}

export function answer(
  state: State,
  question: Question,
  seat: Seat,
  keep: Keep,
): Outcome<Progress> {
  const { position, round } = state
  const checked = keepShares({ position, effects: [] }, seat, question.colours, keep)
  if (!checked.ok) return checked
  const waiting = question.waiting.filter((other) => other !== seat)
  return ok(
    settleIfAnswered(
      { state, consequences: [{ type: 'answer', round, seat, keep, position }] },
      { ...question, waiting, answers: [...question.answers, { seat, keep }] },
    ),
  )
}

export function withdraw(state: State, seat: Seat, why: Withdrawal): Progress {
  const { question, mover } = state
  if (why === 'timeout' && question?.waiting.includes(seat))
    return unwrap(answer(state, question, seat, {}))
  const [next, consequence] = putOut(state, seat, why)
  if (oneIsLeft(next.exits, next.hands.length) || (!question && mover === seat))
    return { state: passTurn(next, seat), consequences: [consequence] }
  if (!question) return { state: next, consequences: [consequence] }
  const waiting = question.waiting.filter((other) => other !== seat)
  return settleIfAnswered(
    { state: next, consequences: [consequence] },
    { ...question, waiting, answers: question.answers.filter((given) => given.seat !== seat) },
  )
}

/** A stock has fallen through the floor: each holder keeps shares at $20, or gives them up. */

import { type Outcome, ok, type Refused, refuse, unwrap } from '../../support/outcome.js'
import type { Withdrawal } from '../ruleset.js'
import { atSeat, type Seat } from '../seat.js'
import { oneIsLeft } from '../seats-out.js'
import { COLOURS, type Colour, sumOver } from '../stocks/colour.js'
import { withHolding } from '../stocks/market.js'
import type { Effect, Holding, Position } from '../stocks/model.js'
import { putOut } from '../stocks/table.js'
import { KEEP_PRICE } from './constants.js'
import type { Keep } from './model.js'
import { type Progress, passTurn, type Question, type State } from './state.js'

export interface Kept {
  readonly position: Position
  readonly effects: readonly Effect[]
}

export const unsettled = (position: Position): Kept => ({ position, effects: [] })

function whyCannotKeep(
  { shares, cash }: Holding,
  sunk: readonly Colour[],
  keep: Keep,
): Refused | null {
  for (const colour of COLOURS) {
    const figures = { colour, wanted: keep[colour] ?? 0, held: shares[colour] }
    if (figures.wanted > 0 && !sunk.includes(colour)) {
      return refuse('bad-choice', 'broker.refusal.not-sunk', figures)
    }
    if (figures.wanted > figures.held) {
      return refuse('not-enough-shares', 'broker.refusal.keep-too-many', figures)
    }
  }
  const cost = KEEP_PRICE * sumOver((colour) => keep[colour] ?? 0)
  if (cost <= cash) return null
  const most = Math.floor(cash / KEEP_PRICE)
  return refuse('not-enough-cash', 'broker.refusal.keep-too-dear', { cost, cash, most })
}

/** One seat pays for the shares that it keeps of the `sunk` stocks, and loses the rest of them. */
export function keepShares(
  before: Kept,
  seat: Seat,
  sunk: readonly Colour[],
  keep: Keep,
): Outcome<Kept> {
  const holding = atSeat(before.position.seats, seat)
  const refused = whyCannotKeep(holding, sunk, keep)
  if (refused) return refused
  const shares = { ...holding.shares }
  let { cash } = holding
  const effects = [...before.effects]
  for (const colour of sunk) {
    const held = shares[colour]
    const kept = keep[colour] ?? 0
    const sum = KEEP_PRICE * kept
    if (held === 0) continue
    effects.push({ kind: 'keep', seat, colour, perShare: KEEP_PRICE, held, kept, sum })
    shares[colour] = kept
    cash -= sum
  }
  return ok({ position: withHolding(before.position, seat, { shares, cash }), effects })
}

/** When the last answer is in, all are carried out together and the turn passes on. */
function settleIfAnswered({ state, consequences }: Progress, question: Question): Progress {
  const { mover, round } = state
  if (question.waiting.length > 0 || mover === null) {
    return { state: { ...state, question }, consequences }
  }
  let kept = unsettled(state.position)
  for (const { seat, keep } of question.answers.toSorted((a, b) => a.seat - b.seat)) {
    kept = unwrap(keepShares(kept, seat, question.colours, keep))
  }
  const { position, effects } = kept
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
  const refused = whyCannotKeep(atSeat(position.seats, seat), question.colours, keep)
  if (refused) return refused
  const waiting = question.waiting.filter((other) => other !== seat)
  const answers = [...question.answers, { seat, keep }]
  const progress: Progress = {
    state,
    consequences: [{ type: 'answer', round, seat, keep, position }],
  }
  return ok(settleIfAnswered(progress, { ...question, waiting, answers }))
}

export function withdraw(state: State, seat: Seat, why: Withdrawal): Progress {
  const { question, mover } = state
  // One who is late with an answer keeps nothing, and stays in the game.
  if (why === 'timeout' && question?.waiting.includes(seat)) {
    return unwrap(answer(state, question, seat, {}))
  }
  const [next, out] = putOut(state, seat, why)
  const consequences = [out]
  const endsTurn = oneIsLeft(next.exits, next.hands.length) || (!question && mover === seat)
  if (endsTurn) return { state: passTurn(next, seat), consequences }
  if (!question) return { state: next, consequences }
  const waiting = question.waiting.filter((other) => other !== seat)
  const answers = question.answers.filter((given) => given.seat !== seat)
  return settleIfAnswered({ state: next, consequences }, { ...question, waiting, answers })
}

/** The arithmetic of clocks. Moments are milliseconds of UTC, so summer time changes nothing. */

import { DAY } from '../support/time.js'
import { sumOf } from './numbers.js'
import { millisecondsIn, type TimeControl } from './time-control.js'

export interface Span {
  readonly from: number
  readonly to: number
}

/** All that has happened to one seat's clock. */
export interface ClockRecord {
  /** From being asked to answering, for each move made. */
  readonly moveSpans: readonly (Span & { readonly isTakenBack?: boolean })[]
  /** When the seat was asked for the move that it owes, or `null` if it owes none. */
  readonly askedAt: number | null
  /** Extra time, with how many moves the seat had made when it was given. */
  readonly extraTimes: readonly { readonly afterMoves: number; readonly length: number }[]
  /** In any order, and they may overlap. */
  readonly pauses: readonly Span[]
}

export interface ClockReading {
  /** The time for the present move, or else for the next one. */
  readonly allowance: number
  readonly deadline: number | null
  /** At half time, and near the end. */
  readonly reminders: readonly number[]
}

/** The moment at which a clock started at `start` has run for `length`. */
export function momentAfter(start: number, length: number, pauses: readonly Span[]): number {
  let at = start
  let left = length
  for (const { from, to } of pauses.toSorted((a, b) => a.from - b.from)) {
    if (to <= at) continue
    if (from >= at + left) break
    left -= Math.max(0, from - at)
    at = to
  }
  return at + left
}

/** How long a clock ran during the span, with the pauses left out. */
export function timeRun(span: Span, pauses: readonly Span[]): number {
  let at = span.from
  let run = 0
  for (const { from, to } of pauses.toSorted((a, b) => a.from - b.from)) {
    run += Math.max(0, Math.min(from, span.to) - at)
    at = Math.max(at, to)
  }
  return run + Math.max(0, span.to - at)
}

function allowanceOf(
  control: NonNullable<TimeControl>,
  { moveSpans, extraTimes, pauses }: ClockRecord,
): number {
  const extraAfter = (moveCount: number): number =>
    sumOf(extraTimes, ({ afterMoves, length }) => (afterMoves === moveCount ? length : 0))
  const extraNow = extraAfter(moveSpans.length)
  if ('perMove' in control) return millisecondsIn(control.perMove) + extraNow

  let bank = millisecondsIn(control.bank)
  for (const [moveCount, span] of moveSpans.entries()) {
    const left = bank + extraAfter(moveCount) - timeRun(span, pauses)
    // The time spent on a move that was taken back stays spent, and earns nothing.
    const increment = span.isTakenBack ? 0 : millisecondsIn(control.increment)
    // A move that got in just after its deadline leaves an empty bank, not a debt.
    bank = Math.max(0, left) + increment
  }
  return bank + extraNow
}

export function readClock(control: NonNullable<TimeControl>, record: ClockRecord): ClockReading {
  const { askedAt, pauses } = record
  const allowance = allowanceOf(control, record)
  if (askedAt === null) return { allowance, deadline: null, reminders: [] }
  const momentWithLeft = (left: number): number =>
    momentAfter(askedAt, allowance - Math.floor(left), pauses)
  return {
    allowance,
    deadline: momentWithLeft(0),
    reminders: [allowance / 2, Math.min(DAY, allowance / 5)].map(momentWithLeft),
  }
}

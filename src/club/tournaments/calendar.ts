/** When rounds begin and end, in the tournament's own time zone. */
import { Temporal } from 'temporal-polyfill'
import { presenterOf } from '../../protocol/games/presenters.js'
import type { Span } from '../../rules/clock.js'
import { millisecondsIn } from '../../rules/time-control.js'
import { DAY, HOUR, SECOND } from '../../support/time.js'
import { gamesInAMatch, roundCountOf, startsAllRoundsAtOnce, type Terms } from './terms.js'

export interface RoundDates {
  readonly number: number
  readonly startedAt: Date
  readonly deadline: Date
}

type Week = Pick<Terms, 'timeZone' | 'skippedWeekdays'>

/** A round that begins this soon after midnight still has that whole day. */
const LATE_START = HOUR
const LAST_DATE = Date.UTC(9999, 0)

const dayOf = (moment: number, timeZone: string): Temporal.PlainDate =>
  Temporal.Instant.fromEpochMilliseconds(moment).toZonedDateTimeISO(timeZone).toPlainDate()

const nextDay = (day: Temporal.PlainDate): Temporal.PlainDate => day.add({ days: 1 })

const midnightOf = (day: Temporal.PlainDate, timeZone: string): number =>
  day.toZonedDateTime(timeZone).epochMilliseconds

/** A date alone, such as 2027-03-01, is its midnight in this zone. */
export function startMomentOf(text: string, timeZone: string): Date {
  if (text.includes('T')) return new Date(text)
  return new Date(midnightOf(Temporal.PlainDate.from(text), timeZone))
}

/** The last second of the last of so many whole days that count. */
export function deadlineAfter(
  start: Date,
  days: number,
  { timeZone, skippedWeekdays }: Week,
): Date {
  let day = dayOf(start.getTime() - LATE_START, timeZone)
  for (let left = days; left > 0; ) {
    day = nextDay(day)
    if (!skippedWeekdays.includes(day.dayOfWeek)) left--
  }
  return new Date(midnightOf(nextDay(day), timeZone) - SECOND)
}

/** The days between two moments that do not count. */
export function skippedSpans(from: Date, to: Date, { timeZone, skippedWeekdays }: Week): Span[] {
  const spans: Span[] = []
  const last = dayOf(to.getTime(), timeZone)
  let day = dayOf(from.getTime(), timeZone)
  for (; Temporal.PlainDate.compare(day, last) <= 0; day = nextDay(day)) {
    if (!skippedWeekdays.includes(day.dayOfWeek)) continue
    spans.push({ from: midnightOf(day, timeZone), to: midnightOf(nextDay(day), timeZone) })
  }
  return spans
}

/**
 * A round that begins early keeps the deadline that the calendar gave it, and one that begins late
 * still has all its days. So no deadline ever comes nearer.
 */
export function roundAfter(
  previous: RoundDates | undefined,
  startedAt: Date,
  days: number,
  week: Week,
): RoundDates {
  const countedFrom = previous && previous.deadline > startedAt ? previous.deadline : startedAt
  const number = (previous?.number ?? 0) + 1
  return { number, startedAt, deadline: deadlineAfter(countedFrom, days, week) }
}

/** The rounds that have begun, and then the plan for the rest. Empty if rounds have no deadline. */
export function calendarOf(
  terms: Terms,
  start: Date,
  roundCount: number,
  begun: readonly RoundDates[] = [],
): RoundDates[] {
  const rounds = [...begun]
  while (terms.roundDays && rounds.length < roundCount) {
    const previous = rounds.at(-1)
    const followsOn = previous && !startsAllRoundsAtOnce(terms)
    const startedAt = followsOn ? new Date(previous.deadline.getTime() + SECOND) : start
    rounds.push(roundAfter(previous, startedAt, terms.roundDays, terms))
  }
  return rounds
}

/** A day before the deadline, or half-way through a shorter round. */
export function reminderOf({ startedAt, deadline }: RoundDates): Date {
  const half = Math.floor((deadline.getTime() - startedAt.getTime()) / 2)
  return new Date(deadline.getTime() - Math.min(DAY, half))
}

function longestGame(clock: NonNullable<Terms['clock']>, turns: number): number {
  if ('perMove' in clock) return turns * millisecondsIn(clock.perMove)
  return 2 * millisecondsIn(clock.bank) + turns * millisecondsIn(clock.increment)
}

export interface Finish {
  readonly usual: Date
  readonly latest: Date | null
  readonly isByCalendar: boolean
}

/**
 * `sides` are players, or teams. `usual` allows a day for a move. `latest` lets every move take all
 * its time, but counts no leave and no outages. Where rounds have deadlines, both are the last one.
 */
export function expectedFinish(
  terms: Terms,
  start: Date,
  sides: number,
  begun: readonly RoundDates[] = [],
): Finish {
  const roundCount = roundCountOf(terms, sides)
  const last = calendarOf(terms, start, roundCount, begun).at(-1)?.deadline
  if (last) return { usual: last, latest: last, isByCalendar: true }

  const gamesInARound = terms.together ? 1 : gamesInAMatch(terms)
  const gamesInARow = (startsAllRoundsAtOnce(terms) ? 1 : roundCount) * gamesInARound
  const finishWith = (gameLength: number): Date =>
    new Date(Math.min(LAST_DATE, start.getTime() + gamesInARow * gameLength))
  const turns = presenterOf(terms.game).turnsForTwo(terms.options)
  const longest = terms.clock && longestGame(terms.clock, turns)
  const usual = finishWith(Math.min(turns * DAY, longest ?? Number.POSITIVE_INFINITY))
  return { usual, latest: longest ? finishWith(longest) : null, isByCalendar: false }
}

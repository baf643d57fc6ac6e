import { expect, test } from 'vitest'
import { deadlineAfter, startMomentOf } from '../../src/club/tournaments/calendar.js'

test.each([
  // It starts at midnight on a Friday, and Sunday does not count.
  ['2026-09-17T21:00:00Z', 3, 'Europe/Moscow', [7], '2026-09-21T20:59:59Z'],
  // A day that has begun is not a whole one.
  ['2026-09-18T09:00:00Z', 1, 'Europe/Moscow', [], '2026-09-19T20:59:59Z'],
  // From the last second of a round to that of the next.
  ['2026-09-19T20:59:59Z', 2, 'Europe/Moscow', [6, 7], '2026-09-22T20:59:59Z'],
  // Summer time ends on the way.
  ['2026-10-23T22:00:00Z', 2, 'Europe/Berlin', [], '2026-10-25T22:59:59Z'],
])('from %s, %i days in %s without %j end at %s', (start, days, timeZone, skippedWeekdays, end) => {
  expect(deadlineAfter(new Date(start), days, { timeZone, skippedWeekdays })).toEqual(new Date(end))
})

test("a date is its midnight in the tournament's zone", () => {
  expect(startMomentOf('2027-03-01', 'Asia/Vladivostok')).toEqual(new Date('2027-02-28T14:00Z'))
})

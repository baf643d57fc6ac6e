import fc from 'fast-check'
import { expect, test } from 'vitest'
import { momentAfter, timeRun } from '../../src/rules/clock.js'

const span = fc
  .tuple(fc.nat(100), fc.nat(30))
  .map(([from, length]) => ({ from, to: from + length }))

test('with any overlapping pauses, a clock runs as if it were counted tick by tick', () => {
  fc.assert(
    fc.property(span, fc.array(span, { maxLength: 6 }), (span, pauses) => {
      const ticks = Array.from({ length: span.to - span.from }, (_, index) => span.from + index)
      const run = ticks.filter(
        (tick) => !pauses.some(({ from, to }) => from <= tick && tick < to),
      ).length
      expect(timeRun(span, pauses)).toBe(run)
      const end = momentAfter(span.from, ticks.length, pauses)
      expect(timeRun({ from: span.from, to: end }, pauses)).toBe(ticks.length)
      // Any moment of a pause that follows would pass the check above, but only the first is right.
      if (ticks.length > 0) {
        expect(timeRun({ from: span.from, to: end - 1 }, pauses)).toBe(ticks.length - 1)
      }
    }),
    { seed: 1990, numRuns: 2000 },
  )
})

/** How long players have for their moves, in ISO 8601 durations such as `P7D` or `PT12H`. */
import { z } from 'zod'
import { DAY, HOUR, MINUTE, SECOND } from '../support/time.js'

// Months and years are left out: their length depends on the date.
const DATE_PART = /(?:(\d{1,2})W)?(?:(\d{1,3})D)?/
const TIME_PART = /(?:(\d{1,4})H)?(?:(\d{1,5})M)?(?:(\d{1,6})S)?/
const DURATION = new RegExp(`^P(?=.)${DATE_PART.source}(?:T(?=.)${TIME_PART.source})?$`)
/** In the order of the pattern's groups. */
const UNITS = [7 * DAY, DAY, HOUR, MINUTE, SECOND]
const LONGEST_DURATION = 365 * DAY

/** `NaN` for text that is not a duration. */
export function millisecondsIn(duration: string): number {
  const counts = DURATION.exec(duration)?.slice(1)
  if (!counts) return Number.NaN
  return UNITS.reduce((sum, unit, index) => sum + unit * Number(counts[index] ?? 0), 0)
}

export function durationSchema(least: number): z.ZodString {
  const isInRange = (text: string): boolean =>
    millisecondsIn(text) >= least && millisecondsIn(text) <= LONGEST_DURATION
  return z.string().refine(isInRange, { params: { sentence: 'input.duration' } })
}

export const timeControlSchema = z
  .union([
    z.strictObject({ perMove: durationSchema(SECOND) }),
    z.strictObject({ bank: durationSchema(SECOND), increment: durationSchema(0) }),
  ])
  .nullable()
  .meta({ id: 'Clock' })
export type TimeControl = z.infer<typeof timeControlSchema>

export const DEFAULT_TIME_CONTROL: TimeControl = { perMove: 'P7D' }

export function printTimeControl(control: TimeControl): string {
  if (!control) return 'none'
  return 'perMove' in control ? control.perMove : `${control.bank} + ${control.increment}`
}

/** `undefined` for text that `printTimeControl` could not have written. */
export function parseTimeControl(text: string): TimeControl | undefined {
  if (text === 'none') return null
  const [first, increment] = text.split(' + ')
  const control = increment ? { bank: first, increment } : { perMove: first }
  return timeControlSchema.safeParse(control).data
}

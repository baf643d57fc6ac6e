/** A tournament's first day, as people write it. Like a date on the page, it begins by UTC. */
import { z } from 'zod'
import { DAY } from '../../../../support/time.js'

const MONTHS = [
  'jan(?:uary)?|января',
  'feb(?:ruary)?|февраля',
  'mar(?:ch)?|марта',
  'apr(?:il)?|апреля',
  'may|мая',
  'june?|июня',
  'july?|июля',
  'aug(?:ust)?|августа',
  'sep(?:t|tember)?|сентября',
  'oct(?:ober)?|октября',
  'nov(?:ember)?|ноября',
  'dec(?:ember)?|декабря',
]
const MONTH = `(?<month>${MONTHS.join('|')})`
const DAY_OF_MONTH = String.raw`(?<day>\d{1,2})(?:st|nd|rd|th|-?го)?`
const YEAR = String.raw`(?:,? (?<year>\d{4})(?: ?(?:года|г))?)?`
const WEEKS = 'weeks?|недел[юиь]'

/** Sources of patterns. There is none with slashes, since 3/4 is March in some countries. */
export const DATE_FORMS = [
  String.raw`(?<year>\d{4})-(?<month>\d\d)-(?<day>\d\d)`,
  String.raw`(?<day>\d{1,2})\.(?<month>\d\d)(?:\.(?<year>\d{4}))?`,
  `${DAY_OF_MONTH} (?:of )?${MONTH}${YEAR}`,
  `${MONTH} ${DAY_OF_MONTH}${YEAR}`,
  String.raw`(?:in|через) (?:(?<count>\d{1,3}) |a )?(?:(?<weeks>${WEEKS})|days?|день|дня|дней)`,
]

type DateParts = Partial<Record<'year' | 'month' | 'day' | 'count' | 'weeks', string>>

function monthNumber(month: string): number {
  const isNamed = (names: string): boolean => new RegExp(`^(?:${names})$`, 'iu').test(month)
  return Number(month) || MONTHS.findIndex(isNamed) + 1
}

function calendarDay(year: number, month: number, day: number): Date | undefined {
  const text = [year, month, day].map((part) => String(part).padStart(2, '0')).join('-')
  return z.iso.date().safeParse(text).success ? new Date(text) : undefined
}

/** With no year, the next such day. `undefined` for a day that the calendar does not have. */
export function dateOf({ year, month, day, count, weeks }: DateParts, now: Date): Date | undefined {
  if (!month) {
    const days = Number(count ?? 1) * (weeks ? 7 : 1)
    return new Date((Math.floor(now.getTime() / DAY) + days) * DAY)
  }
  const inYear = (number: number): Date | undefined =>
    calendarDay(number, monthNumber(month), Number(day))
  if (year) return inYear(Number(year))
  const thisYear = inYear(now.getUTCFullYear())
  // Today's date means today, which is refused, and not the same day of next year.
  const isAhead = thisYear && thisYear.getTime() + DAY > now.getTime()
  return isAhead ? thisYear : inYear(now.getUTCFullYear() + 1)
}

import { LRUCache } from 'lru-cache'

/** Russian readers know this name better than the letters UTC. */
export const GREENWICH = 'Гринвич'

/** A format is slow to make, and holds memory that the collector is slow to free. */
const formats = new LRUCache<string, Intl.DateTimeFormat>({ max: 200 })

export function dateFormat(
  locale: string,
  options: Intl.DateTimeFormatOptions,
): Intl.DateTimeFormat {
  const key = JSON.stringify([locale, options])
  const format = formats.get(key) ?? new Intl.DateTimeFormat(locale, options)
  formats.set(key, format)
  return format
}

export function zoneName(
  timeZone: string,
  locale: string,
  timeZoneName: Intl.DateTimeFormatOptions['timeZoneName'],
  moment?: Date,
): string {
  const parts = dateFormat(locale, { timeZone, timeZoneName }).formatToParts(moment)
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? ''
}

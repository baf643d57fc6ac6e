/** Russian readers know this name better than the letters UTC. */
export const GREENWICH = 'Гринвич'

export function zoneName(
  timeZone: string,
  locale: string,
  timeZoneName: Intl.DateTimeFormatOptions['timeZoneName'],
  moment?: Date,
): string {
  const parts = new Intl.DateTimeFormat(locale, { timeZone, timeZoneName }).formatToParts(moment)
  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? ''
}

/** Time zones as people look for them: by offset, under their names in the reader's language. */
import type { Language } from '../../../support/language.js'
import type { SelectOption } from './fields.js'

interface Zone extends SelectOption {
  readonly offsetMinutes: number
}

/** Naming some 400 zones is slow, so it is done once for each language. */
const zonesByLanguage = new Map<Language, Zone[]>()

function zoneName(timeZone: string, locale: string, style: 'shortOffset' | 'shortGeneric'): string {
  const format = new Intl.DateTimeFormat(locale, { timeZone, timeZoneName: style })
  return format.formatToParts().at(-1)?.value ?? ''
}

function placeName(timeZone: string, language: Language): string {
  if (language === 'ru' && timeZone.includes('/')) return zoneName(timeZone, 'ru', 'shortGeneric')
  const city = timeZone.slice(timeZone.lastIndexOf('/') + 1)
  return city.replaceAll('_', ' ')
}

function describeZone(timeZone: string, language: Language): Zone {
  const match = /([+-])(\d+)(?::(\d+))?/.exec(zoneName(timeZone, 'en', 'shortOffset'))
  const [offset = '', sign = '+', hours = 0, minutes = 0] = match ?? []
  const distance = 60 * Number(hours) + Number(minutes)
  const place = placeName(timeZone, language)
  return {
    value: timeZone,
    label: `UTC${offset} ${place === 'UTC' ? '' : place}`,
    offsetMinutes: sign === '-' ? -distance : distance,
  }
}

function listZones(language: Language): Zone[] {
  const names = ['UTC', ...Intl.supportedValuesOf('timeZone')]
  const zones = names.map((name) => describeZone(name, language))
  return zones.sort(
    (a, b) => a.offsetMinutes - b.offsetMinutes || a.label.localeCompare(b.label, language),
  )
}

/** `current` may be an alias that the list lacks, and is then put first. */
export function timeZoneOptions(current: string, language: Language): SelectOption[] {
  const zones = zonesByLanguage.get(language) ?? listZones(language)
  zonesByLanguage.set(language, zones)
  const isListed = zones.some(({ value }) => value === current)
  return isListed ? zones : [describeZone(current, language), ...zones]
}

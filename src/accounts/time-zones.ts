/** Time zones as people look for them: by offset, under their names in the reader's language. */
import type { Language } from '../support/language.js'
import { wordsIn } from '../support/words.js'
import { zoneName } from '../support/zone-name.js'
import { timeZoneField } from './fields.js'

interface Zone {
  readonly value: string
  readonly label: string
  readonly place: string
  readonly offsetMinutes: number
}

/** Naming some 400 zones is slow, so it is done once for each language. */
const zonesByLanguage = new Map<Language, Zone[]>()

function placeName(timeZone: string, language: Language): string {
  if (language === 'ru') return wordsIn(language).zone(timeZone)
  const city = timeZone.slice(timeZone.lastIndexOf('/') + 1)
  return city.replaceAll('_', ' ')
}

function describeZone(timeZone: string, language: Language): Zone {
  const match = /([+-])(\d+)(?::(\d+))?/.exec(zoneName(timeZone, 'en', 'shortOffset'))
  const [offset = '', sign = '+', hours = 0, minutes = 0] = match ?? []
  const distance = 60 * Number(hours) + Number(minutes)
  const place = placeName(timeZone, language)
  const inEnglish = `UTC${offset} ${place === 'UTC' ? '' : place}`
  return {
    value: timeZone,
    label: language === 'ru' ? `${offset || '+0'} ${place}` : inEnglish,
    place,
    offsetMinutes: sign === '-' ? -distance : distance,
  }
}

function listZones(language: Language): Zone[] {
  const listed = zonesByLanguage.get(language)
  if (listed) return listed
  const names = ['UTC', ...Intl.supportedValuesOf('timeZone')]
  const zones = names.map((name) => describeZone(name, language))
  zonesByLanguage.set(language, zones)
  return zones.sort(
    (a, b) => a.offsetMinutes - b.offsetMinutes || a.label.localeCompare(b.label, language),
  )
}

/** The zone of a place as the Russian list has it, such as «Москва». */
export const zoneOfPlace = (typed: string): string | undefined =>
  listZones('ru').find(({ place }) => place.toLowerCase() === typed.toLowerCase())?.value

/** `current` may be an alias that the list lacks, and is then put first. */
export function timeZoneOptions(current: string, language: Language): Zone[] {
  const zones = listZones(language)
  const isListed = zones.some(({ value }) => value === current)
  return isListed || !timeZoneField.safeParse(current).success
    ? zones
    : [describeZone(current, language), ...zones]
}

/** Time zones as people look for them: by offset, under their names in the reader's language. */
import type { Language } from '../../support/language.js'
import type { Field } from './forms.js'

interface Zone {
  readonly value: string
  readonly label: string
  readonly minutes: number
}

const listed = new Map<Language, Zone[]>()

function describe(timeZone: string, language: Language): Zone {
  const named = (locale: string, timeZoneName: 'shortOffset' | 'shortGeneric'): string =>
    new Intl.DateTimeFormat(locale, { timeZone, timeZoneName }).formatToParts().at(-1)?.value ?? ''
  const [offset = '', sign = '', hours = 0, minutes = 0] =
    /([+-])(\d+)(?::(\d+))?/.exec(named('en', 'shortOffset')) ?? []
  const city = timeZone.split('/').at(-1)?.replaceAll('_', ' ')
  const place = language === 'ru' && timeZone.includes('/') ? named('ru', 'shortGeneric') : city
  return {
    value: timeZone,
    label: `UTC${offset} ${place === 'UTC' ? '' : place}`,
    minutes: Number(`${sign}1`) * (60 * Number(hours) + Number(minutes)),
  }
}

export function zoneInput(value: string, language: Language): Field {
  const zones =
    listed.get(language) ??
    ['UTC', ...Intl.supportedValuesOf('timeZone')]
      .map((zone) => describe(zone, language))
      .sort((a, b) => a.minutes - b.minutes || a.label.localeCompare(b.label, language))
  listed.set(language, zones)
  const own = zones.some((zone) => zone.value === value) ? [] : [describe(value, language)]
  return { name: 'timeZone', type: 'select', value, options: [...own, ...zones] }
}

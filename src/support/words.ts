/** Everything that players read, from `templates/words/<language>/*.yaml`, in ICU message syntax. */
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { IntlMessageFormat } from 'intl-messageformat'
import { parse } from 'yaml'
import type { Language } from './language.js'
import type { Figures, Refusal } from './outcome.js'
import { packagePath } from './package-root.js'

type Tree = string | { readonly [key: string]: Tree }

const LOCALES: Record<Language, string> = { ru: 'ru-RU', en: 'en-GB' }

function flatten(tree: Tree, path: readonly string[]): [string, string][] {
  if (typeof tree === 'string') return [[path.join('.'), tree]]
  return Object.entries(tree).flatMap(([key, branch]) => flatten(branch, [...path, key]))
}

export function loadSentences(language: Language): Map<string, string> {
  const folder = packagePath(`templates/words/${language}`)
  return new Map(
    readdirSync(folder).flatMap((file) =>
      flatten(parse(readFileSync(join(folder, file), 'utf8')), []),
    ),
  )
}

export class Words {
  readonly language: Language
  readonly #locale: string
  readonly #sentences: Map<string, string>
  readonly #compiled = new Map<string, IntlMessageFormat>()
  readonly #numbers: Intl.NumberFormat
  readonly #dates: Intl.DateTimeFormat
  readonly #lists: Intl.ListFormat

  constructor(language: Language) {
    this.language = language
    this.#locale = LOCALES[language]
    this.#sentences = loadSentences(language)
    this.#numbers = new Intl.NumberFormat(this.#locale)
    this.#dates = new Intl.DateTimeFormat(this.#locale, {
      dateStyle: language === 'ru' ? 'short' : 'medium',
      timeZone: 'UTC',
    })
    this.#lists = new Intl.ListFormat(this.#locale)
  }

  say(key: string, figures: Figures = {}): string {
    const format =
      this.#compiled.get(key) ??
      new IntlMessageFormat(this.#source(key), this.#locale, {}, { ignoreTag: true })
    this.#compiled.set(key, format)
    const values = Object.entries(figures).map(([name, value]) => [
      name,
      typeof value === 'object' ? value[this.language] : value,
    ])
    return String(format.format(Object.fromEntries(values)))
  }

  has(key: string): boolean {
    return this.#sentences.has(key)
  }

  explain({ sentence, figures, place }: Refusal): string {
    const cause = this.say(sentence, figures)
    return place ? this.say('refusal.at-move', { place, cause }) : cause
  }

  number(value: number): string {
    return this.#numbers.format(value)
  }

  signed(value: number): string {
    return (value < 0 ? '−' : '+') + this.number(Math.abs(value))
  }

  list(items: readonly string[]): string {
    return this.#lists.format(items)
  }

  /** In UTC, so that a document is the same for every reader. */
  date(moment: Date): string {
    return this.#dates.format(moment)
  }

  moment(moment: Date, timeZone: string): string {
    const parts = {
      day: 'numeric',
      month: 'long',
      hour: '2-digit',
      minute: '2-digit',
      timeZone,
    } as const
    // Russian has no abbreviations for zones, and a city says more than an offset.
    const timeZoneName = this.language === 'ru' && timeZone.includes('/') ? 'shortGeneric' : 'short'
    const zone = new Intl.DateTimeFormat(this.#locale, { timeZone, timeZoneName })
      .formatToParts(moment)
      .find(({ type }) => type === 'timeZoneName')
    const time = moment.toLocaleString(this.#locale, parts)
    return timeZoneName === 'short' ? `${time} ${zone?.value}` : `${time} (${zone?.value})`
  }

  /** `[[key]]` stands for another sentence, which gets the same figures. */
  #source(key: string): string {
    const source = this.#sentences.get(key)
    if (source === undefined)
      throw new Error(`templates/words/${this.language} has no sentence ${key}`)
    return source.replace(/\[\[([\w.-]+)]]/g, (_, inner: string) => this.#source(inner))
  }
}

const loaded = new Map<Language, Words>()

export function wordsIn(language: Language): Words {
  const words = loaded.get(language) ?? new Words(language)
  loaded.set(language, words)
  return words
}

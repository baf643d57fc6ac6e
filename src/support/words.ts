/** Everything that players read, in one language: its sentences, numbers and dates. */
import type { IntlMessageFormat } from 'intl-messageformat'
import { compileSentence, LOCALES } from './compile-sentence.js'
import type { Figures } from './figures.js'
import { nameIn } from './given-names.js'
import type { Language } from './language.js'
import type { Refusal } from './outcome.js'
import type { FiguresArgument, Say, SentenceKey } from './sentence-types.js'
import { loadSentences } from './sentences.js'
import { dateFormat, GREENWICH, zoneName } from './zone-name.js'

export class Words {
  readonly language: Language
  readonly #locale: string
  readonly #sentences: Map<string, string>
  /** It needs no bound, since there are only so many sentences. */
  readonly #compiled = new Map<string, IntlMessageFormat>()
  readonly #numbers: Intl.NumberFormat
  readonly #lists: Intl.ListFormat

  constructor(language: Language) {
    this.language = language
    this.#locale = LOCALES[language]
    this.#sentences = loadSentences(language)
    this.#numbers = new Intl.NumberFormat(this.#locale)
    this.#lists = new Intl.ListFormat(this.#locale)
  }

  say<Key extends SentenceKey>(key: Key, ...[figures]: FiguresArgument<Key>): string {
    return this.#format(key, figures)
  }

  /** Says the sentences below `prefix`, each with the `shared` figures and any of its own. */
  under<Prefix extends string, Shared extends Figures = Record<never, never>>(
    prefix: Prefix,
    shared?: Shared,
  ): Say<Prefix, Shared> {
    return (key, ...[figures]) => this.#format(`${prefix}.${key}`, { ...shared, ...figures })
  }

  has(key: string): key is SentenceKey {
    return this.#sentences.has(key)
  }

  explain({ sentence, figures, place }: Refusal): string {
    const cause = this.#format(sentence, figures)
    return place ? this.say('refusal.at-move', { place, cause }) : cause
  }

  number(value: number): string {
    return this.#numbers.format(value)
  }

  signed(value: number): string {
    return (value < 0 ? '−' : '+') + this.number(Math.abs(value))
  }

  /**
   * A player's name, which is translated if the server gave it. Sentences and lists do this
   * themselves.
   */
  name(name: string): string {
    return nameIn(this.language, name)
  }

  /** The players of a game, as in its title. */
  versus(names: readonly string[]): string {
    return names.map((name) => this.name(name)).join(' – ')
  }

  list(items: readonly string[]): string {
    return this.#lists.format(items.map((item) => this.name(item)))
  }

  /** In UTC or a tournament's zone, so that a document is the same for every reader. */
  date(moment: Date, timeZone = 'UTC'): string {
    const dateStyle = this.language === 'ru' ? 'short' : 'medium'
    return dateFormat(this.#locale, { dateStyle, timeZone }).format(moment)
  }

  moment(moment: Date, timeZone: string): string {
    const parts = {
      day: 'numeric',
      month: 'long',
      hour: '2-digit',
      minute: '2-digit',
      timeZone,
    } as const
    const time = dateFormat(this.#locale, parts).format(moment)
    // Russian has no abbreviations for zones, and a city says more than an offset.
    if (this.language === 'ru') return `${time} (${this.zone(timeZone)})`
    return `${time} ${zoneName(timeZone, this.#locale, 'short', moment)}`
  }

  /** In Russian it is a place, or an offset from Greenwich for a zone that has none. */
  zone(timeZone: string): string {
    if (this.language === 'en') return timeZone
    const name = zoneName(timeZone, this.#locale, 'shortGeneric')
    return name.replace(/^(?:GMT|UTC)(?:\+0$)?/, GREENWICH)
  }

  #format(key: string, figures: Figures = {}): string {
    const values = Object.entries(figures).map(([name, value]) => [name, this.#spell(name, value)])
    return String(this.#compile(key).format(Object.fromEntries(values)))
  }

  /** A figure called `text` holds someone's own words, which stay as they are. */
  #spell(figure: string, value: Figures[string]): Figures[string] {
    if (typeof value === 'object') return value[this.language]
    return typeof value === 'string' && figure !== 'text' ? this.name(value) : value
  }

  #compile(key: string): IntlMessageFormat {
    const source = this.#sentences.get(key)
    if (source === undefined) {
      throw new Error(`templates/words/${this.language} has no sentence ${key}`)
    }
    const compiled = this.#compiled.get(key) ?? compileSentence(source, this.language)
    this.#compiled.set(key, compiled)
    return compiled
  }
}

const loaded = new Map<Language, Words>()

export function wordsIn(language: Language): Words {
  const words = loaded.get(language) ?? new Words(language)
  loaded.set(language, words)
  return words
}

/** For a key that the compiler cannot see, such as one read back from the database. */
export const isSentenceKey = (key: unknown): key is SentenceKey =>
  typeof key === 'string' && wordsIn('en').has(key)

/** Turns a sentence in ICU message syntax into something that can print it. */
import { IntlMessageFormat } from 'intl-messageformat'
import type { Language } from './language.js'

export const LOCALES: Readonly<Record<Language, string>> = { ru: 'ru-RU', en: 'en-GB' }

export const compileSentence = (source: string, language: Language): IntlMessageFormat =>
  new IntlMessageFormat(source, LOCALES[language], {}, { ignoreTag: true })

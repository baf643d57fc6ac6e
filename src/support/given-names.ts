/** The names that the server gives. Each is stored in one language, and shown in the reader's. */
import type { Language } from './language.js'

const KINDS = {
  bot: { en: 'Bot', ru: 'Бот' },
  guest: { en: 'Guest', ru: 'Гость' },
  'former-player': { en: 'Former player', ru: 'Бывший игрок' },
} as const
export type NameKind = keyof typeof KINDS

/** A bot's number is its level. The others have one of four digits or more. */
const NUMBERED = /^(?:(Bot|Бот) ([1-3])|(\D+) (\d{4,8}))$/

export const givenName = (kind: NameKind, number: number, language: Language): string =>
  `${KINDS[kind][language]} ${number}`

/** A name that a person has chosen stays as it is. */
export function nameIn(language: Language, name: string): string {
  const [, bot, level, word = bot, number = level] = NUMBERED.exec(name) ?? []
  const kinds = bot ? [KINDS.bot] : [KINDS.guest, KINDS['former-player']]
  const kind = kinds.find(({ en, ru }) => word === en || word === ru)
  return kind ? `${kind[language]} ${number}` : name
}

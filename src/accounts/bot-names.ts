/** The names that stand for the bots, in whatever spelling. No person can take one. */
import type { Language } from '../support/language.js'

/** «Бот», «бота» or "bot" and then a level, each in any letters that look the same. */
const LIKE_A_BOT = /^[bбв6βьъƅʙᏼ][oо0οσօᴏ][tтτᴛꭲ][aаα]?(?<gap> ?)(?<level>\d*|[зʒӡƨlіiι])$/u
const LEVEL_LOOKALIKES: Record<string, number> = { з: 3, ʒ: 3, ӡ: 3, ƨ: 2 }
const UNSEEN = /[\p{M}\p{Default_Ignorable_Code_Point}]/gu

/** Release 0.1.0 let people take such names. They keep them, with this after. */
const HUMAN_MARKS: Record<Language, string> = { ru: ' (человек)', en: ' (human)' }

/** The level that a name asks for, which no bot may have; `null` if it is unlike a bot's. */
export function botLevelIn(name: string): number | null {
  const letters = name.normalize('NFKD').toLowerCase().replace(UNSEEN, '')
  const plain = letters.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()
  const match = LIKE_A_BOT.exec(plain)
  if (!match || /^(?:вот|вота)$/.test(plain)) return null
  const { gap, level = '' } = match.groups ?? {}
  if (/^\d+$/.test(level)) return Number(level)
  // Joined to the word, an i or an l is read as a letter, as in "Boti".
  return LEVEL_LOOKALIKES[level] ?? (level && !gap ? null : 1)
}

export const withHumanMark = (name: string, language: Language): string =>
  name + HUMAN_MARKS[language]

export function withoutHumanMark(name: string): string {
  const mark = Object.values(HUMAN_MARKS).find((each) => name.toLowerCase().endsWith(each))
  const bare = mark && name.slice(0, -mark.length)
  return bare && botLevelIn(bare) !== null ? bare : name
}

export const hasHumanMark = (name: string): boolean => withoutHumanMark(name) !== name

/** What an account's fields may hold. */

import { domainToASCII, domainToUnicode } from 'node:url'
import { z } from 'zod'
import { explainedBy } from '../support/issue-sentence.js'
import { LANGUAGES } from '../support/language.js'
import { tidyLines } from '../support/tidy-lines.js'
import { dateFormat } from '../support/zone-name.js'
import { withoutHumanMark } from './bot-names.js'

const CONTROL_OR_INVISIBLE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u

/** One line that a database, a mail header and a protocol can all hold. */
export const plainLine = (most: number): z.ZodString =>
  z
    .string()
    .trim()
    .max(most)
    .refine((text) => !CONTROL_OR_INVISIBLE.test(text), explainedBy('input.plain-line'))

/** A text of several lines, without what a database or a letter cannot hold. */
export const plainText = (most: number): z.ZodString => z.string().overwrite(tidyLines).max(most)

/** A login may be a name or an address, so a name cannot hold an @. */
const isName = (name: string): boolean =>
  !name.normalize('NFKC').includes('@') && /[\p{L}\p{N}]/u.test(name)

export const nameField = plainLine(40)
  .overwrite((name) => name.normalize('NFC').replace(/\s+/g, ' '))
  .min(1)
  .refine(isName, explainedBy('input.name'))

const MAILBOX_WORD = "[a-z\\d!#$%&'*+/=?^_`{|}~-]+"
const DOMAIN_LABEL = '[\\p{L}\\p{M}\\d-]+'
const EMAIL = new RegExp(
  `^${MAILBOX_WORD}(\\.${MAILBOX_WORD})*@${DOMAIN_LABEL}(\\.${DOMAIN_LABEL})+$`,
  'u',
)

const INTERNATIONAL_DOMAIN = /(?<=@)(?=[^@]*(?:xn--|\P{ASCII}))[^@]+$/u

const respelt = (address: string, spell: (domain: string) => string): string =>
  address.toLowerCase().replace(INTERNATIONAL_DOMAIN, (domain) => spell(domain) || domain)

/** The spelling in which addresses are stored and compared: lower case, and Unicode for punycode. */
export const plainAddress = (address: string): string => respelt(address, domainToUnicode)

/** Release 0.1.0 stored an address as it was typed, so it may be there in any of these. */
export const spellingsOf = (address: string): string[] => [
  ...new Set([address.toLowerCase(), plainAddress(address), respelt(address, domainToASCII)]),
]

export const isSameAddress = (one: string, other: string): boolean =>
  plainAddress(one) === plainAddress(other)

export const emailField = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .refine((email) => EMAIL.test(email), explainedBy('input.email'))
  .overwrite(plainAddress)
  .meta({ examples: ['anna@example.org'] })

/** A name or an address. */
export const loginField = plainLine(254)

export const passwordField = z.string().min(8).max(200)

/** A password that is being checked, to which the least length does not apply. */
export const givenPassword = z.string().max(200)

export const languageField = z.enum(LANGUAGES)

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(dateFormat('en', { timeZone }))
  } catch {
    return false
  }
}

export const timeZoneField = z
  .string()
  .max(64)
  .refine(isTimeZone, explainedBy('input.time-zone'))
  .meta({ examples: ['Europe/Moscow'] })

const LATIN_LOOKALIKES: Record<string, string> = {
  а: 'a',
  е: 'e',
  ё: 'e',
  к: 'k',
  о: 'o',
  р: 'p',
  с: 'c',
  у: 'y',
  х: 'x',
}

/** Names that look the same are the same name, whichever keyboard typed them. */
export function nameKeyOf(name: string): string {
  const folded = name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim()
  return withoutHumanMark(folded).replace(
    /[аеёкорсух]/g,
    (letter) => LATIN_LOOKALIKES[letter] ?? letter,
  )
}

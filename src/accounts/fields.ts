/** What an account's fields may hold. */
import { z } from 'zod'
import { LANGUAGES } from '../support/language.js'

const because = (sentence: string): { params: { sentence: string } } => ({ params: { sentence } })

/** One line that a database, a header and a protocol can all hold: no control or invisible characters. */
export const plainLine = (most: number): z.ZodString =>
  z
    .string()
    .trim()
    .max(most)
    .refine((text) => !/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/u.test(text), because('input.plain-line'))

export const nameField = plainLine(40)
  .overwrite((name) => name.normalize('NFC').replace(/\s+/g, ' '))
  .min(1)
  // A login may be a name or an address, and this tells them apart.
  .refine(
    (name) => !name.normalize('NFKC').includes('@') && /[\p{L}\p{N}]/u.test(name),
    because('input.name'),
  )

export const emailField = z
  .string()
  .trim()
  .toLowerCase()
  .max(254)
  .refine(
    (email) =>
      /^[a-z\d!#$%&'*+/=?^_`{|}~-]+(\.[a-z\d!#$%&'*+/=?^_`{|}~-]+)*@[\p{L}\d-]+(\.[\p{L}\d-]+)+$/u.test(
        email,
      ),
    because('input.email'),
  )
  .meta({ examples: ['anna@example.org'] })

/** A name or an address. */
export const loginField = plainLine(254)

export const passwordField = z.string().min(8).max(200)

/** One that is checked, not chosen. */
export const givenPassword = z.string().max(200)

export const languageField = z.enum(LANGUAGES)

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }))
  } catch {
    return false
  }
}

export const timeZoneField = z
  .string()
  .max(64)
  .refine(isTimeZone, because('input.time-zone'))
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
  return folded.replace(/[аеёкорсух]/g, (letter) => LATIN_LOOKALIKES[letter] ?? letter)
}

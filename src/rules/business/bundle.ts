/** Some shares: a holding, a lot, a set on a card, or the bag. */

import type { Language } from '../../support/language.js'
import { sumOf } from '../numbers.js'

export const COLOURS = ['red', 'blue', 'green', 'yellow', 'violet'] as const
export type Colour = (typeof COLOURS)[number]

export const COLOUR_INITIALS: Readonly<Record<Language, Readonly<Record<Colour, string>>>> = {
  en: { red: 'r', blue: 'b', green: 'g', yellow: 'y', violet: 'v' },
  ru: { red: 'к', blue: 'с', green: 'з', yellow: 'ж', violet: 'ф' },
}

/** Each colour's letters with their look-alikes, and its words. */
const SPELLINGS: Record<Colour, RegExp> = {
  red: /^(?:[rкk]|reds?|красн[а-я]{0,3})$/,
  blue: /^(?:[bсc]|blues?|син[а-я]{0,3})$/,
  green: /^(?:[gз]|greens?|зелен[а-я]{0,3})$/,
  yellow: /^(?:[yжу]|yellows?|желт[а-я]{0,3})$/,
  violet: /^(?:[vф]|violets?|фиолетов[а-я]{0,3})$/,
}

export type Bundle = Partial<Record<Colour, number>>

export const colourNamed = (word: string): Colour | undefined =>
  COLOURS.find((colour) => SPELLINGS[colour].test(word))

/** Colours with no shares are left out. */
function bundleOf(countOf: (colour: Colour) => number): Bundle {
  const bundle: Bundle = {}
  for (const colour of COLOURS) {
    const shares = countOf(colour)
    if (shares !== 0) bundle[colour] = shares
  }
  return bundle
}

export const addShares = (a: Bundle, b: Bundle, times = 1): Bundle =>
  bundleOf((colour) => (a[colour] ?? 0) + times * (b[colour] ?? 0))

export const sizeOf = (bundle: Bundle): number => sumOf(COLOURS, (colour) => bundle[colour] ?? 0)

/** How many times `part` can be taken out of `whole`. */
export function timesContained(whole: Bundle, part: Bundle): number {
  const timesIn = (colour: Colour): number =>
    part[colour] ? Math.floor((whole[colour] ?? 0) / part[colour]) : Number.POSITIVE_INFINITY
  return Math.min(...COLOURS.map(timesIn))
}

export function printBundle(bundle: Bundle, language: Language = 'en'): string {
  const held = COLOURS.filter((colour) => bundle[colour])
  const terms = held.map((colour) => `${bundle[colour]}${COLOUR_INITIALS[language][colour]}`)
  return terms.join(' ') || '0'
}

export const spell = (bundle: Bundle): Record<Language, string> => ({
  en: printBundle(bundle),
  ru: printBundle(bundle, 'ru'),
})

/** Reads `2r 1g` from normalised text; `null` if it is anything else. */
export function readBundle(text: string): Bundle | null {
  const terms = [...text.matchAll(/(\d{1,3}) ?(\p{L}+)[ ,+]*/gu)]
  const matched = terms.map(([whole]) => whole).join('')
  if (terms.length === 0 || matched !== text.trimStart()) return null
  let bundle: Bundle = {}
  for (const [, digits, word = ''] of terms) {
    const colour = colourNamed(word)
    if (!colour) return null
    bundle = addShares(bundle, { [colour]: Number(digits) })
  }
  return bundle
}

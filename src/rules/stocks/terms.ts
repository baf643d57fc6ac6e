/**
 * Cuts typed text into terms such as `3b`, `-40y`, `*g` or `x2r`.
 * Any spelling is accepted that can mean only one thing.
 */
import { type Outcome, ok, type Refused, refuse } from '../../support/outcome.js'
import type { KeyUnder } from '../../support/sentence-types.js'
import { excerptOf } from '../typed-text.js'
import { COLOURS, type Colour } from './colour.js'

export interface Term {
  /** As typed, for quoting in a refusal. */
  readonly text: string
  readonly sign: '+' | '-' | ''
  /** `*` is "as many as possible" in a trade, and `x` in a card. */
  readonly operator: '*' | 'x' | ':' | ''
  readonly number: number | null
  readonly colour: Colour | null
}

export const badNotation = (sentence: KeyUnder<'stocks.notation'>, text = ''): Refused =>
  refuse('bad-notation', `stocks.notation.${sentence}`, { text: excerptOf(text.trim()) })

const ENDING = '(?:ий|ый|ая|яя|ее|ое|ие|ые|их|ых|ую|юю|ей|ой|им|ым|ими|ыми|его|ого|ему|ому|ем|ом)?'
const COLOUR_WORDS: Record<Colour, RegExp> = {
  blue: new RegExp(`^(?:blues?|син${ENDING})$`),
  red: new RegExp(`^(?:reds?|кр|крас|красн${ENDING})$`),
  yellow: new RegExp(`^(?:yellows?|жел|желт${ENDING})$`),
  green: new RegExp(`^(?:greens?|зел|зелен${ENDING})$`),
}
// Each colour's Latin and Russian letters, and those of the other alphabet that look the same.
const COLOUR_LETTERS: Record<Colour, string> = {
  blue: 'bсc',
  red: 'rкk',
  yellow: 'yжу',
  green: 'gз',
}
const CYRILLIC_LOOKALIKES: Record<string, string> = {
  a: 'а',
  c: 'с',
  e: 'е',
  k: 'к',
  o: 'о',
  p: 'р',
  x: 'х',
  y: 'у',
}
const MAX_DIGITS = 15

function colourOfWord(word: string): Colour | undefined {
  const russian = word.replace(/[acekopxy]/g, (letter) => CYRILLIC_LOOKALIKES[letter] ?? letter)
  return COLOURS.find(
    (colour) => COLOUR_WORDS[colour].test(word) || COLOUR_WORDS[colour].test(russian),
  )
}

/** A word, or letters run together as in `100rbyg`. */
function coloursOf(letters: string): Colour[] | null {
  const named = colourOfWord(letters)
  if (named) return [named]
  const colours = [...letters].map((letter) =>
    COLOURS.find((colour) => COLOUR_LETTERS[colour].includes(letter)),
  )
  return colours.every((colour) => colour !== undefined) ? colours : null
}

/**
 * Sets a multiplying x apart from a colour before it (`:2bx2y`), but not the ending of «синих2ж».
 */
function freeMultipliers(part: string): string {
  return part.replace(/(\p{L}*)[xх](?= ?\d)/gu, (whole, letters: string) =>
    colourOfWord(whole) ? whole : `${letters} ×`,
  )
}

/** A sign, an operator, digits and letters, any of which may be missing. */
const TERM = /([+-]?) ?([*×:]?) ?(\d*) ?(\p{L}*)\.?[ ,]*/uy

/** Reads one part of a move, already normalised. */
export function readTerms(part: string): Outcome<Term[]> {
  const source = freeMultipliers(part).replace(/^[ ,]+/, '')
  const fraction = /\d+[.,]\d+/.exec(source)
  if (fraction) return badNotation('fraction', fraction[0])
  const terms: Term[] = []
  for (let at = 0; at < source.length; at = TERM.lastIndex) {
    TERM.lastIndex = at
    const [whole = '', sign = '', operator = '', digits = '', letters = ''] =
      TERM.exec(source) ?? []
    const text = whole.replace(/[ ,.]+$/, '')
    if (text === '') return badNotation('unreadable', source.slice(at))
    const colours = coloursOf(letters)
    if (!colours) return badNotation('unknown-word', letters)
    if (digits.length > MAX_DIGITS) return badNotation('too-many-digits', digits)
    const [colour = null, ...bare] = colours
    terms.push({
      text,
      // The casts restate what TERM has matched.
      sign: sign as Term['sign'],
      operator: operator.replace('×', 'x') as Term['operator'],
      number: digits === '' ? null : Number(digits),
      colour,
    })
    for (const each of bare) {
      terms.push({ text, sign: '', operator: '', number: null, colour: each })
    }
  }
  return ok(terms)
}

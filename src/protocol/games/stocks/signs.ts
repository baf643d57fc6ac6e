import { type Card, printChange } from '../../../rules/stocks/card.js'
import { COLOUR_INITIALS, type Colour } from '../../../rules/stocks/colour.js'
import type { Words } from '../../../support/words.js'

/** Real minus and times signs; the notation reads them too. */
export const typeset = (text: string): string => text.replaceAll('-', '−').replaceAll('x', '×')

export const cardText = (card: Card, words: Words): string =>
  typeset(printChange(card, words.language))

export const capitalLetter = (colour: Colour, words: Words): string =>
  COLOUR_INITIALS[words.language][colour].toUpperCase()

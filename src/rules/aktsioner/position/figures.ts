/** Prices, shares and cash, as people write them in a position's lines. */
import { type Outcome, ok } from '../../../support/outcome.js'
import { badField, blameField } from '../../header-fields.js'
import type { HeaderField } from '../../ruleset.js'
import { type ByColour, byColour, COLOURS, type Colour } from '../../stocks/colour.js'
import { CEILING, FLOOR, HOLDING_LIMIT } from '../../stocks/market.js'
import { badNotation, readTerms } from '../../stocks/terms.js'
import { excerptOf, normalise } from '../../typed-text.js'

/** Keeps every sum of a whole game an exact integer. */
const MOST_CASH = 10 ** 14

/** Such as `с 150`, which is read as `150 с`. */
const COLOUR_FIRST = /(\p{L}+)[ .:=-]*(\d+)/gu

/** Four numbers in the order of the blank, or numbers with their colours in any order. */
export function readFigures(typed: string): Outcome<Partial<Record<Colour, number>>> {
  const text = normalise(typed).replace(/[;/|]|,(?!\d{3}(?!\d))/g, ' ')
  if (/^[ 0-]?$/.test(text)) return ok({})
  const numbers = text.split(/[ ,]+/).filter(Boolean)
  const isInOrder =
    numbers.length === COLOURS.length && numbers.every((each) => /^(\d+|-)$/.test(each))
  if (isInOrder) {
    const given = COLOURS.map((colour, at) => [colour, Number(numbers[at])] as const)
    return ok(Object.fromEntries(given.filter(([, number]) => !Number.isNaN(number))))
  }
  const terms = readTerms(/^\p{L}/u.test(text) ? text.replace(COLOUR_FIRST, '$2$1') : text)
  if (!terms.ok) return terms
  const figures: Partial<Record<Colour, number>> = {}
  for (const { text: term, sign, operator, number, colour } of terms.value) {
    if (!colour) return badNotation('no-colour', term)
    if (sign || operator || number === null) return badNotation('unreadable', term)
    if (colour in figures) return badNotation('colour-twice', text)
    figures[colour] = number
  }
  return ok(figures)
}

export const isPrice = (price: number): boolean =>
  price >= FLOOR && price <= CEILING && price % 10 === 0

export function readPrices(field: HeaderField): Outcome<ByColour> {
  const figures = readFigures(field.value)
  if (!figures.ok) return blameField(field, figures)
  for (const colour of COLOURS) {
    const price = figures.value[colour]
    if (price === undefined) return badField(field, 'position.refusal.no-price', { colour })
    if (!isPrice(price)) return badField(field, 'position.refusal.price', { colour, price })
  }
  return ok(byColour((colour) => figures.value[colour] ?? 0))
}

export function readShares(field: HeaderField): Outcome<ByColour> {
  const figures = readFigures(/^(?:none|нет)$/i.test(field.value) ? '' : field.value)
  if (!figures.ok) return blameField(field, figures)
  const shares = byColour((colour) => figures.value[colour] ?? 0)
  const colour = COLOURS.find((each) => shares[each] > HOLDING_LIMIT)
  if (!colour) return ok(shares)
  const excess = { colour, wanted: shares[colour], limit: HOLDING_LIMIT }
  return badField(field, 'stocks.refusal.holding-limit', excess)
}

export function readCash(field: HeaderField): Outcome<number> {
  const digits = normalise(field.value).replace(/^-$|[ ,](?=\d{3}(?!\d))/g, '')
  if (/^\d*$/.test(digits) && Number(digits) <= MOST_CASH) return ok(Number(digits))
  return badField(field, 'position.refusal.cash', { text: excerptOf(field.value) })
}

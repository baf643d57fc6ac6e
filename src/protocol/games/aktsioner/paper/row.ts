/** A row of a paper blank: a turn with its holdings and prices, which names no card. */
import { DECK } from '../../../../rules/aktsioner/deck.js'
import { readFigures } from '../../../../rules/aktsioner/position/figures.js'
import { fitsCard } from '../../../../rules/stocks/card.js'
import { readCardPart, resolveChoice } from '../../../../rules/stocks/card-part.js'
import { byColour, type Colour } from '../../../../rules/stocks/colour.js'
import { partsOf, printShares } from '../../../../rules/stocks/notation.js'

export interface PaperRow {
  /** The two trades, in the notation. */
  readonly before: string
  readonly after: string
  /** A price that is left out has not changed. */
  readonly prices: Partial<Record<Colour, number>>
  /** Where the blank has them: the cash before the card, after it and at the end, and the card. */
  readonly cash?: readonly (number | undefined)[]
  readonly card?: string | undefined
}

/** A hundred may be written with no signs at all, and then looks like prices. */
function namesCard(part: string): boolean {
  const typed = readCardPart(part)
  const card = typed.ok && DECK.find(typed.value.card)
  const choose = card && resolveChoice(typed.value, card)
  return Boolean(card && choose && fitsCard(card, choose))
}

/** Four bare numbers become a holding. Anything else is left to the notation. */
function asTrade(part: string): string {
  const figures = readFigures(part)
  if (!/^(?: ?(?:\d+|-)){4} ?$/.test(part) || !/\S \S/.test(part) || !figures.ok) return part
  return printShares(
    byColour((colour) => figures.value[colour] ?? 0),
    'en',
  )
}

/** Such as `3b / 150b 60y / 2b 2y 1g`. Gives `null` for any other step, such as a move with its card. */
export function readTypedRow(text: string): PaperRow | null {
  const parts = partsOf(text.slice(0, 500))
  const [before = '', middle = '', after = ''] = parts.length === 1 ? ['-', ...parts, '-'] : parts
  const prices = readFigures(middle)
  const hasPrices = prices.ok && Object.values(prices.value).some((price) => price >= 10)
  if (!hasPrices || parts.length === 2 || parts.length > 3 || namesCard(middle)) return null
  return { before: asTrade(before), after: asTrade(after), prices: prices.value }
}

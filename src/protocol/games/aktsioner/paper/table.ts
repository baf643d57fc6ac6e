/** Rows of a blank that come as cells: from a spreadsheet, or as bare numbers with spaces between. */
import { parse } from 'csv-parse/sync'
import { isPrice } from '../../../../rules/aktsioner/position/figures.js'
import { readCardPart } from '../../../../rules/stocks/card-part.js'
import { byColour, COLOURS, type Colour } from '../../../../rules/stocks/colour.js'
import { printShares } from '../../../../rules/stocks/notation.js'
import { readTerms } from '../../../../rules/stocks/terms.js'
import { normalise } from '../../../../rules/typed-text.js'
import { unique } from '../../../lists.js'
import { tidy } from '../../../text/lines.js'
import type { PaperRow } from './row.js'

export type Cells = readonly string[]

/** A last turn has no holdings, so its row may end after the prices. */
const FEWEST_CELLS = 5
const LONGEST_ROW = 2000
const CSV = { relax_quotes: true, skip_records_with_error: true }
/** Twelve figures or more, and nothing else. */
const BARE_FIGURES = /^(?:[\d.,\p{Pd}]+(?:[ /|]+|$)){12,}$/u

/** Gives `null` for a line that is not cut into cells. */
export function cellsOf(line: string): Cells | null {
  if (line.length > LONGEST_ROW) return null
  const delimiter = ['\t', ';', ','].find((each) => line.split(each).length >= FEWEST_CELLS)
  const [cells = []]: string[][] = delimiter ? parse(line, { ...CSV, delimiter }) : []
  if (cells.length >= FEWEST_CELLS) return cells.map(tidy)
  const text = tidy(line)
  return BARE_FIGURES.test(text) ? text.split(/[ /|]+/).filter(Boolean) : null
}

/** `undefined` for an empty cell, and `NaN` for one that holds no number. */
function numberIn(cell = ''): number | undefined {
  if (/^\p{Pd}?$/u.test(cell)) return undefined
  const digits = cell.replace(/[ ,.'](?=\d{3}(?!\d))/g, '').replace(/[.,]0+$/, '')
  return /^\d{1,15}$/.test(digits) ? Number(digits) : Number.NaN
}

/** Where each part of a row begins. A blank with no such column has `null`. */
export interface Layout {
  readonly before: number
  readonly card: number | null
  readonly prices: number
  readonly after: number
  readonly cash: readonly (number | null)[]
}

/** The blanks that are known: with no cash, with cash after each trade, after the card too, and ours. */
const BODIES: readonly Layout[] = [
  { before: 0, card: null, prices: 4, after: 8, cash: [null, null, 12] },
  { before: 0, card: null, prices: 5, after: 9, cash: [4, null, 13] },
  { before: 0, card: null, prices: 5, after: 10, cash: [4, 9, 14] },
  { before: 0, card: 5, prices: 6, after: 11, cash: [4, 10, 15] },
]

/** A row may open with the turn's label, or with its round and its player. */
const LAYOUTS = [1, 0, 2].flatMap((lead) =>
  BODIES.map(({ card, prices, after, cash }): Layout => {
    const shift = (column: number | null): number | null => (column === null ? null : column + lead)
    return {
      before: lead,
      card: shift(card),
      prices: prices + lead,
      after: after + lead,
      cash: cash.map(shift),
    }
  }),
)

const fourFrom = (cells: Cells, column: number): (number | undefined)[] =>
  COLOURS.map((_, at) => numberIn(cells[column + at]))

export const hasPrices = (cells: Cells, { prices }: Layout): boolean =>
  fourFrom(cells, prices).some((price) => price !== undefined && price > 0)

/** The first cell that should hold a number and does not. */
export function badCellIn(cells: Cells, layout: Layout): string | undefined {
  const starts = [layout.before, layout.prices, layout.after]
  const counted = starts.flatMap((start) => COLOURS.map((_, at) => cells[start + at]))
  return counted.find((cell) => Number.isNaN(numberIn(cell)))
}

function fits(cells: Cells, layout: Layout): boolean {
  const prices = fourFrom(cells, layout.prices).filter((price) => price !== undefined)
  const isCard = layout.card === null || !/^\d+$/.test(cells[layout.card] ?? '')
  return prices.length > 1 && prices.every(isPrice) && isCard && !badCellIn(cells, layout)
}

/** The layouts that fit the most rows. The one nearest to the table's width comes first. */
export function likelyLayouts(rows: readonly Cells[]): Layout[] {
  const counts = LAYOUTS.map((layout) => rows.filter((cells) => fits(cells, layout)).length)
  const most = Math.max(1, ...counts)
  const width = Math.max(...rows.map((cells) => cells.length))
  const misfit = ({ after, cash }: Layout): number =>
    Math.abs(width - after - COLOURS.length - Number(cash[0] !== null))
  const likely = LAYOUTS.filter((_, at) => counts[at] === most)
  return likely.sort((one, other) => misfit(one) - misfit(other))
}

/** The order that a row of headings gives the colours, if it names all four. */
export function coloursIn(cells: Cells): Colour[] | null {
  const named = cells.flatMap((cell) => {
    const terms = readTerms(normalise(cell))
    const [{ colour = null, number = null } = {}, ...more] = terms.ok ? terms.value : []
    return colour && number === null && more.length === 0 ? colour : []
  })
  return unique(named).length === COLOURS.length ? unique(named) : null
}

export function rowIn(cells: Cells, layout: Layout, order: readonly Colour[]): PaperRow {
  const figuresAt = (column: number): PaperRow['prices'] => {
    const figures = fourFrom(cells, column)
    return byColour((colour) => figures[order.indexOf(colour)])
  }
  const holdingAt = (column: number): string => {
    const counts = figuresAt(column)
    return printShares(
      byColour((colour) => counts[colour] ?? 0),
      'en',
    )
  }
  const card = readCardPart(normalise(cells[layout.card ?? -1] ?? ''))
  const cash = layout.cash.map((column) => numberIn(cells[column ?? -1]))
  return {
    before: holdingAt(layout.before),
    prices: figuresAt(layout.prices),
    after: holdingAt(layout.after),
    cash: cash.map((sum) => (Number.isNaN(sum) ? undefined : sum)),
    card: card.ok ? card.value.card : undefined,
  }
}

/** The cells to the right of the turn itself, such as capitals or a remark. */
export function restOf(cells: Cells, { after }: Layout): string[] {
  const rest = cells.slice(after + COLOURS.length)
  const hasCash = !Number.isNaN(numberIn(rest[0]))
  return rest.slice(Number(hasCash)).filter(Boolean)
}

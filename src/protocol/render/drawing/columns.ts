/** The widths of a table's columns. */

import { offsets, sum } from '../../lists.js'
import {
  type Column,
  columnsOf,
  type Grid,
  placeCells,
  rowsIn,
  sectionStarts,
} from '../../sheet/sheet.js'
import { PADDING, widthOfCell } from './cell.js'
import { LEFT, RIGHT } from './page.js'
import { measureText } from './text-runs.js'

const FIGURE_SIZE = 10
const SMALLEST_SIZE_FOR_EVEN_COLUMNS = 9.5
const DIGIT_IN_EMS = 0.5
export const SEAT_LEFT = LEFT + 21
export const SEAT_WIDTH = 15
/** Added to the seat's column where a row has an annotator's sign. */
export const SIGN_WIDTH = 10

export interface ColumnLayout {
  /** The left edge of every column, then the table's right edge. */
  readonly edges: readonly number[]
  readonly figureSize: number
}

/** A heading is set smaller than the figures below it. */
const widthOfHeading = ({ heading }: Column): number =>
  0.85 * measureText(heading, 'bold').width + 2 * PADDING + 0.6

/** In ems. A cell over several columns widens none of them. */
function neededWidths(grid: Grid): number[] {
  const widths = columnsOf(grid).map(widthOfHeading)
  for (const { cell, column, span } of rowsIn(grid.rounds).flatMap(placeCells)) {
    if (span > 1 || cell.runs.length === 0) continue
    widths[column] = Math.max(widths[column] ?? 0, widthOfCell(cell))
  }
  return widths
}

/** Gives the colours of each section the width of the widest of them. */
function evenOutColours(grid: Grid, widths: readonly number[]): number[] {
  const starts = sectionStarts(grid)
  return grid.sections.flatMap(({ columns }, section) => {
    const own = widths.slice(starts[section]).slice(0, columns.length)
    const widest = Math.max(...own.filter((_, at) => columns[at]?.paint))
    return own.map((width, at) => (columns[at]?.paint ? widest : width))
  })
}

/** Shares the spare width among the columns that ask for more room than their figures need. */
function addSpare(grid: Grid, widths: readonly number[], spare: number): number[] {
  const wished = columnsOf(grid).map(({ room }) => room * DIGIT_IN_EMS + 2 * PADDING)
  const lacking = wished.map((width, at) => Math.max(0, width - (widths[at] ?? 0)))
  const granted = Math.min(1, spare / (sum(lacking) || 1))
  return widths.map((width, at) => width + granted * (lacking[at] ?? 0))
}

/** Every column gets what its widest figure needs; the type shrinks before any digit is lost. */
export function layOutColumns(grid: Grid): ColumnLayout {
  const hasSigns = rowsIn(grid.rounds).some(({ sign }) => sign)
  const left = SEAT_LEFT + SEAT_WIDTH + (hasSigns ? SIGN_WIDTH : 0)
  const available = RIGHT - left
  const tight = neededWidths(grid)
  const even = evenOutColours(grid, tight)
  const needed = sum(even) * SMALLEST_SIZE_FOR_EVEN_COLUMNS <= available ? even : tight
  const figureSize = Math.min(FIGURE_SIZE, available / sum(needed))
  const widths = addSpare(grid, needed, available / figureSize - sum(needed))
  const edges = offsets(widths).map((offset) => left + (available * offset) / sum(widths))
  return { edges: [...edges, RIGHT], figureSize }
}

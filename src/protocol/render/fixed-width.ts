/** Draws a grid in plain characters, for the text part of a letter and the terminal. */
import { range, sum } from '../lists.js'
import {
  type Cell,
  columnsOf,
  type Grid,
  placeCells,
  type Row,
  type Run,
  rowLabel,
  rowsIn,
  sectionStarts,
} from '../sheet/sheet.js'

const MARKED: Record<NonNullable<Run['mark']>, (text: string) => string> = {
  over: (text) => `^${text}`,
  under: (text) => `_${text}`,
  struck: (text) => `[${text}]`,
}

const LEAST_LABEL_WIDTH = 4

const textOf = ({ runs }: Cell): string =>
  runs.map(({ text, mark }) => (mark ? MARKED[mark](text) : text)).join(' ')

export function hasMarks({ rounds }: Grid): boolean {
  const cells = rowsIn(rounds).flatMap((row) => row.cells)
  return cells.some(({ runs }) => runs.some(({ mark }) => mark))
}

interface TextCell {
  readonly text: string
  readonly column: number
  readonly span: number
}

interface Line {
  readonly label: string
  readonly cells: readonly TextCell[]
}

function lineOf(round: number, row: Row): Line {
  const cells = placeCells(row).map(({ cell, ...place }) => ({ text: textOf(cell), ...place }))
  return { label: rowLabel(round, row), cells }
}

/** A note across several columns widens the last of them, if they are too narrow for it. */
function columnWidths(lines: readonly Line[]): number[] {
  const narrowFirst = lines
    .flatMap(({ cells }) => cells)
    .sort((a, b) => Number(a.span > 1) - Number(b.span > 1))
  const widths: number[] = []
  for (const { text, column, span } of narrowFirst) {
    const last = column + span - 1
    const room = sum(widths.slice(column, last + 1)) + span - 1
    widths[last] = (widths[last] ?? 0) + Math.max(0, text.length - room)
  }
  return widths
}

/** The characters that the lines of a grid are drawn with. */
interface Rules {
  readonly upright: string
  readonly level: string
}

const ASCII_RULES: Rules = { upright: '|', level: '-' }
export const BOX_RULES: Rules = { upright: '│', level: '─' }

export function drawFixedWidth(grid: Grid, { upright, level }: Rules = ASCII_RULES): string {
  const headings = columnsOf(grid).map(({ heading }, column) => ({
    text: heading,
    column,
    span: 1,
  }))
  const head = { label: '', cells: headings }
  const body = grid.rounds.flatMap(({ number, rows }) => rows.map((row) => lineOf(number, row)))
  const widths = columnWidths([head, ...body])
  const labelWidth = Math.max(LEAST_LABEL_WIDTH, ...body.map(({ label }) => label.length))
  const starts = sectionStarts(grid)

  const gapBefore = (column: number): string => (starts.includes(column) ? ` ${upright} ` : ' ')
  const drawCell = ({ text, column, span }: TextCell): string => {
    const innerGaps = range(column + 1, column + span - 1).map(gapBefore)
    const width = sum(widths.slice(column, column + span)) + innerGaps.join('').length
    return gapBefore(column) + (span > 1 ? text.padEnd(width) : text.padStart(width))
  }
  const drawLine = ({ label, cells }: Line): string =>
    (label.padStart(labelWidth) + cells.map(drawCell).join('')).trimEnd()

  const headLine = drawLine(head)
  return [headLine, level.repeat(headLine.length), ...body.map(drawLine)].join('\n')
}

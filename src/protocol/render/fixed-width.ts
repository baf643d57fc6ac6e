/** Draws a grid in plain characters, for the text part of a letter and the terminal. */
import { type Cell, columnsOf, type Grid, placeCells, type Run } from '../sheet/sheet.js'

const MARKED: Record<NonNullable<Run['mark']>, (text: string) => string> = {
  over: (text) => `^${text}`,
  under: (text) => `_${text}`,
  struck: (text) => `[${text}]`,
}

const plainCell = ({ runs }: Cell): string =>
  runs.map(({ text, mark }) => (mark ? MARKED[mark](text) : text)).join(' ')

export const hasMarks = ({ rounds }: Grid): boolean =>
  rounds.some(({ rows }) =>
    rows.some(({ cells }) => cells.some(({ runs }) => runs.some(({ mark }) => mark))),
  )

export function drawFixedWidth(grid: Grid): string {
  const columns = columnsOf(grid)
  const rows = grid.rounds.flatMap(({ number, rows: own }) =>
    own.map((row) => ({
      label:
        row.kind === 'aside' ? `${row.seat ?? ''}` : `${number}.${row.seat ?? ''}${row.sign ?? ''}`,
      cells: placeCells(row),
    })),
  )
  const widths = columns.map(({ heading }, index) => {
    const own = rows.flatMap(({ cells }) =>
      cells.filter(({ column, span }) => column === index && span === 1),
    )
    return Math.max(heading.length, ...own.map(({ cell }) => plainCell(cell).length))
  })
  // A note across several columns widens the last of them if it must.
  for (const { cell, column, span } of rows.flatMap(({ cells }) => cells)) {
    const room = widths.slice(column, column + span).reduce((sum, width) => sum + width + 1, -1)
    const last = column + span - 1
    widths[last] = (widths[last] ?? 0) + Math.max(0, plainCell(cell).length - room)
  }
  const sectionStarts = grid.sections.map(
    (_, index) => columnsOf({ ...grid, sections: grid.sections.slice(0, index) }).length,
  )
  const gapBefore = (column: number): string => (sectionStarts.includes(column) ? ' | ' : ' ')
  const labelWidth = Math.max(4, ...rows.map(({ label }) => label.length))
  const line = (label: string, cells: { text: string; column: number; span: number }[]): string => {
    const drawn = cells.map(({ text, column, span }) => {
      const inner = widths
        .slice(column, column + span)
        .map((width, step) => width + (step ? gapBefore(column + step).length : 0))
      const width = inner.reduce((sum, each) => sum + each)
      return gapBefore(column) + (span > 1 ? text.padEnd(width) : text.padStart(width))
    })
    return (label.padStart(labelWidth) + drawn.join('')).trimEnd()
  }
  const head = line(
    '',
    columns.map(({ heading }, column) => ({ text: heading, column, span: 1 })),
  )
  const body = rows.map(({ label, cells }) =>
    line(
      label,
      cells.map((placed) => ({ ...placed, text: plainCell(placed.cell) })),
    ),
  )
  return [head, '-'.repeat(head.length), ...body].join('\n')
}

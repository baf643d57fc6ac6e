/** Draws a grid as an HTML table, for letters and pages. */
import { renderHtml } from '../text/templates.js'
import type { Words } from '../text/words.js'
import * as palette from './palette.js'
import { columnsOf, type Grid, placeCells } from './sheet.js'

export function drawHtml(grid: Grid, words: Words): string {
  const starts = grid.sections.flatMap(({ columns }) => columns.map((_, index) => index === 0))
  const rounds = grid.rounds.map(({ number, rows }) => ({
    number,
    rows: rows.map((row) => ({
      ...row,
      cells: placeCells(row).map(({ cell, column }) => ({ ...cell, startsSection: starts[column] })),
    })),
  }))
  return renderHtml('blank', {
    ...palette,
    corner: grid.corner,
    sections: grid.sections,
    columns: columnsOf(grid),
    rounds,
    words,
  })
}

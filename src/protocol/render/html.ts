/** Draws a grid as an HTML table, for the pages that are still templates. */
import { renderHtml } from '../../support/templates.js'
import type { Words } from '../../support/words.js'
import { columnsOf, type Grid, placeCells } from '../sheet/sheet.js'
import * as palette from './palette.js'

export function drawHtml(
  grid: Grid,
  words: Words,
  template: 'pages/parts/blank',
  label = 'sheet.blank',
): string {
  const starts = grid.sections.flatMap(({ columns }) => columns.map((_, index) => index === 0))
  const rounds = grid.rounds.map(({ number, rows }) => ({
    number,
    rows: rows.map((row) => ({
      ...row,
      cells: placeCells(row).map(({ cell, column }) => ({
        ...cell,
        startsSection: starts[column],
      })),
    })),
  }))
  return renderHtml(template, {
    ...palette,
    label: words.sayUnchecked(label),
    corner: grid.corner,
    sections: grid.sections,
    columns: columnsOf(grid),
    rounds,
    words,
  })
}

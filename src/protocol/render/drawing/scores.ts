/** Tables of results on pages. */

import type { Score, ScoreSheet, ScoreTable } from '../../sheet/score-sheet.js'
import { FAINT, HAIRLINE, inkOf, NEUTRAL } from '../palette.js'
import { wrap } from './comments.js'
import { setText } from './fonts.js'
import { across, BOTTOM, down, LEFT, Page, RIGHT, TOP } from './page.js'

const SIZE = 11
const ROW = 22
const LINE = 13
/** In ems. */
const PADDING = 1.2
const LONGEST_NAME = 16

/** The type shrinks before a table outgrows the page; a narrow table is not stretched past reading. */
function rule({ columns, rows }: ScoreTable): { edges: number[]; size: number } {
  const needed = columns.map(
    ({ text }, at) =>
      Math.min(
        LONGEST_NAME,
        Math.max(
          1.4,
          ...[text, ...rows.map((row) => row[at]?.text ?? '')].map(
            (each) => setText(each, 'bold').width,
          ),
        ),
      ) + PADDING,
  )
  const total = needed.reduce((sum, width) => sum + width)
  const scale = Math.min((RIGHT - LEFT) / total, 1.6 * SIZE)
  return {
    size: Math.min(SIZE, scale),
    edges: [0, ...needed].map(
      (_, at) => LEFT + scale * needed.slice(0, at).reduce((sum, width) => sum + width, 0),
    ),
  }
}

class ScoreWriter {
  readonly pages: Page[] = []
  #page = new Page()
  #y = TOP

  constructor() {
    this.pages.push(this.#page)
  }

  head({ title, details, link }: ScoreSheet): void {
    this.#page.text(title, [LEFT, TOP + 12], { size: 23, face: 'title', fit: RIGHT - LEFT })
    const [lead = '', ...terms] = details
    this.#page.text(lead, [LEFT, TOP + 40], {
      size: 14,
      face: 'bold',
      colour: inkOf(1).pen,
      fit: RIGHT - LEFT,
    })
    this.#y += 60
    for (const line of [...terms, link]) this.line(line, FAINT)
    this.#page.link({ x: LEFT, y: this.#y - 1.5 * LINE, width: 300, height: LINE }, link)
    this.#page.lines(
      [0, 2.5].map((gap) => across(this.#y + gap, LEFT, RIGHT)),
      { stroke: inkOf(1).pen, weight: 0.7 },
    )
    this.#y += 8
  }

  line(text: string, colour = NEUTRAL.pen): void {
    this.#needs(LINE)
    this.#page.text(text, [LEFT, this.#y], { size: 10, colour, fit: RIGHT - LEFT })
    this.#y += LINE
  }

  table(table: ScoreTable, { edges, size }: ReturnType<typeof rule>): void {
    const height = Math.min(ROW, Math.max(13, 2 * size))
    const headings = table.columns.map(({ text }): Score => ({ text, look: 'bold' }))
    this.#needs(30 + 3 * height)
    this.#page.text(table.heading, [LEFT, this.#y + 14], {
      size: 13,
      face: 'title',
      fit: RIGHT - LEFT,
    })
    this.#y += table.heading ? 28 : 10
    const draw = (row: readonly Score[]): void =>
      this.#row(table, row, edges, size, height, row === headings)
    draw(headings)
    for (const row of table.rows) {
      if (this.#needs(height)) draw(headings)
      draw(row)
    }
    this.#y += 16
  }

  #needs(height: number): boolean {
    if (this.#y + height <= BOTTOM) return false
    this.#page = new Page()
    this.pages.push(this.#page)
    this.#y = TOP
    return true
  }

  #row(
    { columns }: ScoreTable,
    row: readonly Score[],
    edges: readonly number[],
    size: number,
    height: number,
    isHead: boolean,
  ): void {
    const [page, y] = [this.#page, this.#y]
    row.forEach(({ text, link, look }, at) => {
      const [left = LEFT, right = RIGHT] = edges.slice(at)
      const box = { x: left, y, width: right - left, height }
      const isName = columns[at]?.isName
      if (isHead || look === 'void') page.box(box, { fill: isHead ? NEUTRAL.wash : NEUTRAL.shade })
      const face = look === 'bold' ? 'bold' : look === 'open' ? 'italic' : 'regular'
      const colour = link && !isName ? inkOf(2).pen : NEUTRAL.pen
      page.text(text, [isName ? left + size / 2 : (left + right) / 2, y + height / 2], {
        size,
        face,
        colour,
        align: isName ? 'left' : 'centre',
        fit: box.width - size,
      })
      if (link) page.link(box, link)
    })
    const right = edges.at(-1) ?? RIGHT
    page.lines([...edges.map((x) => down(x, y, y + height)), across(y + height, LEFT, right)], {
      stroke: HAIRLINE,
      weight: 0.5,
    })
    if (isHead)
      page.lines([across(y, LEFT, right), across(y + height, LEFT, right)], {
        stroke: FAINT,
        weight: 0.8,
      })
    this.#y += height
  }
}

export function drawScores(sheet: ScoreSheet): Page[] {
  const writer = new ScoreWriter()
  writer.head(sheet)
  const headOf = ({ columns }: ScoreTable): string => JSON.stringify(columns)
  for (const table of sheet.tables) {
    // Tables with the same columns, such as a knock-out's rounds, are ruled alike.
    const rows = sheet.tables
      .filter((other) => headOf(other) === headOf(table))
      .flatMap((other) => other.rows)
    writer.table(table, rule({ ...table, rows }))
  }
  for (const line of sheet.notes.flatMap(wrap)) writer.line(line)
  return writer.pages
}

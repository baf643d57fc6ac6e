/** Tables of results on pages. */

import { isDeepStrictEqual } from 'node:util'
import { offsets, sum } from '../../lists.js'
import type { Score, ScoreSheet, ScoreTable } from '../../sheet/score-sheet.js'
import { FAINT, HAIRLINE, inkOf, NEUTRAL } from '../palette.js'
import { wrapParagraph } from './comments.js'
import {
  across,
  BOTTOM,
  type Box,
  centreOf,
  down,
  LEFT,
  Page,
  type Point,
  RIGHT,
  TOP,
} from './page.js'
import { measureText } from './text-runs.js'

const SIZE = 11
const ROW = 22
const LINE = 13
// These lengths are in ems.
const PADDING = 1.2
const NARROWEST_COLUMN = 1.4
const WIDEST_COLUMN = 16
/** A narrow table is stretched no further, so that the eye can follow its rows. */
const MOST_POINTS_PER_EM = 1.6 * SIZE

const FACES = { bold: 'bold', open: 'italic', void: 'regular' } as const
const ACCENT = inkOf(1).pen
const LINK_COLOUR = inkOf(2).pen

interface TableLayout {
  readonly columns: ScoreTable['columns']
  /** The left edge of every column, then the table's right edge. */
  readonly edges: readonly number[]
  readonly size: number
  readonly rowHeight: number
}

function widthOfColumn(texts: readonly string[]): number {
  const widths = texts.map((text) => measureText(text, 'bold').width)
  const widest = Math.max(NARROWEST_COLUMN, ...widths)
  return Math.min(WIDEST_COLUMN, widest) + PADDING
}

/** The type shrinks before a table outgrows the page. */
function layOutTable({ columns, rows }: ScoreTable): TableLayout {
  const textsIn = (column: number): string[] => rows.map((row) => row[column]?.text ?? '')
  const widths = columns.map(({ text }, at) => widthOfColumn([text, ...textsIn(at)]))
  const scale = Math.min((RIGHT - LEFT) / sum(widths), MOST_POINTS_PER_EM)
  const edges = [...offsets(widths), sum(widths)].map((offset) => LEFT + scale * offset)
  const size = Math.min(SIZE, scale)
  return { columns, edges, size, rowHeight: Math.min(ROW, Math.max(LINE, 2 * size)) }
}

class ScoreWriter {
  readonly pages: Page[] = []
  #page = new Page()
  #y = TOP

  constructor() {
    this.pages.push(this.#page)
  }

  head({ title, details, link }: ScoreSheet): void {
    const [lead = '', ...terms] = details
    const fit = RIGHT - LEFT
    this.#page.text(title, [LEFT, TOP + 12], { size: 23, face: 'title', fit })
    this.#page.text(lead, [LEFT, TOP + 40], { size: 14, face: 'bold', colour: ACCENT, fit })
    this.#y += 60
    for (const line of [...terms, link]) this.line(line, FAINT)
    this.#page.link({ x: LEFT, y: this.#y - 1.5 * LINE, width: 300, height: LINE }, link)
    const doubleLine = [across(this.#y, LEFT, RIGHT), across(this.#y + 2.5, LEFT, RIGHT)]
    this.#page.lines(doubleLine, { stroke: ACCENT, weight: 0.7 })
    this.#y += 8
  }

  line(text: string, colour = NEUTRAL.pen): void {
    if (!this.#hasRoom(LINE)) this.#startPage()
    this.#page.text(text, [LEFT, this.#y], { size: 10, colour, fit: RIGHT - LEFT })
    this.#y += LINE
  }

  table({ heading, columns, rows }: ScoreTable, layout: TableLayout): void {
    // A heading stays on one page with the first rows.
    if (!this.#hasRoom(30 + 3 * layout.rowHeight)) this.#startPage()
    this.#page.text(heading, [LEFT, this.#y + 14], { size: 13, face: 'title', fit: RIGHT - LEFT })
    this.#y += heading ? 28 : 10
    const headings = columns.map(({ text }): Score => ({ text, look: 'bold' }))
    this.#row(headings, layout, 'head')
    for (const row of rows) {
      if (!this.#hasRoom(layout.rowHeight)) {
        this.#startPage()
        this.#row(headings, layout, 'head')
      }
      this.#row(row, layout, 'body')
    }
    this.#y += 16
  }

  #hasRoom(height: number): boolean {
    return this.#y + height <= BOTTOM
  }

  #startPage(): void {
    this.#page = new Page()
    this.pages.push(this.#page)
    this.#y = TOP
  }

  #cell({ text, link, look }: Score, box: Box, size: number, isName = false): void {
    if (look === 'void') this.#page.box(box, { fill: NEUTRAL.shade })
    const [centre, middle] = centreOf(box)
    this.#page.text(text, [isName ? box.x + size / 2 : centre, middle], {
      size,
      face: look ? FACES[look] : 'regular',
      colour: link && !isName ? LINK_COLOUR : NEUTRAL.pen,
      align: isName ? 'left' : 'centre',
      fit: box.width - size,
    })
    if (link) this.#page.link(box, link)
  }

  #row(row: readonly Score[], layout: TableLayout, part: 'head' | 'body'): void {
    const { columns, edges, size, rowHeight } = layout
    const top = this.#y
    const bottom = top + rowHeight
    for (const [at, score] of row.entries()) {
      const [left = LEFT, right = RIGHT] = edges.slice(at)
      const box = { x: left, y: top, width: right - left, height: rowHeight }
      if (part === 'head') this.#page.box(box, { fill: NEUTRAL.wash })
      this.#cell(score, box, size, columns[at]?.isName)
    }
    const lineAt = (y: number): Point[] => across(y, LEFT, edges.at(-1) ?? RIGHT)
    const verticals = edges.map((x) => down(x, top, bottom))
    this.#page.lines([...verticals, lineAt(bottom)], { stroke: HAIRLINE, weight: 0.5 })
    if (part === 'head') {
      this.#page.lines([lineAt(top), lineAt(bottom)], { stroke: FAINT, weight: 0.8 })
    }
    this.#y = bottom
  }
}

export function drawScores(sheet: ScoreSheet): Page[] {
  const writer = new ScoreWriter()
  writer.head(sheet)
  for (const table of sheet.tables) {
    // Tables with the same columns, such as a knock-out's rounds, get the same widths.
    const alike = sheet.tables.filter(({ columns }) => isDeepStrictEqual(columns, table.columns))
    const rows = alike.flatMap((other) => other.rows)
    writer.table(table, layOutTable({ ...table, rows }))
  }
  for (const line of sheet.notes.flatMap(wrapParagraph)) writer.line(line)
  return writer.pages
}

/** The ruled table of turns. */
import type { Words } from '../../../support/words.js'
import {
  type Column,
  columnsOf,
  type Grid,
  placeCells,
  type Round,
  type Row,
} from '../../sheet/sheet.js'
import { FAINT, HAIRLINE, inkOf, NEUTRAL, PAINTS } from '../palette.js'
import { drawCell, PADDING, widthOfCell } from './cell.js'
import { setText } from './fonts.js'
import { drawSeatBadge } from './head.js'
import { across, type Box, down, LEFT, type Page, type Point, RIGHT } from './page.js'

const FIGURE_SIZE = 10
const SMALLEST_FOR_EVEN_COLUMNS = 9.5
const DIGIT = 0.5
const SEAT_LEFT = LEFT + 21
const SEAT_WIDTH = 15
/** Added to the seat's column where a row has an annotator's sign. */
const SIGN_WIDTH = 10
const TITLES_HEIGHT = 13
const HEADINGS_HEIGHT = 16
export const TABLE_HEAD_HEIGHT = TITLES_HEIGHT + HEADINGS_HEIGHT

/** In rows: an aside is a little lower than a turn. */
const heightOfRow = ({ kind }: Row): number => (kind === 'aside' ? 0.88 : 1)
export const heightOfRounds = (rounds: readonly Round[]): number =>
  rounds.flatMap(({ rows }) => rows).reduce((sum, row) => sum + heightOfRow(row), 0)

export interface Ruling {
  /** The left edge of every column, then the table's right edge. */
  readonly edges: readonly number[]
  readonly figureSize: number
}

const total = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0)

/** Every column gets what its widest figure needs; the type shrinks before any digit is lost. */
export function ruleColumns(grid: Grid): Ruling {
  const columns = columnsOf(grid)
  const hasSigns = grid.rounds.some(({ rows }) => rows.some(({ sign }) => sign))
  const left = SEAT_LEFT + SEAT_WIDTH + (hasSigns ? SIGN_WIDTH : 0)
  const needed = columns.map(
    ({ heading }) => 0.85 * setText(heading, 'bold').width + 2 * PADDING + 0.6,
  )
  for (const { cell, column, span } of grid.rounds.flatMap(({ rows }) =>
    rows.flatMap(placeCells),
  )) {
    if (span === 1 && cell.runs.length > 0)
      needed[column] = Math.max(needed[column] ?? 0, widthOfCell(cell))
  }
  // The colours of one section are ruled alike, where the page has room for that.
  const alike = grid.sections.flatMap((section) => {
    const own = section.columns.map((column) => needed[columns.indexOf(column)] ?? 0)
    const widest = Math.max(...own.filter((_, index) => section.columns[index]?.paint))
    return own.map((width, index) => (section.columns[index]?.paint ? widest : width))
  })
  if (total(alike) * SMALLEST_FOR_EVEN_COLUMNS <= RIGHT - left)
    needed.splice(0, needed.length, ...alike)
  const available = RIGHT - left
  const figureSize = Math.min(FIGURE_SIZE, available / total(needed))
  const wished = columns.map(({ room }, index) =>
    Math.max(0, room * DIGIT + 2 * PADDING - (needed[index] ?? 0)),
  )
  const spare = available / figureSize - total(needed)
  const granted = Math.min(1, spare / (total(wished) || 1))
  const widths = needed.map((width, index) => width + granted * (wished[index] ?? 0))
  const edges = widths.map(
    (_, index) => left + (available * total(widths.slice(0, index))) / total(widths),
  )
  return { edges: [...edges, RIGHT], figureSize }
}

interface PlacedRow {
  readonly row: Row
  readonly y: number
  readonly height: number
}

export class TableDrawer {
  readonly #page: Page
  readonly #grid: Grid
  readonly #ruling: Ruling
  readonly #sectionEdges: number[]

  constructor(page: Page, grid: Grid, ruling: Ruling) {
    this.#page = page
    this.#grid = grid
    this.#ruling = ruling
    const counts = grid.sections.map(({ columns }) => columns.length)
    this.#sectionEdges = counts.map((_, index) => this.#edge(total(counts.slice(0, index))))
  }

  /** Returns where the table ends. */
  draw(top: number, rowHeight: number, words: Words): number {
    const bodyTop = top + TABLE_HEAD_HEIGHT
    const placed: PlacedRow[] = []
    const roundTops: number[] = []
    let bottom = bodyTop
    for (const { rows } of this.#grid.rounds) {
      roundTops.push(bottom)
      for (const row of rows) {
        placed.push({ row, y: bottom, height: rowHeight * heightOfRow(row) })
        bottom += rowHeight * heightOfRow(row)
      }
    }
    const size = Math.min(this.#ruling.figureSize, rowHeight * 0.76)
    this.#drawHeadings(top, words)
    for (const { row, y, height } of placed) this.#tintRow(row, y, height)

    const uprights = columnsOf(this.#grid).flatMap((_, column) => this.#uprightsAt(column, placed))
    const partsSections = ([start]: Point[]): boolean =>
      this.#sectionEdges.some((x) => x === start?.[0])
    const hairlines = [
      ...placed.map(({ y }) => across(y, SEAT_LEFT, RIGHT)),
      ...uprights.filter((line) => !partsSections(line)),
    ]
    this.#page.lines(hairlines, { stroke: HAIRLINE, weight: 0.35 })
    const rules = [
      ...roundTops.map((y) => across(y, LEFT, RIGHT)),
      ...this.#sectionEdges.map((x) => down(x, top, bodyTop)),
      ...uprights.filter(partsSections),
    ]
    this.#page.lines(rules, { stroke: FAINT, weight: 0.5 })
    this.#page.box(
      { x: LEFT, y: top, width: RIGHT - LEFT, height: bottom - top },
      { stroke: NEUTRAL.pen, weight: 1 },
    )

    for (const { number, rows } of this.#grid.rounds) {
      const own = placed.filter(({ row }) => rows.includes(row))
      const middle = (own[0]?.y ?? 0) + total(own.map(({ height }) => height)) / 2
      const style = { size: Math.min(13, rowHeight * 0.9), face: 'title', align: 'centre' } as const
      this.#page.text(String(number), [(LEFT + SEAT_LEFT) / 2, middle], style)
      for (const { row, y, height } of own)
        this.#writeRow(row, y, height, row.kind === 'aside' ? size * 0.92 : size)
    }
    return bottom
  }

  #edge(column: number): number {
    return this.#ruling.edges[column] ?? RIGHT
  }

  #boxOf(column: number, span: number, y: number, height: number): Box {
    return {
      x: this.#edge(column),
      y,
      width: this.#edge(column + span) - this.#edge(column),
      height,
    }
  }

  /** The rule at a column's left edge, broken where a note runs across it. */
  #uprightsAt(column: number, placed: readonly PlacedRow[]): Point[][] {
    const stretches: [from: number, to: number][] = []
    for (const { row, y, height } of placed) {
      if (!placeCells(row).some((cell) => cell.column === column)) continue
      const above = stretches.at(-1)
      if (above?.[1] === y) above[1] = y + height
      else stretches.push([y, y + height])
    }
    return stretches.map(([from, to]) => down(this.#edge(column), from, to))
  }

  #drawHeadings(top: number, words: Words): void {
    const page = this.#page
    page.box(
      { x: LEFT, y: top, width: RIGHT - LEFT, height: TABLE_HEAD_HEIGHT },
      { fill: NEUTRAL.wash },
    )
    const middle = top + TITLES_HEIGHT + HEADINGS_HEIGHT / 2 - 1
    const corner: Point = [(LEFT + this.#edge(0)) / 2, top + TABLE_HEAD_HEIGHT / 2]
    page.text(this.#grid.corner ?? words.say('sheet.round'), corner, {
      size: 9,
      face: 'bold',
      align: 'centre',
      fit: this.#edge(0) - LEFT - 6,
    })
    this.#grid.sections.forEach(({ title }, index) => {
      const [left = LEFT, right = RIGHT] = this.#sectionEdges.slice(index)
      page.text(title, [(left + right) / 2, top + TITLES_HEIGHT / 2 + 0.5], {
        size: 8.5,
        face: 'bold',
        align: 'centre',
        fit: right - left - 6,
      })
    })
    columnsOf(this.#grid).forEach((column, index) => {
      this.#drawHeading(column, this.#boxOf(index, 1, middle - 6, 12))
    })
  }

  #drawHeading({ heading, paint, ink }: Column, { x, y, width, height }: Box): void {
    const centre: Point = [x + width / 2, y + height / 2]
    if (ink) {
      drawSeatBadge(this.#page, ink, centre, height / 2)
    } else if (paint) {
      this.#page.box({ x: x + 1.5, y, width: width - 3, height }, { fill: PAINTS[paint].fill }, 2.5)
      this.#page.text(heading, centre, {
        size: 9,
        face: 'bold',
        colour: PAINTS[paint].letter,
        align: 'centre',
      })
    } else {
      this.#page.text(heading, centre, {
        size: 8.5,
        colour: FAINT,
        align: 'centre',
        fit: width - 4,
      })
    }
  }

  #tintRow(row: Row, y: number, height: number): void {
    const ink = inkOf(row.seat)
    if (row.kind === 'turn')
      this.#page.box(
        { x: this.#edge(0), y, width: RIGHT - this.#edge(0), height },
        { fill: ink.wash },
      )
    this.#page.box(
      { x: SEAT_LEFT, y, width: this.#edge(0) - SEAT_LEFT, height },
      { fill: row.kind === 'aside' ? ink.wash : ink.shade },
    )
    for (const { cell, column, span } of placeCells(row).filter((each) => each.cell.shaded)) {
      this.#page.box(this.#boxOf(column, span, y, height), {
        fill: inkOf(cell.ink ?? row.seat).shade,
      })
    }
  }

  #writeRow(row: Row, y: number, height: number, size: number): void {
    const face = row.kind === 'aside' ? 'regular' : 'bold'
    const style = {
      size: Math.min(8.5, height * 0.7),
      face,
      colour: inkOf(row.seat).pen,
      align: 'centre',
    } as const
    this.#page.text(String(row.seat ?? ''), [SEAT_LEFT + SEAT_WIDTH / 2, y + height / 2], style)
    if (row.sign) {
      const middle = SEAT_LEFT + SEAT_WIDTH + SIGN_WIDTH / 2 - 1.5
      this.#page.text(row.sign, [middle, y + height / 2], { ...style, colour: NEUTRAL.pen })
    }
    for (const { cell, column, span } of placeCells(row)) {
      drawCell(
        this.#page,
        cell,
        this.#boxOf(column, span, y, height),
        inkOf(cell.ink ?? row.seat).pen,
        size,
      )
    }
  }
}

/** The ruled table of turns. */

import type { Words } from '../../../support/words.js'
import { sum } from '../../lists.js'
import {
  type Column,
  columnsOf,
  type Grid,
  placeCells,
  type Round,
  type Row,
  rowsIn,
  sectionStarts,
} from '../../sheet/sheet.js'
import { FAINT, HAIRLINE, inkOf, NEUTRAL, PAINTS } from '../palette.js'
import { drawCell } from './cell.js'
import type { ColumnLayout } from './columns.js'
import { SEAT_LEFT, SEAT_WIDTH, SIGN_WIDTH } from './columns.js'
import { drawSeatBadge } from './head.js'
import { across, type Box, centreOf, down, LEFT, type Page, type Point, RIGHT } from './page.js'

const TITLES_HEIGHT = 13
const HEADINGS_HEIGHT = 16
export const TABLE_HEAD_HEIGHT = TITLES_HEIGHT + HEADINGS_HEIGHT

export const MOST_ROW_HEIGHT = 21
/** In the lowest rows the figures are set in 8 points. Handwriting needs more. */
export const leastRowHeight = (isEmpty: boolean): number => (isEmpty ? 14 : 10.8)

/** In rows: an aside is a little lower than a turn. */
const heightOfRow = ({ kind }: Row): number => (kind === 'aside' ? 0.88 : 1)
export const heightOfRounds = (rounds: readonly Round[]): number =>
  sum(rowsIn(rounds).map(heightOfRow))

/** A horizontal strip of the page. */
interface Band {
  readonly y: number
  readonly height: number
}

interface PlacedRow extends Band {
  readonly row: Row
}

interface PlacedRound extends Band {
  readonly number: number
  readonly rows: readonly PlacedRow[]
}

function placeRounds(rounds: readonly Round[], top: number, rowHeight: number): PlacedRound[] {
  let y = top
  const placeRow = (row: Row): PlacedRow => {
    const placed = { row, y, height: rowHeight * heightOfRow(row) }
    y += placed.height
    return placed
  }
  return rounds.map((round) => {
    const start = y
    const rows = round.rows.map(placeRow)
    return { number: round.number, rows, y: start, height: y - start }
  })
}

const boxBetween = (left: number, right: number, { y, height }: Band): Box => ({
  x: left,
  y,
  width: right - left,
  height,
})

export class TableDrawer {
  readonly #page: Page
  readonly #grid: Grid
  readonly #layout: ColumnLayout

  constructor(page: Page, grid: Grid, layout: ColumnLayout) {
    this.#page = page
    this.#grid = grid
    this.#layout = layout
  }

  /** Returns where the table ends. */
  draw(top: number, rowHeight: number, words: Words): number {
    const rounds = placeRounds(this.#grid.rounds, top + TABLE_HEAD_HEIGHT, rowHeight)
    const height = TABLE_HEAD_HEIGHT + rowHeight * heightOfRounds(this.#grid.rounds)
    this.#drawHead(top, words)
    for (const row of rounds.flatMap(({ rows }) => rows)) this.#tintRow(row)
    this.#drawLines(top, rounds)
    this.#page.box(boxBetween(LEFT, RIGHT, { y: top, height }), { stroke: NEUTRAL.pen, weight: 1 })
    for (const round of rounds) this.#writeRound(round, rowHeight)
    return top + height
  }

  #edge(column: number): number {
    return this.#layout.edges[column] ?? RIGHT
  }

  #sectionEdges(): number[] {
    return sectionStarts(this.#grid).map((column) => this.#edge(column))
  }

  #boxOf(column: number, span: number, band: Band): Box {
    return boxBetween(this.#edge(column), this.#edge(column + span), band)
  }

  /** Hairlines part rows and columns, and darker lines part rounds and sections. */
  #drawLines(top: number, rounds: readonly PlacedRound[]): void {
    const rows = rounds.flatMap((round) => round.rows)
    const starts = sectionStarts(this.#grid)
    const columns = [...columnsOf(this.#grid).keys()]
    const innerColumns = columns.filter((column) => !starts.includes(column))
    const hairlines = [
      ...rows.map(({ y }) => across(y, SEAT_LEFT, RIGHT)),
      ...innerColumns.flatMap((column) => this.#linesLeftOf(column, rows)),
    ]
    const darkLines = [
      ...rounds.map(({ y }) => across(y, LEFT, RIGHT)),
      ...this.#sectionEdges().map((x) => down(x, top, top + TABLE_HEAD_HEIGHT)),
      ...starts.flatMap((column) => this.#linesLeftOf(column, rows)),
    ]
    this.#page.lines(hairlines, { stroke: HAIRLINE, weight: 0.35 })
    this.#page.lines(darkLines, { stroke: FAINT, weight: 0.5 })
  }

  /** The line at a column's left edge, broken where a note runs across it. */
  #linesLeftOf(column: number, rows: readonly PlacedRow[]): Point[][] {
    const stretches: { from: number; to: number }[] = []
    for (const { row, y, height } of rows) {
      if (!placeCells(row).some((cell) => cell.column === column)) continue
      const above = stretches.at(-1)
      if (above?.to === y) above.to = y + height
      else stretches.push({ from: y, to: y + height })
    }
    return stretches.map(({ from, to }) => down(this.#edge(column), from, to))
  }

  #writeTitle(text: string, box: Box, size: number): void {
    const style = { size, face: 'bold', align: 'centre', fit: box.width - 6 } as const
    this.#page.text(text, centreOf(box), style)
  }

  #drawHead(top: number, words: Words): void {
    const head = { y: top, height: TABLE_HEAD_HEIGHT }
    const titles = { y: top + 0.5, height: TITLES_HEIGHT }
    const headings = { y: top + TITLES_HEIGHT + 1, height: HEADINGS_HEIGHT - 4 }
    const corner = this.#grid.corner ?? words.say('sheet.round')
    this.#page.box(boxBetween(LEFT, RIGHT, head), { fill: NEUTRAL.wash })
    this.#writeTitle(corner, boxBetween(LEFT, this.#edge(0), head), 9)
    for (const [index, { title }] of this.#grid.sections.entries()) {
      const [left = LEFT, right = RIGHT] = this.#sectionEdges().slice(index)
      this.#writeTitle(title, boxBetween(left, right, titles), 8.5)
    }
    for (const [index, column] of columnsOf(this.#grid).entries()) {
      this.#drawHeading(column, this.#boxOf(index, 1, headings))
    }
  }

  #drawHeading({ heading, paint, ink }: Column, box: Box): void {
    const page = this.#page
    const centre = centreOf(box)
    if (ink) {
      drawSeatBadge(page, ink, centre, box.height / 2)
    } else if (paint) {
      const { fill, letter } = PAINTS[paint]
      page.box({ ...box, x: box.x + 1.5, width: box.width - 3 }, { fill }, 2.5)
      page.text(heading, centre, { size: 9, face: 'bold', colour: letter, align: 'centre' })
    } else {
      page.text(heading, centre, { size: 8.5, colour: FAINT, align: 'centre', fit: box.width - 4 })
    }
  }

  #tintRow({ row, ...band }: PlacedRow): void {
    const page = this.#page
    const { wash, shade } = inkOf(row.seat)
    const seatBox = boxBetween(SEAT_LEFT, this.#edge(0), band)
    if (row.kind === 'turn') page.box(boxBetween(this.#edge(0), RIGHT, band), { fill: wash })
    page.box(seatBox, { fill: row.kind === 'aside' ? wash : shade })
    for (const { cell, column, span } of placeCells(row)) {
      const fill = inkOf(cell.ink ?? row.seat).shade
      if (cell.shaded) page.box(this.#boxOf(column, span, band), { fill })
    }
  }

  #writeRound({ number, rows, y, height }: PlacedRound, rowHeight: number): void {
    const style = { size: Math.min(13, rowHeight * 0.9), face: 'title', align: 'centre' } as const
    this.#page.text(String(number), [(LEFT + SEAT_LEFT) / 2, y + height / 2], style)
    const figureSize = Math.min(this.#layout.figureSize, rowHeight * 0.76)
    for (const row of rows) {
      this.#writeSeat(row)
      this.#writeCells(row, figureSize)
    }
  }

  #writeSeat({ row, y, height }: PlacedRow): void {
    const face = row.kind === 'aside' ? 'regular' : 'bold'
    const style = { size: Math.min(8.5, height * 0.7), face, align: 'centre' } as const
    const seatAt: Point = [SEAT_LEFT + SEAT_WIDTH / 2, y + height / 2]
    const signAt: Point = [SEAT_LEFT + SEAT_WIDTH + SIGN_WIDTH / 2 - 1.5, y + height / 2]
    this.#page.text(String(row.seat ?? ''), seatAt, { ...style, colour: inkOf(row.seat).pen })
    if (row.sign) this.#page.text(row.sign, signAt, style)
  }

  #writeCells({ row, ...band }: PlacedRow, figureSize: number): void {
    const size = row.kind === 'aside' ? figureSize * 0.92 : figureSize
    for (const { cell, column, span } of placeCells(row)) {
      const { pen } = inkOf(cell.ink ?? row.seat)
      drawCell(this.#page, cell, this.#boxOf(column, span, band), pen, size)
    }
  }
}

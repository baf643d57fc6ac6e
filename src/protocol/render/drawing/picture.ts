/** Single pictures: the blank in one piece, and a position for a link's preview. */

import { wordsIn } from '../../../support/words.js'
import type { Board } from '../../games/presenter.js'
import { range } from '../../lists.js'
import { filledPart, filterRows, type Round, type Sheet } from '../../sheet/sheet.js'
import { FAINT, HAIRLINE, inkOf, PAINTS } from '../palette.js'
import { layOutColumns } from './columns.js'
import { drawFoot, footHeight } from './foot.js'
import { drawHead, drawSeatBadge, headBottom } from './head.js'
import { down, LEFT, PAGE, Page, type Point, RIGHT } from './page.js'
import { TABLE_HEAD_HEIGHT, TableDrawer } from './table.js'

export interface Picture {
  readonly sheet: Sheet
  /** For a position: its price board, if the game has one. */
  readonly position?: { readonly board: Board | undefined }
}

const ROW = 17
const MARGIN = 20
/** The proportions that Open Graph asks for. */
const PREVIEW_HEIGHT = (PAGE.width * 630) / 1200
const BOARD_HEIGHT = 170

const PRICE_ROW_HEIGHT = 28
const RULER = { left: LEFT + 86, right: LEFT + 470 }
const HOLDERS_LEFT = RULER.right + 30

/** A colour's letter and price, and a ruler that is filled up to that price. */
function drawPrice(
  page: Page,
  entry: Board['prices'][number],
  scale: Board['scale'],
  y: number,
): void {
  const { fill, letter: colour } = PAINTS[entry.paint]
  const height = PRICE_ROW_HEIGHT
  const middle = y + height / 2
  const letterStyle = { size: 18, face: 'bold', colour, align: 'centre' } as const
  page.box({ x: LEFT, y, width: height, height }, { fill }, 5)
  page.text(entry.letter, [LEFT + height / 2, middle], letterStyle)
  page.text(entry.price, [RULER.left - 10, middle], { size: 22, face: 'title', align: 'right' })

  const notches = (scale.to - scale.from) / scale.step + 1
  const notch = (RULER.right - RULER.left) / notches
  const dividers = range(0, notches).map((at) => down(RULER.left + at * notch, y + 5, y + 23))
  const filled = ((Number(entry.price) - scale.from) / scale.step) * notch
  page.lines(dividers, { stroke: HAIRLINE, weight: 0.8 })
  page.box({ x: RULER.left, y: y + 11, width: filled, height: 6 }, { fill })
  page.box({ x: RULER.left + filled, y, width: notch, height }, { fill }, 3)
}

function drawBoard(page: Page, { scale, prices, holders }: Board, top: number): void {
  const rowStep = (BOARD_HEIGHT - 30) / prices.length
  const columnWidth = (RIGHT - HOLDERS_LEFT) / holders.length
  const xOf = (column: number): number => HOLDERS_LEFT + (column + 0.5) * columnWidth
  const countStyle = { size: 22, face: 'bold', align: 'centre', fit: columnWidth - 8 } as const
  for (const [row, entry] of prices.entries()) {
    const y = top + 26 + row * rowStep
    drawPrice(page, entry, scale, y)
    for (const [column, { seat, shares }] of holders.entries()) {
      const count = shares[row] ?? ''
      const at: Point = [xOf(column), y + PRICE_ROW_HEIGHT / 2]
      if (count === '0') page.text('–', at, { ...countStyle, colour: FAINT })
      else page.text(count, at, { ...countStyle, colour: inkOf(seat).pen })
    }
  }
  for (const [column, { seat }] of holders.entries()) {
    drawSeatBadge(page, seat, [xOf(column), top + 11], 10)
  }
}

function lastRows(rounds: readonly Round[], count: number): Round[] {
  const kept = rounds.flatMap(({ rows }) => rows).slice(-Math.max(1, count))
  return filterRows(rounds, (row) => kept.includes(row))
}

export function drawPicture({ sheet, position }: Picture): { page: Page; height: number } {
  const words = wordsIn(sheet.language)
  const page = new Page()
  drawHead(page, sheet, words)
  let top = headBottom(sheet)
  if (position?.board) {
    drawBoard(page, position.board, top)
    top += BOARD_HEIGHT
  }
  const filled = filledPart(sheet)
  const rowsInPreview = Math.floor((PREVIEW_HEIGHT - MARGIN - top - TABLE_HEAD_HEIGHT) / ROW)
  const grid = position ? { ...filled, rounds: lastRows(filled.rounds, rowsInPreview) } : filled
  const bottom = new TableDrawer(page, grid, layOutColumns(grid)).draw(top, ROW, words)
  if (position) return { page, height: PREVIEW_HEIGHT }
  drawFoot(page, sheet, bottom, words)
  return { page, height: bottom + footHeight(sheet) + MARGIN }
}

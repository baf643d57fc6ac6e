/** Single pictures: the blank in one piece, and a position for a link's preview. */
import { wordsIn } from '../../../support/words.js'
import type { Board } from '../../games/presenter.js'
import { filledPart, type Round, type Sheet } from '../../sheet/sheet.js'
import { FAINT, HAIRLINE, inkOf, PAINTS } from '../palette.js'
import { drawFoot, footHeight } from './foot.js'
import { drawHead, drawSeatBadge, headBottom } from './head.js'
import { down, LEFT, PAGE, Page, RIGHT } from './page.js'
import { heightOfRounds, ruleColumns, TABLE_HEAD_HEIGHT, TableDrawer } from './table.js'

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

function drawBoard(page: Page, { scale, prices, holders }: Board, top: number): void {
  const step = (BOARD_HEIGHT - 30) / prices.length
  const [left, right] = [LEFT + 86, LEFT + 470]
  const cell = (right - left) / ((scale.to - scale.from) / scale.step + 1)
  const columnOf = (index: number): number =>
    right + 30 + ((RIGHT - right - 30) * (index + 0.5)) / holders.length
  prices.forEach(({ paint, letter, price }, row) => {
    const y = top + 26 + row * step
    const { fill, letter: colour } = PAINTS[paint]
    const at = left + ((Number(price) - scale.from) / scale.step) * cell
    page.box({ x: LEFT, y, width: 28, height: 28 }, { fill }, 5)
    page.text(letter, [LEFT + 14, y + 14], { size: 18, face: 'bold', colour, align: 'centre' })
    page.text(price, [left - 10, y + 14], { size: 22, face: 'title', align: 'right' })
    page.lines(
      Array.from({ length: Math.round((right - left) / cell) + 1 }, (_, index) =>
        down(left + index * cell, y + 5, y + 23),
      ),
      { stroke: HAIRLINE, weight: 0.8 },
    )
    page.box({ x: left, y: y + 11, width: at - left, height: 6 }, { fill })
    page.box({ x: at, y, width: cell, height: 28 }, { fill }, 3)
    holders.forEach(({ seat, shares }, index) => {
      const style = {
        size: 22,
        face: 'bold',
        colour: shares[row] === '0' ? FAINT : inkOf(seat).pen,
        align: 'centre',
        fit: columnOf(1) - columnOf(0) - 8,
      } as const
      page.text(shares[row] === '0' ? '–' : (shares[row] ?? ''), [columnOf(index), y + 14], style)
    })
  })
  for (const [index, { seat }] of holders.entries())
    drawSeatBadge(page, seat, [columnOf(index), top + 11], 10)
}

function lastRows(rounds: readonly Round[], count: number): Round[] {
  const kept = rounds.flatMap(({ rows }) => rows).slice(-Math.max(1, count))
  return rounds
    .map(({ number, rows }) => ({ number, rows: rows.filter((row) => kept.includes(row)) }))
    .filter(({ rows }) => rows.length > 0)
}

export function drawPicture({ sheet, position }: Picture): { page: Page; height: number } {
  const words = wordsIn(sheet.language)
  const page = new Page()
  drawHead(page, sheet, words)
  if (position?.board) drawBoard(page, position.board, headBottom(sheet))
  const top = headBottom(sheet) + (position?.board ? BOARD_HEIGHT : 0)
  const filled = filledPart(sheet)
  const room = Math.floor((PREVIEW_HEIGHT - MARGIN - top - TABLE_HEAD_HEIGHT) / ROW)
  const grid = position ? { ...filled, rounds: lastRows(filled.rounds, room) } : filled
  new TableDrawer(page, grid, ruleColumns(grid)).draw(top, ROW, words)
  if (position) return { page, height: PREVIEW_HEIGHT }
  const bottom = top + TABLE_HEAD_HEIGHT + ROW * heightOfRounds(grid.rounds)
  drawFoot(page, sheet, bottom, words)
  return { page, height: bottom + footHeight(sheet) + MARGIN }
}

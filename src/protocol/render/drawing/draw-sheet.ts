/** Sets a sheet out on pages: the table with its head and foot, then the charts and comments. */

import { type Words, wordsIn } from '../../../support/words.js'
import { chunks } from '../../lists.js'
import type { Round, Sheet } from '../../sheet/sheet.js'
import { FAINT } from '../palette.js'
import { drawChart } from './chart.js'
import { layOutColumns } from './columns.js'
import { drawComments } from './comments.js'
import { drawFoot, footHeight } from './foot.js'
import { drawHead, drawRunningHead, headBottom, RUNNING_HEAD_BOTTOM } from './head.js'
import { BOTTOM, LEFT, Page, RIGHT } from './page.js'
import { heightOfRounds, TABLE_HEAD_HEIGHT, TableDrawer } from './table.js'

const MOST_ROW_HEIGHT = 21
/** A table keeps to one page while its rows are at least this high. Handwriting needs more. */
const LEAST_ROW_HEIGHT = { printed: 10.8, handwritten: 14 }
const ROW_HEIGHT_OVER_PAGES = { printed: 14, handwritten: 18.5 }
/** A round in which every card touches everyone could be taller than a page. */
const MOST_ROWS_KEPT_TOGETHER = 18
const ANNEX_TITLE_HEIGHT = 20
const ANNEX_SHARE_ABOVE_CHARTS = 0.55
const ROOM_FOR_COMMENTS = 130

type NextPage = () => Page
type Annex = NonNullable<Sheet['annex']>

const splitRound = ({ number, rows }: Round): Round[] =>
  chunks(rows, MOST_ROWS_KEPT_TOGETHER).map((piece) => ({ number, rows: piece }))

const roomForRows = (top: number): number => BOTTOM - top - TABLE_HEAD_HEIGHT

function paginate(sheet: Sheet): { pages: (readonly Round[])[]; rowHeight: number } {
  const use = sheet.isEmpty ? 'handwritten' : 'printed'
  let room = roomForRows(headBottom(sheet))
  const heightOnOnePage = (room - footHeight(sheet)) / heightOfRounds(sheet.rounds)
  if (heightOnOnePage >= LEAST_ROW_HEIGHT[use]) {
    return { pages: [sheet.rounds], rowHeight: Math.min(MOST_ROW_HEIGHT, heightOnOnePage) }
  }
  const rowHeight = ROW_HEIGHT_OVER_PAGES[use]
  const pieces = sheet.rounds.flatMap(splitRound)
  const pages: Round[][] = [[]]
  for (const piece of pieces) {
    // The foot stays on one page with the last rows.
    const foot = piece === pieces.at(-1) ? footHeight(sheet) : 0
    const height = heightOfRounds([piece]) * rowHeight + foot
    if (height > room) {
      pages.push([])
      room = roomForRows(RUNNING_HEAD_BOTTOM)
    }
    pages.at(-1)?.push(piece)
    room -= height
  }
  return { pages, rowHeight }
}

function drawTablePages(sheet: Sheet, nextPage: NextPage, words: Words): void {
  const layout = layOutColumns(sheet)
  const { pages, rowHeight } = paginate(sheet)
  for (const [index, rounds] of pages.entries()) {
    const page = nextPage()
    const top = index === 0 ? headBottom(sheet) : RUNNING_HEAD_BOTTOM
    const table = new TableDrawer(page, { ...sheet, rounds }, layout)
    const bottom = table.draw(top, rowHeight, words)
    if (index === pages.length - 1) drawFoot(page, sheet, bottom, words)
  }
}

/** Returns where it ends. */
function drawAnnex(page: Page, annex: Annex, room: number, words: Words): number {
  page.text(annex.title, [LEFT, RUNNING_HEAD_BOTTOM + 8], { size: 12, face: 'title' })
  const rowsHeight = room - ANNEX_TITLE_HEIGHT - TABLE_HEAD_HEIGHT
  const rowHeight = Math.min(MOST_ROW_HEIGHT, rowsHeight / heightOfRounds(annex.rounds))
  const table = new TableDrawer(page, annex, layOutColumns(annex))
  return table.draw(RUNNING_HEAD_BOTTOM + ANNEX_TITLE_HEIGHT, rowHeight, words)
}

/** The charts stand one above another, but side by side under an annex. */
function drawCharts(page: Page, sheet: Sheet, top: number, bottom: number, words: Words): void {
  const { annex, charts } = sheet
  const columns = annex ? charts.length : 1
  const rows = annex ? 1 : charts.length
  const width = (RIGHT - LEFT) / columns
  const height = (bottom - top) / rows
  for (const [index, chart] of charts.entries()) {
    const x = LEFT + (index % columns) * width
    const y = top + (index % rows) * height
    drawChart(page, chart, { x, y: y + 4, width, height: height - 8 }, words)
  }
}

function drawBackPages(sheet: Sheet, nextPage: NextPage, words: Words): void {
  const hasCharts = sheet.charts.length > 0
  const hasComments = sheet.comments.length > 0
  if (!sheet.annex && !hasCharts && !hasComments) return
  const page = nextPage()
  const bottom = hasComments ? BOTTOM - ROOM_FOR_COMMENTS : BOTTOM
  let top = RUNNING_HEAD_BOTTOM
  if (sheet.annex) {
    const room = (bottom - top) * (hasCharts ? ANNEX_SHARE_ABOVE_CHARTS : 1)
    top = drawAnnex(page, sheet.annex, room, words) + 6
  }
  drawCharts(page, sheet, top, bottom, words)
  if (hasComments) drawComments(page, sheet, hasCharts ? bottom : top, nextPage, words)
}

function numberPages(pages: readonly Page[], words: Words): void {
  for (const [index, page] of pages.entries()) {
    const number = words.say('sheet.page', { page: index + 1, pages: pages.length })
    page.text(number, [RIGHT, BOTTOM + 9], { size: 7, colour: FAINT, align: 'right' })
  }
}

export function drawSheet(sheet: Sheet): Page[] {
  const words = wordsIn(sheet.language)
  const pages: Page[] = []
  const nextPage = (): Page => {
    const page = new Page()
    if (pages.length === 0) drawHead(page, sheet, words)
    else drawRunningHead(page, sheet, words)
    pages.push(page)
    return page
  }
  drawTablePages(sheet, nextPage, words)
  drawBackPages(sheet, nextPage, words)
  if (pages.length > 1) numberPages(pages, words)
  return pages
}

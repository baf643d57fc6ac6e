/** Sets a sheet out on pages: the table with its head and foot, then the charts and comments. */
import { type Words, wordsIn } from '../../../support/words.js'
import type { Round, Sheet } from '../../sheet/sheet.js'
import { FAINT } from '../palette.js'
import { drawChart } from './chart.js'
import { drawComments } from './comments.js'
import { drawFoot, footHeight } from './foot.js'
import { drawHead, drawRunningHead, headBottom, RUNNING_HEAD_BOTTOM } from './head.js'
import { BOTTOM, LEFT, Page, RIGHT } from './page.js'
import { heightOfRounds, ruleColumns, TABLE_HEAD_HEIGHT, TableDrawer } from './table.js'

const ROW_HEIGHT = {
  most: 21,
  leastPrinted: 10.8,
  leastForPen: 14,
  overPages: 14,
  overPagesForPen: 18.5,
}
const ANNEX_TITLE_HEIGHT = 20
/** A round in which every card touches everyone could be taller than a page. */
const MOST_ROWS_KEPT_TOGETHER = 18

function inPieces({ number, rows }: Round): Round[] {
  const count = Math.ceil(rows.length / MOST_ROWS_KEPT_TOGETHER)
  return Array.from({ length: count }, (_, index) => ({
    number,
    rows: rows.slice(index * MOST_ROWS_KEPT_TOGETHER, (index + 1) * MOST_ROWS_KEPT_TOGETHER),
  }))
}

function paginate(sheet: Sheet): { pages: (readonly Round[])[]; rowHeight: number } {
  const roomBelow = (top: number): number => BOTTOM - top - TABLE_HEAD_HEIGHT
  const onOnePage =
    (roomBelow(headBottom(sheet)) - footHeight(sheet)) / heightOfRounds(sheet.rounds)
  if (onOnePage >= (sheet.isEmpty ? ROW_HEIGHT.leastForPen : ROW_HEIGHT.leastPrinted)) {
    return { pages: [sheet.rounds], rowHeight: Math.min(ROW_HEIGHT.most, onOnePage) }
  }
  const rowHeight = sheet.isEmpty ? ROW_HEIGHT.overPagesForPen : ROW_HEIGHT.overPages
  const pieces = sheet.rounds.flatMap(inPieces)
  const pages: Round[][] = [[]]
  let room = roomBelow(headBottom(sheet))
  for (const piece of pieces) {
    const height =
      heightOfRounds([piece]) * rowHeight + (piece === pieces.at(-1) ? footHeight(sheet) : 0)
    if (height > room) {
      pages.push([])
      room = roomBelow(RUNNING_HEAD_BOTTOM)
    }
    pages.at(-1)?.push(piece)
    room -= height
  }
  return { pages, rowHeight }
}

/** Returns where it ends. */
function drawAnnex(
  page: Page,
  annex: NonNullable<Sheet['annex']>,
  room: number,
  words: Words,
): number {
  const top = RUNNING_HEAD_BOTTOM + ANNEX_TITLE_HEIGHT
  page.text(annex.title, [LEFT, RUNNING_HEAD_BOTTOM + 8], { size: 12, face: 'title' })
  const rowHeight = Math.min(
    ROW_HEIGHT.most,
    (room - ANNEX_TITLE_HEIGHT - TABLE_HEAD_HEIGHT) / heightOfRounds(annex.rounds),
  )
  return new TableDrawer(page, annex, ruleColumns(annex)).draw(top, rowHeight, words)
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

  const ruling = ruleColumns(sheet)
  const table = paginate(sheet)
  table.pages.forEach((rounds, index) => {
    const page = nextPage()
    const top = index === 0 ? headBottom(sheet) : RUNNING_HEAD_BOTTOM
    const bottom = new TableDrawer(page, { ...sheet, rounds }, ruling).draw(
      top,
      table.rowHeight,
      words,
    )
    if (index === table.pages.length - 1) drawFoot(page, sheet, bottom, words)
  })

  const { annex, charts, comments } = sheet
  if (annex || charts.length + comments.length > 0) {
    const page = nextPage()
    const chartsBottom = BOTTOM - (comments.length > 0 ? 130 : 0)
    const room = chartsBottom - RUNNING_HEAD_BOTTOM
    const top = annex
      ? drawAnnex(page, annex, charts.length > 0 ? room * 0.55 : room, words) + 6
      : RUNNING_HEAD_BOTTOM
    // Under an annex the charts stand side by side.
    const [across, down] = annex ? [charts.length, 1] : [1, charts.length]
    const [width, height] = [(RIGHT - LEFT) / across, (chartsBottom - top) / down]
    charts.forEach((chart, index) => {
      drawChart(
        page,
        chart,
        {
          x: LEFT + (index % across) * width,
          y: top + (index % down) * height + 4,
          width,
          height: height - 8,
        },
        words,
      )
    })
    if (comments.length > 0)
      drawComments(page, sheet, charts.length > 0 ? chartsBottom : top, nextPage, words)
  }

  for (const [index, page] of pages.length > 1 ? pages.entries() : []) {
    const number = words.say('sheet.page', { page: index + 1, pages: pages.length })
    page.text(number, [RIGHT, BOTTOM + 9], { size: 7, colour: FAINT, align: 'right' })
  }
  return pages
}

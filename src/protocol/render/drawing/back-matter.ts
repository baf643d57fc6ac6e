/** What follows a sheet's table and foot: a second table, the charts and the comments. */
import type { Words } from '../../../support/words.js'
import type { Sheet } from '../../sheet/sheet.js'
import { drawChart } from './chart.js'
import { layOutColumns } from './columns.js'
import { drawComments } from './comments.js'
import { RUNNING_HEAD_BOTTOM } from './head.js'
import { BOTTOM, LEFT, type Page, RIGHT } from './page.js'
import {
  heightOfRounds,
  leastRowHeight,
  MOST_ROW_HEIGHT,
  TABLE_HEAD_HEIGHT,
  TableDrawer,
} from './table.js'

const ANNEX_TITLE_HEIGHT = 20
const ANNEX_HEAD_HEIGHT = ANNEX_TITLE_HEIGHT + TABLE_HEAD_HEIGHT
const ANNEX_SHARE_ABOVE_CHARTS = 0.55
const LEAST_CHART_HEIGHT = 135
const ROOM_FOR_COMMENTS = 130
const GAP = 6

type Annex = NonNullable<Sheet['annex']>

const leastAnnexHeight = ({ rounds }: Annex, isEmpty = false): number =>
  ANNEX_HEAD_HEIGHT + heightOfRounds(rounds) * leastRowHeight(isEmpty)

/** The room that it needs on the page where it begins, or 0 if the sheet has none of it. */
export function leastBackHeight({ annex, charts, comments, isEmpty }: Sheet): number {
  const annexHeight = annex ? leastAnnexHeight(annex, isEmpty) + GAP : 0
  const chartsHeight = charts.length > 0 ? LEAST_CHART_HEIGHT : 0
  return annexHeight + chartsHeight + (comments.length > 0 ? ROOM_FOR_COMMENTS : 0)
}

/** Returns where it ends. */
function drawAnnex(page: Page, annex: Annex, top: number, room: number, words: Words): number {
  page.text(annex.title, [LEFT, top + 8], { size: 12, face: 'title' })
  const rowsHeight = room - ANNEX_HEAD_HEIGHT
  const rowHeight = Math.min(MOST_ROW_HEIGHT, rowsHeight / heightOfRounds(annex.rounds))
  const table = new TableDrawer(page, annex, layOutColumns(annex))
  return table.draw(top + ANNEX_TITLE_HEIGHT, rowHeight, words)
}

/** Under a second table, the charts give up room only to keep its rows legible. */
function roomForAnnex(annex: Annex, room: number): number {
  const wanted = Math.max(room * ANNEX_SHARE_ABOVE_CHARTS, leastAnnexHeight(annex))
  return Math.min(wanted, room - GAP - LEAST_CHART_HEIGHT)
}

/** The charts stand one above another at the top of a page, and side by side under anything else. */
function drawCharts(
  page: Page,
  { charts }: Sheet,
  top: number,
  bottom: number,
  words: Words,
): void {
  const isStacked = top === RUNNING_HEAD_BOTTOM
  const columns = isStacked ? 1 : charts.length
  const rows = isStacked ? charts.length : 1
  const width = (RIGHT - LEFT) / columns
  const height = (bottom - top) / rows
  for (const [index, chart] of charts.entries()) {
    const x = LEFT + (index % columns) * width
    const y = top + (index % rows) * height
    drawChart(page, chart, { x, y: y + 4, width, height: height - 8 }, words)
  }
}

export function drawBackMatter(
  page: Page,
  sheet: Sheet,
  start: number,
  nextPage: () => Page,
  words: Words,
): void {
  const { annex, charts, comments } = sheet
  const hasCharts = charts.length > 0
  const bottom = comments.length > 0 ? BOTTOM - ROOM_FOR_COMMENTS : BOTTOM
  let top = start
  if (annex) {
    const room = hasCharts ? roomForAnnex(annex, bottom - top) : bottom - top
    top = drawAnnex(page, annex, top, room, words) + GAP
  }
  drawCharts(page, sheet, top, bottom, words)
  if (comments.length > 0) drawComments(page, sheet, hasCharts ? bottom : top, nextPage, words)
}

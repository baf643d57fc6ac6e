/** Sets a sheet out on pages: the table with its head and foot, then the charts and comments. */

import { type Words, wordsIn } from '../../../support/words.js'
import type { Sheet } from '../../sheet/sheet.js'
import { FAINT } from '../palette.js'
import { drawBackMatter } from './back-matter.js'
import { layOutColumns } from './columns.js'
import { drawFoot, footHeight } from './foot.js'
import { drawHead, drawRunningHead, headBottom, RUNNING_HEAD_BOTTOM } from './head.js'
import { BOTTOM, Page, RIGHT } from './page.js'
import { paginate } from './paginate.js'
import { TableDrawer } from './table.js'

function numberPages(pages: readonly Page[], words: Words): void {
  for (const [index, page] of pages.entries()) {
    const number = words.say('sheet.page', { page: index + 1, pages: pages.length })
    page.text(number, [RIGHT, BOTTOM + 9], { size: 7, colour: FAINT, align: 'right' })
  }
}

export function drawSheet(sheet: Sheet): Page[] {
  const words = wordsIn(sheet.language)
  const { tables, rowHeight, breakBefore } = paginate(sheet)
  const layout = layOutColumns(sheet)
  let page = new Page()
  let top = headBottom(sheet)
  const pages = [page]
  const nextPage = (): Page => {
    page = new Page()
    top = RUNNING_HEAD_BOTTOM
    drawRunningHead(page, sheet, words)
    pages.push(page)
    return page
  }

  drawHead(page, sheet, words)
  for (const [index, rounds] of tables.entries()) {
    if (index > 0) nextPage()
    top = new TableDrawer(page, { ...sheet, rounds }, layout).draw(top, rowHeight, words)
  }
  if (breakBefore === 'foot') nextPage()
  drawFoot(page, sheet, top, words)
  top += footHeight(sheet)
  if (breakBefore === 'back') nextPage()
  drawBackMatter(page, sheet, top, nextPage, words)
  if (pages.length > 1) numberPages(pages, words)
  return pages
}

/** Writes a sheet as a PDF. The same sheet always gives the same bytes. */

import { buffer } from 'node:stream/consumers'
import PDFDocument from 'pdfkit'
import type { ScoreSheet } from '../../sheet/score-sheet.js'
import type { Sheet } from '../../sheet/sheet.js'
import { drawSheet } from '../drawing/draw-sheet.js'
import { PAGE, type Page } from '../drawing/page.js'
import { drawScores } from '../drawing/scores.js'
import { Pen } from './pen.js'

function bind(
  pages: readonly Page[],
  title: string,
  { language, dated }: Pick<Sheet, 'language' | 'dated'>,
): Promise<Buffer> {
  const document = new PDFDocument({
    autoFirstPage: false,
    // No default font: it would be loaded for nothing.
    font: '',
    lang: language,
    displayTitle: true,
    info: {
      Title: title,
      Creator: 'Gameblank',
      CreationDate: dated,
    },
  })
  const pen = new Pen(document)
  for (const { shapes } of pages) {
    document
      .addPage({ size: [PAGE.width, PAGE.height], margin: 0 })
      .lineCap('round')
      .lineJoin('round')
    pen.draw(shapes)
  }
  document.end()
  return buffer(document)
}

export const renderPdf = (sheet: Sheet): Promise<Buffer> =>
  bind(drawSheet(sheet), `${sheet.title}. ${sheet.caption} ${sheet.id}`.trim(), sheet)

/** The scores, and after them any games. */
export const renderBook = ({
  scores,
  sheets = [],
}: {
  scores: ScoreSheet
  sheets?: readonly Sheet[]
}): Promise<Buffer> =>
  bind([...drawScores(scores), ...sheets.flatMap(drawSheet)], scores.title, scores)

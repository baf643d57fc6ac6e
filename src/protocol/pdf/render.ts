/** Writes a sheet as a PDF. The same sheet always gives the same bytes. */
import { buffer } from 'node:stream/consumers'
import PDFDocument from 'pdfkit'
import { drawSheet } from '../drawing/draw-sheet.js'
import { PAGE } from '../drawing/page.js'
import type { Sheet } from '../sheet.js'
import { Pen } from './pen.js'

export function renderPdf(sheet: Sheet): Promise<Buffer> {
  const pages = drawSheet(sheet)
  const document = new PDFDocument({
    autoFirstPage: false,
    // No default font: it would be loaded for nothing.
    font: '',
    lang: sheet.language,
    displayTitle: true,
    info: {
      Title: `${sheet.title}. ${sheet.caption} ${sheet.id}`.trim(),
      Creator: 'Gameblank',
      CreationDate: sheet.dated,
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

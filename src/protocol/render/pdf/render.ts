/** Writes a sheet as a PDF. The same sheet always gives the same bytes. */

import { buffer } from 'node:stream/consumers'
import PDFDocument from 'pdfkit'
import { unique } from '../../lists.js'
import type { ScoreSheet } from '../../sheet/score-sheet.js'
import type { Sheet } from '../../sheet/sheet.js'
import { drawSheet } from '../drawing/draw-sheet.js'
import type { FontName } from '../drawing/fonts.js'
import { PAGE, type Page } from '../drawing/page.js'
import { drawScores } from '../drawing/scores.js'
import { drawShape } from './draw-shape.js'
import { fontSource } from './fonts.js'

type Metadata = Pick<Sheet, 'title' | 'language' | 'dated'>

function fontsIn(pages: readonly Page[]): FontName[] {
  const shapes = pages.flatMap((page) => page.shapes)
  return unique(shapes.flatMap((shape) => (shape.kind === 'text' ? shape.font : [])))
}

function writePdf(pages: readonly Page[], { title, language, dated }: Metadata): Promise<Buffer> {
  const document = new PDFDocument({
    autoFirstPage: false,
    font: fontSource('regular'),
    lang: language,
    displayTitle: true,
    info: { Title: title, Creator: 'Gameblank', CreationDate: dated },
  })
  for (const name of fontsIn(pages)) document.registerFont(name, fontSource(name))
  for (const { shapes } of pages) {
    document.addPage({ size: [PAGE.width, PAGE.height], margin: 0 })
    document.lineCap('round').lineJoin('round')
    for (const shape of shapes) drawShape(document, shape)
  }
  document.end()
  return buffer(document)
}

export function renderPdf(sheet: Sheet): Promise<Buffer> {
  const title = `${sheet.title}. ${sheet.caption} ${sheet.id}`.trim()
  return writePdf(drawSheet(sheet), { ...sheet, title })
}

/** The tables of a match or a tournament, and after them the blanks of any of its games. */
export interface Book {
  readonly scores: ScoreSheet
  readonly sheets?: readonly Sheet[]
}

export function renderBook({ scores, sheets = [] }: Book): Promise<Buffer> {
  const pages = [...drawScores(scores), ...sheets.flatMap(drawSheet)]
  return writePdf(pages, scores)
}

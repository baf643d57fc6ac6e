/** Writes a sheet as a PDF. The same sheet always gives the same bytes. */
import { buffer } from 'node:stream/consumers'
import PDFDocument from 'pdfkit'
import { drawSheet } from '../drawing/draw-sheet.js'
import { type Face, fontOf } from '../drawing/fonts.js'
import { type Finish, PAGE, type Shape } from '../drawing/page.js'
import type { Sheet } from '../sheet.js'

type Document = PDFKit.PDFDocument

/** Hundredths of a point are finer than any printer, and keep the file small. */
const near = (length: number): number => Math.round(length * 100) / 100

function finishPath(document: Document, { fill, stroke, weight = 1, dash = [] }: Finish): void {
  if (stroke) document.lineWidth(weight).addContent(`[${dash.join(' ')}] 0 d`)
  if (fill && stroke) document.fillAndStroke(fill, stroke)
  else if (fill) document.fill(fill)
  else document.stroke(stroke)
}

function drawShape(document: Document, shape: Shape): void {
  switch (shape.kind) {
    case 'boxes':
      for (const { x, y, width, height } of shape.boxes) {
        const box = [near(x), near(y), near(x + width) - near(x), near(y + height) - near(y)] as const
        if (shape.radius > 0) document.roundedRect(...box, shape.radius)
        else document.rect(...box)
      }
      finishPath(document, shape)
      break
    case 'lines':
      for (const [index, [x, y]] of shape.lines.flatMap((line) => [...line.entries()])) {
        if (index === 0) document.moveTo(near(x), near(y))
        else document.lineTo(near(x), near(y))
      }
      finishPath(document, shape)
      break
    case 'text':
      document.font(shape.face, near(shape.size)).fillColor(shape.colour)
      document.text(shape.text, near(shape.at[0]), near(shape.at[1]), { lineBreak: false, baseline: 'alphabetic' })
      break
    case 'link':
      document.link(shape.box.x, shape.box.y, shape.box.width, shape.box.height, shape.url)
  }
}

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
  const faces = new Set<Face>(
    pages.flatMap(({ shapes }) => shapes.flatMap((shape) => (shape.kind === 'text' ? shape.face : []))),
  )
  // pdfkit takes a font that is already open, which its type declarations do not know.
  for (const face of faces) document.registerFont(face, fontOf(face) as unknown as Buffer)
  for (const { shapes } of pages) {
    document
      .addPage({ size: [PAGE.width, PAGE.height], margin: 0 })
      .lineCap('round')
      .lineJoin('round')
    for (const shape of shapes) drawShape(document, shape)
  }
  document.end()
  return buffer(document)
}

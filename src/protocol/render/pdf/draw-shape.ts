/** Draws one shape on the current page of a PDF. */
import type { Finish, Shape, ShapeOf } from '../drawing/page.js'

type Document = PDFKit.PDFDocument

function drawText(document: Document, { text, at, font, size, colour }: ShapeOf<'text'>): void {
  document.font(font, size).fillColor(colour)
  document.text(text, ...at, { baseline: 'alphabetic', lineBreak: false })
}

function traceBoxes(document: Document, { boxes, radius }: ShapeOf<'boxes'>): void {
  for (const { x, y, width, height } of boxes) {
    if (radius > 0) document.roundedRect(x, y, width, height, radius)
    else document.rect(x, y, width, height)
  }
}

function traceLines(document: Document, { lines }: ShapeOf<'lines'>): void {
  for (const [start, ...rest] of lines) {
    if (start) document.moveTo(...start)
    for (const point of rest) document.lineTo(...point)
  }
}

function setFinish(document: Document, { fill, stroke, weight = 1, dash = [] }: Finish): void {
  if (fill) document.fillColor(fill)
  if (!stroke) return
  document.strokeColor(stroke).lineWidth(weight)
  // pdfkit takes a pattern of lengths too, but its type declarations know only one length.
  if (dash.length > 0) document.dash(dash as unknown as number, {})
  else document.undash()
}

function paintPath(document: Document, { fill, stroke }: Finish): void {
  if (fill && stroke) document.fillAndStroke()
  else if (fill) document.fill()
  else document.stroke()
}

export function drawShape(document: Document, shape: Shape): void {
  if (shape.kind === 'text') {
    drawText(document, shape)
  } else if (shape.kind === 'link') {
    const { x, y, width, height } = shape.box
    document.link(x, y, width, height, shape.url)
  } else {
    // A PDF allows no change of colour inside a path, so the finish is set first.
    setFinish(document, shape)
    if (shape.kind === 'boxes') traceBoxes(document, shape)
    else traceLines(document, shape)
    paintPath(document, shape)
  }
}

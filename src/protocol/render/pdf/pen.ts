/**
 * Writes shapes as PDF operators. pdfkit's own `text` lays out and wraps each of a blank's 600 figures
 * afresh, which triples the time; so pdfkit keeps the document and embeds the fonts, and the drawing is here.
 */
import { type Face, fontOf } from '../drawing/fonts.js'
import type { Box, Finish, Shape } from '../drawing/page.js'

/** What pdfkit keeps as `_font` for the current font. */
interface EmbeddedFont {
  readonly id: string
  ref(): unknown
  encode(text: string): [glyphs: string[], positions: unknown]
}

/** Hundredths of a point are finer than any renderer, and keep the file small. */
const near = (length: number): number => Math.round(length * 100) / 100

const channels = new Map<string, string>()

function rgb(colour: string): string {
  const known =
    channels.get(colour) ??
    [...Buffer.from(colour.slice(1), 'hex')].map((byte) => (byte / 255).toFixed(3)).join(' ')
  channels.set(colour, known)
  return known
}

/** How far a Bézier curve's handles stand from a corner, in radii, to draw a quarter circle. */
const HANDLE = 0.4477

function outline({ x, y, width, height }: Box, radius: number): string {
  const [left, top, right, bottom] = [near(x), near(y), near(x + width), near(y + height)]
  if (radius === 0) return `${left} ${top} ${near(right - left)} ${near(bottom - top)} re`
  const handle = radius * HANDLE
  const at = (across: number, down: number): string => `${near(across)} ${near(down)}`
  return `${at(right - radius, top)} m ${at(right - handle, top)} ${at(right, top + handle)} ${at(right, top + radius)} c
${at(right, bottom - radius)} l ${at(right, bottom - handle)} ${at(right - handle, bottom)} ${at(right - radius, bottom)} c
${at(left + radius, bottom)} l ${at(left + handle, bottom)} ${at(left, bottom - handle)} ${at(left, bottom - radius)} c
${at(left, top + radius)} l ${at(left, top + handle)} ${at(left + handle, top)} ${at(left + radius, top)} c h`
}

function painted(path: readonly string[], { fill, stroke, weight = 1, dash = [] }: Finish): string {
  const state =
    (fill ? `${rgb(fill)} rg ` : '') +
    (stroke ? `${rgb(stroke)} RG ${weight} w [${dash.join(' ')}] 0 d ` : '')
  return `${state}${path.join('\n')} ${fill ? (stroke ? 'B' : 'f') : 'S'}\n`
}

export class Pen {
  readonly #document: PDFKit.PDFDocument
  readonly #faces = new Map<Face, { font: EmbeddedFont; glyphs: Map<string, string> }>()

  constructor(document: PDFKit.PDFDocument) {
    this.#document = document
  }

  /** Draws on the document's current page. */
  draw(shapes: readonly Shape[]): void {
    let content = ''
    for (const shape of shapes) {
      if (shape.kind === 'link') {
        this.#document.link(shape.box.x, shape.box.y, shape.box.width, shape.box.height, shape.url)
      } else if (shape.kind === 'boxes') {
        content += painted(
          shape.boxes.map((box) => outline(box, shape.radius)),
          shape,
        )
      } else if (shape.kind === 'lines') {
        const path = shape.lines.flatMap((line) =>
          line.map(([x, y], index) => `${near(x)} ${near(y)} ${index ? 'l' : 'm'}`),
        )
        content += painted(path, shape)
      } else {
        content += this.#text(shape)
      }
    }
    this.#document.addContent(content)
  }

  #text({ text, at: [x, y], face, size, colour }: Shape & { kind: 'text' }): string {
    const { font, glyphs } = this.#faces.get(face) ?? this.#embed(face)
    // Only the fallback face has scripts whose letters join or run from right to left.
    const pieces = face === 'fallback' ? [text] : text
    let encoded = ''
    for (const piece of pieces) {
      if (!glyphs.has(piece)) glyphs.set(piece, font.encode(piece)[0].join(''))
      encoded += glyphs.get(piece)
    }
    this.#document.page.fonts[font.id] ??= font.ref()
    return `BT ${rgb(colour)} rg /${font.id} ${near(size)} Tf 1 0 0 -1 ${near(x)} ${near(y)} Tm <${encoded}> Tj ET\n`
  }

  #embed(face: Face): { font: EmbeddedFont; glyphs: Map<string, string> } {
    // pdfkit takes a font that is already open, and keeps `_font`; its type declarations know neither.
    this.#document.registerFont(face, fontOf(face) as unknown as Buffer).font(face)
    const entry = {
      font: (this.#document as unknown as { _font: EmbeddedFont })._font,
      glyphs: new Map(),
    }
    this.#faces.set(face, entry)
    return entry
  }
}

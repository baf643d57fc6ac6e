/** The fonts as pdfkit is given them. */
import type { Font } from 'fontkit'
import { sum } from '../../lists.js'
import { type Face, type FontName, fontOf, glyphsOf, isFace, openFont } from '../drawing/fonts.js'

/**
 * A face that sets text as it was measured: letter by letter, with no kerning or ligature. Asking
 * fontkit to shape it with those turned off took a third of a blank's time.
 */
function plainFace(face: Face): Font {
  const known = glyphsOf(face)
  const layout = (text: string): object => {
    const glyphs = [...text].flatMap((character) => known.get(character) ?? [])
    const positions = glyphs.map(({ advanceWidth }) => ({
      xAdvance: advanceWidth,
      yAdvance: 0,
      xOffset: 0,
      yOffset: 0,
    }))
    return {
      glyphs,
      positions,
      // As in fontkit's own runs, this follows the positions, which pdfkit scales.
      get advanceWidth(): number {
        return sum(positions.map(({ xAdvance }) => xAdvance))
      },
    }
  }
  return Object.assign(Object.create(fontOf(face)), { layout })
}

/** A shaped glyph remembers the text that first led to it, so those fonts are opened for each PDF. */
export function fontSource(name: FontName): string {
  // pdfkit takes a font of fontkit too, but its type declarations know only files.
  return (isFace(name) ? plainFace(name) : openFont(name)) as unknown as string
}

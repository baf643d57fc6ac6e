/** The typefaces of the blank, and the width of text in them. */
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { create, type Font } from 'fontkit'

const { resolve } = createRequire(import.meta.url)

export const FONT_PATHS = {
  regular: resolve('@expo-google-fonts/pt-sans/400Regular/PTSans_400Regular.ttf'),
  bold: resolve('@expo-google-fonts/pt-sans/700Bold/PTSans_700Bold.ttf'),
  italic: resolve('@expo-google-fonts/pt-sans/400Regular_Italic/PTSans_400Regular_Italic.ttf'),
  title: resolve('@expo-google-fonts/pt-serif/700Bold/PTSerif_700Bold.ttf'),
  // This one draws names and comments in the scripts that PT Sans lacks.
  fallback: resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf'),
} as const
export type Face = keyof typeof FONT_PATHS

const REPLACEMENT_CHARACTER = '\ufffd'

const openFonts: Partial<Record<Face, Font>> = {}

function fontOf(face: Face): Font {
  // None of these files is a collection of fonts.
  openFonts[face] ??= create(readFileSync(FONT_PATHS[face])) as Font
  return openFonts[face]
}

const codeOf = (character: string): number => character.codePointAt(0) ?? 0

const canDraw = (face: Face, character: string): boolean =>
  fontOf(face).hasGlyphForCodePoint(codeOf(character))

function widthInEms(face: Face, character: string): number {
  const font = fontOf(face)
  return font.glyphForCodePoint(codeOf(character)).advanceWidth / font.unitsPerEm
}

export interface MeasuredText {
  readonly text: string
  readonly face: Face
  /** In ems, without kerning. */
  readonly width: number
}

/** Chooses a face that can draw the text, and replaces any character that no face has. */
export function measureText(source: string, wanted: Face): MeasuredText {
  // Every space is drawn as a plain one, so that figures can be searched for and copied.
  const characters = [...source.replace(/\s/g, ' ')]
  const face = characters.every((each) => canDraw(wanted, each)) ? wanted : 'fallback'
  const drawn = characters.map((each) => (canDraw(face, each) ? each : REPLACEMENT_CHARACTER))
  const width = drawn.reduce((sum, each) => sum + widthInEms(face, each), 0)
  return { text: drawn.join(''), face, width }
}

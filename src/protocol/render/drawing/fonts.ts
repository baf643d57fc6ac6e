/** The embedded typefaces, opened once, and the width of text in them. */
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { create, type Font } from 'fontkit'
import { bareFont } from './bare-font.js'

const FILES = {
  regular: '@expo-google-fonts/pt-sans/400Regular/PTSans_400Regular.ttf',
  bold: '@expo-google-fonts/pt-sans/700Bold/PTSans_700Bold.ttf',
  italic: '@expo-google-fonts/pt-sans/400Regular_Italic/PTSans_400Regular_Italic.ttf',
  title: '@expo-google-fonts/pt-serif/700Bold/PTSerif_700Bold.ttf',
  // For names and comments in the scripts that PT Sans lacks.
  fallback: 'dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf',
}
export type Face = keyof typeof FILES

export const FONT_PATHS: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(FILES).map(([face, file]) => [face, createRequire(import.meta.url).resolve(file)]),
)

const opened = new Map<Face, { font: Font; widths: Map<string, number> }>()

function readFont(face: Face): Font {
  const file = readFileSync(FONT_PATHS[face] ?? '')
  // None of these files is a collection of fonts.
  return create(face === 'fallback' ? file : bareFont(file)) as Font
}

function open(face: Face): { font: Font; widths: Map<string, number> } {
  const entry = opened.get(face) ?? { font: readFont(face), widths: new Map() }
  opened.set(face, entry)
  return entry
}

export const fontOf = (face: Face): Font => open(face).font

/** In ems; `null` for a character that the face lacks. */
function widthOfCharacter(character: string, face: Face): number | null {
  const { font, widths } = open(face)
  const known = widths.get(character)
  if (known !== undefined) return known
  const code = character.codePointAt(0) ?? 0
  if (!font.hasGlyphForCodePoint(code)) return null
  const width = font.glyphForCodePoint(code).advanceWidth / font.unitsPerEm
  widths.set(character, width)
  return width
}

export interface SetText {
  readonly text: string
  readonly face: Face
  /** In ems. */
  readonly width: number
}

/** Chooses a face that can draw the text. A character that none has becomes U+FFFD. */
export function setText(source: string, wanted: Face): SetText {
  // Every space is drawn as a plain one, so that figures can be searched for and copied.
  const characters = [...source.replace(/\s/g, ' ')]
  const face = characters.every((character) => widthOfCharacter(character, wanted) !== null)
    ? wanted
    : 'fallback'
  let text = ''
  let width = 0
  for (const character of characters) {
    const drawn = widthOfCharacter(character, face) === null ? '\ufffd' : character
    text += drawn
    width += widthOfCharacter(drawn, face) ?? 0
  }
  return { text, face, width }
}

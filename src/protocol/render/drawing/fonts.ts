/** The typefaces of the blank, and the fonts for what they lack. Each is read when first needed. */
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { create, type Font, type Glyph } from 'fontkit'
import { type ChinesePart, chinesePath, isChinesePart } from './chinese.js'

const { resolve } = createRequire(import.meta.url)

export const FACE_PATHS = {
  regular: resolve('@expo-google-fonts/pt-sans/400Regular/PTSans_400Regular.ttf'),
  bold: resolve('@expo-google-fonts/pt-sans/700Bold/PTSans_700Bold.ttf'),
  italic: resolve('@expo-google-fonts/pt-sans/400Regular_Italic/PTSans_400Regular_Italic.ttf'),
  title: resolve('@expo-google-fonts/pt-serif/700Bold/PTSerif_700Bold.ttf'),
} as const
export type Face = keyof typeof FACE_PATHS

const PATHS = {
  ...FACE_PATHS,
  // DejaVu has Arabic, Hebrew, Greek, Armenian, Georgian, rarer Latin letters and many signs.
  other: resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf'),
  'other-bold': resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf'),
  emoji: resolve('@expo-google-fonts/noto-emoji/500Medium/NotoEmoji_500Medium.ttf'),
}

const CHINESE_WEIGHT = 500

export type FontName = keyof typeof PATHS | ChinesePart

export const isFace = (name: FontName): name is Face => name in FACE_PATHS

export function openFont(name: FontName): Font {
  const path = isChinesePart(name) ? chinesePath(name) : PATHS[name]
  // None of these files is a collection of fonts.
  const font = create(readFileSync(path)) as Font
  return isChinesePart(name) ? font.getVariation({ wght: CHINESE_WEIGHT }) : font
}

const openFonts = new Map<FontName, Font>()

/** This thread keeps one copy of each font, but no part of the Chinese one. */
export function fontOf(name: FontName): Font {
  const font = openFonts.get(name) ?? openFont(name)
  if (!isChinesePart(name)) openFonts.set(name, font)
  return font
}

type Glyphs = ReadonlyMap<string, Glyph>
const glyphsOfFaces: Partial<Record<Face, Glyphs>> = {}

/**
 * A face's glyphs by character. A glyph remembers the character for which it was first fetched, and
 * a PDF's text is copied from that. So all are fetched at once, and no drawing changes the next.
 */
export function glyphsOf(face: Face): Glyphs {
  const font = fontOf(face)
  const fetch = (code: number): [string, Glyph] => [
    String.fromCodePoint(code),
    font.glyphForCodePoint(code),
  ]
  const drawn = (): number[] => font.characterSet.filter((code) => font.hasGlyphForCodePoint(code))
  glyphsOfFaces[face] ??= new Map(drawn().map(fetch))
  return glyphsOfFaces[face]
}

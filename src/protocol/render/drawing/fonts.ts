/** The typefaces of the blank, and the fonts for what they lack. Each is read when first needed. */
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { create, type Font, type Glyph } from 'fontkit'
import { range } from '../../lists.js'

const require = createRequire(import.meta.url)
const { resolve } = require

export const FACE_PATHS = {
  regular: resolve('@expo-google-fonts/pt-sans/400Regular/PTSans_400Regular.ttf'),
  bold: resolve('@expo-google-fonts/pt-sans/700Bold/PTSans_700Bold.ttf'),
  italic: resolve('@expo-google-fonts/pt-sans/400Regular_Italic/PTSans_400Regular_Italic.ttf'),
  title: resolve('@expo-google-fonts/pt-serif/700Bold/PTSerif_700Bold.ttf'),
} as const
export type Face = keyof typeof FACE_PATHS

const PATHS: Readonly<Record<string, string>> = {
  ...FACE_PATHS,
  // DejaVu has Arabic, Hebrew, Greek, Armenian, Georgian, rarer Latin letters and many signs.
  other: resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf'),
  'other-bold': resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf'),
  emoji: resolve('@expo-google-fonts/noto-emoji/500Medium/NotoEmoji_500Medium.ttf'),
}

/** Chinese and Japanese come in about a hundred small files, so a name needs only one or two. */
const CHINESE = '@fontsource-variable/noto-sans-sc'
const CHINESE_WEIGHT = 500
type ChinesePart = `noto-sans-sc-${string}`

export type FontName = Face | 'other' | 'other-bold' | 'emoji' | ChinesePart

export const isFace = (name: FontName): name is Face => name in FACE_PATHS

/** Reads the package's list, in which a part looks like `"[4]": "U+4e00-4e03,U+4e07"`. */
function listChineseParts(): Map<number, ChinesePart> {
  const listed: Record<string, string> = require(`${CHINESE}/unicode.json`)
  const parts = new Map<number, ChinesePart>()
  for (const [key, ranges] of Object.entries(listed)) {
    const part = `noto-sans-sc-${key.replace(/[[\]]/g, '')}` as const
    for (const [, first = '', last = first] of ranges.matchAll(/U\+(\w+)(?:-(\w+))?/g)) {
      const codes = range(Number.parseInt(first, 16), Number.parseInt(last, 16))
      for (const code of codes) parts.set(code, part)
    }
  }
  return parts
}

let chineseParts: Map<number, ChinesePart> | undefined

export const codeOf = (character: string): number => character.codePointAt(0) ?? 0

export function chinesePartFor(character: string): ChinesePart | undefined {
  chineseParts ??= listChineseParts()
  return chineseParts.get(codeOf(character))
}

export function openFont(name: FontName): Font {
  const path = PATHS[name] ?? resolve(`${CHINESE}/files/${name}-wght-normal.woff2`)
  // None of these files is a collection of fonts.
  const font = create(readFileSync(path)) as Font
  return name in PATHS ? font : font.getVariation({ wght: CHINESE_WEIGHT })
}

const openFonts = new Map<FontName, Font>()

/** The one copy of a font that this thread keeps. */
export function fontOf(name: FontName): Font {
  const font = openFonts.get(name) ?? openFont(name)
  openFonts.set(name, font)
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

/** Cuts a line of text into runs that one font can draw, from left to right, and measures them. */
import anyAscii from 'any-ascii'
import bidiModule from 'bidi-js'
import { sum } from '../../lists.js'
import { chinesePartFor, isChinesePart } from './chinese.js'
import { type Face, type FontName, fontOf, glyphsOf, isFace } from './fonts.js'

export interface TextRun {
  /** A word of a right-to-left script is in the order of reading, since its font turns it round. */
  readonly text: string
  readonly font: FontName
  /** In ems. */
  readonly width: number
}

/** What a reader takes for one character: a letter with its marks, or a whole emoji. */
interface Grapheme {
  readonly text: string
  readonly font: FontName
}

// The package exports the function itself, but its type declarations put it under `default`.
const createBidi = bidiModule as unknown as typeof bidiModule.default
const bidi = createBidi()
const graphemes = new Intl.Segmenter('en', { granularity: 'grapheme' })

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu
const EMOJI = /\p{Emoji_Presentation}|\p{Emoji}\ufe0f/u
/** DejaVu has glyphs for these, but they would tell a reader nothing. */
const MEANINGLESS = /[\p{Co}\ufffc\ufffd]/u
const RIGHT_TO_LEFT_SCRIPTS = [/\p{scx=Arabic}/u, /\p{scx=Hebrew}/u, /\p{scx=Nko}/u]

const codeOf = (character: string): number => character.codePointAt(0) ?? 0

const visiblePart = (text: string): string => text.replace(INVISIBLE, '')

function hasAll(name: FontName, text: string): boolean {
  const characters = [...text]
  if (!isFace(name)) {
    const font = fontOf(name)
    return characters.every((each) => font.hasGlyphForCodePoint(codeOf(each)))
  }
  const glyphs = glyphsOf(name)
  return characters.every((each) => glyphs.has(each))
}

const canDraw = (name: FontName, text: string): boolean =>
  !MEANINGLESS.test(text) && hasAll(name, visiblePart(text))

/** What no font has is spelled in Latin letters, or failing that by its numbers in Unicode. */
export function spellOut(text: string): string {
  const numberOf = (character: string): string =>
    `[U+${codeOf(character).toString(16).toUpperCase()}]`
  return anyAscii(text) || [...visiblePart(text)].map(numberOf).join('')
}

function chooseFont(text: string, fonts: readonly FontName[], face: Face): Grapheme {
  const visible = visiblePart(text)
  const chinese = chinesePartFor(visible)
  if (chinese) return { text: visible, font: chinese }
  const candidates: FontName[] = EMOJI.test(text) ? ['emoji', ...fonts] : [...fonts, 'emoji']
  const font = visible === '' ? face : candidates.find((each) => canDraw(each, text))
  if (!font) return { text: spellOut(visible), font: face }
  // Joiners stay only in the fonts that act on them.
  return { text: isFace(font) ? visible : text, font }
}

/** A word that needs the second font for one letter is set in it whole, so that it looks even. */
function graphemesOf(word: string, face: Face): Grapheme[] {
  const other = face === 'bold' || face === 'title' ? 'other-bold' : 'other'
  const alphabetic = word.replace(/\P{L}/gu, '')
  const isForeign = !hasAll(face, alphabetic) && hasAll(other, alphabetic)
  const fonts: FontName[] = isForeign ? [other, face] : [face, other]
  return [...graphemes.segment(word)].map(({ segment }) => chooseFont(segment, fonts, face))
}

const scriptOf = (text: string): number =>
  RIGHT_TO_LEFT_SCRIPTS.findIndex((script) => script.test(text))

/** A line goes the way of most of its letters, wherever it was broken. */
function directionOf(line: readonly Grapheme[]): 'ltr' | 'rtl' {
  const letters = line.filter(({ text }) => /\p{L}/u.test(text))
  const fromRight = letters.filter(({ text }) => scriptOf(text) >= 0)
  return 2 * fromRight.length > letters.length ? 'rtl' : 'ltr'
}

function leftToRight(line: readonly Grapheme[]): Grapheme[] {
  // The library counts UTF-16 units, so each grapheme is given as one. An emoji has no direction.
  const unitOf = ({ text, font }: Grapheme): string => (font === 'emoji' ? '*' : text.charAt(0))
  const units = line.map(unitOf).join('')
  const embedding = bidi.getEmbeddingLevels(units, directionOf(line))
  const mirrored = bidi.getMirroredCharactersMap(units, embedding.levels)
  return bidi.getReorderedIndices(units, embedding).flatMap((index) => {
    const grapheme = line[index]
    if (!grapheme) return []
    const mirror = grapheme.text.length === 1 ? mirrored.get(index) : undefined
    return mirror && hasAll(grapheme.font, mirror) ? { ...grapheme, text: mirror } : grapheme
  })
}

function joinIntoRuns(line: readonly Grapheme[]): Grapheme[] {
  const runs: { text: string; font: FontName; script: number }[] = []
  for (const { text, font } of line) {
    const script = isFace(font) ? -1 : scriptOf(text)
    const last = runs.at(-1)
    if (last?.font !== font || last.script !== script) runs.push({ text, font, script })
    else last.text = script < 0 ? last.text + text : text + last.text
  }
  return runs
}

/** The blank's own faces are set letter by letter, without kerning. The others need shaping. */
function widthOf(text: string, name: FontName): number {
  if (isChinesePart(name)) return text.length
  const font = fontOf(name)
  if (!isFace(name)) return font.layout(text).advanceWidth / font.unitsPerEm
  const glyphs = glyphsOf(name)
  return sum([...text].map((each) => glyphs.get(each)?.advanceWidth ?? 0)) / font.unitsPerEm
}

function mixedRuns(text: string, face: Face): Grapheme[] {
  const words = text.normalize('NFC').split(/( )/)
  const line = words.flatMap((word) => graphemesOf(word, face))
  return joinIntoRuns(leftToRight(line.filter((grapheme) => grapheme.text !== '')))
}

export function measureText(source: string, face: Face): { runs: TextRun[]; width: number } {
  // Every space is drawn as a plain one, so that figures can be searched for and copied.
  const text = source.replace(/\s/g, ' ')
  const pieces = hasAll(face, text) ? [{ text, font: face }] : mixedRuns(text, face)
  const runs = pieces.map(({ text, font }) => ({ text, font, width: widthOf(text, font) }))
  return { runs, width: sum(runs.map(({ width }) => width)) }
}

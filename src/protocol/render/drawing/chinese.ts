/**
 * Chinese and Japanese. Their font comes in about a hundred parts, and each takes some megabytes
 * once it is open. So text is measured without them, and a drawing opens only those that it needs.
 */
import { createRequire } from 'node:module'
import anyAscii from 'any-ascii'
import { range } from '../../lists.js'

const require = createRequire(import.meta.url)
const PACKAGE = '@fontsource-variable/noto-sans-sc'

export type ChinesePart = `chinese-${number}`

export const isChinesePart = (name: string): name is ChinesePart => name.startsWith('chinese-')

export function chinesePath(part: ChinesePart): string {
  const number = part.slice('chinese-'.length)
  return require.resolve(`${PACKAGE}/files/noto-sans-sc-${number}-wght-normal.woff2`)
}

const IDEOGRAPHS = /[\u3400-\u4db5\u4e00-\u9fef]/g
/** The ideographs, kana and wide signs of the font. Each is one em wide. */
const SQUARE = /^[\u3001-\u3029\u3041-\u3096\u30a0-\u30ff\u3400-\u4db5\u4e00-\u9fef\uff01-\uff60]$/
/** The parts from this one on hold the 3,500 or so commonest characters. */
const FIRST_COMMON_PART = 100

/** Reads the package's list, in which a part looks like `"[4]": "U+4e00-4e03,U+4e07"`. */
function listParts(): Map<string, number> {
  const listed: Record<string, string> = require(`${PACKAGE}/unicode.json`)
  const parts = new Map<string, number>()
  for (const [key, ranges] of Object.entries(listed)) {
    // The parts that have names in place of numbers are of other alphabets.
    const part = Number(key.slice(1, -1))
    for (const [, first = '', last = first] of part
      ? ranges.matchAll(/U\+(\w+)(?:-(\w+))?/g)
      : []) {
      const codes = range(Number.parseInt(first, 16), Number.parseInt(last, 16))
      for (const code of codes) parts.set(String.fromCodePoint(code), part)
    }
  }
  return parts
}

let parts: Map<string, number> | undefined

function partNumberOf(character: string): number | undefined {
  if (!SQUARE.test(character)) return undefined
  parts ??= listParts()
  return parts.get(character)
}

export function chinesePartFor(character: string): ChinesePart | undefined {
  const number = partNumberOf(character)
  return number === undefined ? undefined : `chinese-${number}`
}

/** A long text could open every part, so its rarer characters are spelled in Latin letters. */
export function withCommonChinese(text: string): string {
  const isCommon = (character: string): boolean =>
    (partNumberOf(character) ?? 0) >= FIRST_COMMON_PART
  return text.replace(IDEOGRAPHS, (each) => (isCommon(each) ? each : anyAscii(each)))
}

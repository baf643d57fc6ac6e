/** Reads a text file in whatever encoding an editor saved it. */
import { isUtf8 } from 'node:buffer'
import iconv from 'iconv-lite'

const LEGACY = ['windows-1251', 'koi8-r', 'cp866', 'windows-1252']
const ENOUGH_BYTES = 20_000

/** From the commonest to the rarest. */
const BY_FREQUENCY = 'оаеинртслвкмдпуяыьгзбчйхжшюцщэфёъ'
const NEVER_IN_RUSSIAN =
  /^[ьъый][^ео]|^[ьъы]|[аеёиоуыэюяьъй][ьъы]|[^аеёиоуыэюя]й|[жшчщц][яюэ]|[жшчщгкх]ы|ъ(?![еёюя])|[^аеёиоуыэюяьъ]{5}|[аеёиоуыэюя]{3}|щ[^аеёиуьн]|[^аеёиоуыэюяьъдмрс]э|ь[аулрэ]/g

/** A wrong code page swaps letters and their case, so a word is judged by its letters, their order and its capitals. */
function russianness(word: string): number {
  const small = word.toLowerCase()
  const letters = [...small].reduce(
    (sum, letter) => sum + 1.5 - BY_FREQUENCY.indexOf(letter) / 20,
    0,
  )
  const slips =
    (small.match(NEVER_IN_RUSSIAN)?.length ?? 0) + (/^[^аеёиоуыэюя]{3,}$/.test(small) ? 1 : 0)
  // Names begin with a capital, and most other words have none.
  const shape = /^[А-ЯЁ][а-яё]+$/.test(word)
    ? 3
    : word === small
      ? 0.5
      : word === word.toUpperCase()
        ? 0
        : -4
  return letters - 3 * slips + shape
}

/** Real text also keeps to one alphabet within a word. */
function plausibility(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0
  const russian = (text.match(/[а-яё]+/gi) ?? []).reduce((sum, word) => sum + russianness(word), 0)
  const western = count(/(?<=[a-z])[à-ÿ]|[à-ÿ](?=[a-z])|[×÷](?=2)/gi)
  const strays =
    count(/[a-z][а-яё]|[а-яё][a-z]/gi) + count(/[\u2500-\u25ff]|(?![а-яё])\p{Script=Cyrillic}/giu)
  return russian + 2 * count(/\d[скжз]/gi) + 2 * western - 3 * strays
}

export function decodeText(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes)
  const head = buffer.subarray(0, 2000)
  const zeros = head.filter((byte) => byte === 0).length
  const hasWideMark = ['fffe', 'feff'].includes(head.toString('hex', 0, 2))
  if (hasWideMark || zeros > head.length / 8) return iconv.decode(buffer, 'utf-16')
  if (isUtf8(buffer)) return iconv.decode(buffer, 'utf-8')
  const start = Math.max(0, buffer.findIndex((byte) => byte > 127) - 1)
  const sample = buffer.subarray(start, start + ENOUGH_BYTES)
  const scores = LEGACY.map((encoding) => plausibility(iconv.decode(sample, encoding)))
  return iconv.decode(buffer, LEGACY[scores.indexOf(Math.max(...scores))] ?? 'utf-8')
}

/** Reads a text file in whatever encoding an editor saved it. */
import { isUtf8 } from 'node:buffer'
import iconv from 'iconv-lite'

const LEGACY = ['windows-1251', 'koi8-r', 'cp866', 'windows-1252']

/** Real Russian is mostly in small letters and keeps to its own alphabet within a word. */
function plausibility(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0
  const russian = count(/[а-яё]/g) + 2 * count(/\d[скжз]/gi)
  const western = count(/(?<=[a-z])[à-ÿ]|[à-ÿ](?=[a-z])|[×÷](?=2)/gi)
  return russian + western - 2 * count(/[a-z][а-яё]|[а-яё][a-z]/gi) - 2 * count(/[а-яё][А-ЯЁ]|[\u2500-\u25ff]/g)
}

export function decodeText(bytes: Uint8Array): string {
  const buffer = Buffer.from(bytes)
  const head = buffer.subarray(0, 2000)
  const zeros = head.filter((byte) => byte === 0).length
  const hasWideMark = ['fffe', 'feff'].includes(head.toString('hex', 0, 2))
  if (hasWideMark || zeros > head.length / 8) return iconv.decode(buffer, 'utf-16')
  if (isUtf8(buffer)) return iconv.decode(buffer, 'utf-8')
  const readings = LEGACY.map((encoding) => iconv.decode(buffer, encoding))
  const scores = readings.map(plausibility)
  return readings[scores.indexOf(Math.max(...scores))] ?? ''
}

/** Reads the text of a raw letter as lines. */
import PostalMime, { type Email } from 'postal-mime'
import { decodeText } from '../../../support/decode-text.js'
import { textOfHtml } from './html.js'
import { MIME_LIMITS, TEXT_LIMIT_KB } from './limits.js'
import { signedContent, withoutPgp } from './signed.js'

const NAMES_OTHER_CHARSET = /charset\s*=\s*"?(?!us-ascii|utf-?8)\w/i
const ASCII_LABEL = /charset="?us-ascii"?/gi
const PICTURE = /data:[\w/+.-]{1,100};base64,[\w+/=\s]*/g
const LINE_BREAK = /\r\n|[\n\r\u0085\u2028\u2029]/
/** Plain text is struck out between tildes, or with a combining stroke on each character. */
const STRUCK_OUT = /~~[^~]{1,500}~~|(?<!\S)~[^~\s][^~]{0,500}~(?!\S)|.[\u0335\u0336]/gu

/**
 * A charset that a letter names is believed. ASCII and UTF-8 are the exceptions: programs put
 * these labels, or none, on any text.
 */
function parse(raw: Buffer): Promise<Email> {
  const isBelieved = NAMES_OTHER_CHARSET.test(raw.toString('latin1'))
  const source = isBelieved ? raw : decodeText(raw).replace(ASCII_LABEL, 'charset=utf-8')
  return PostalMime.parse(source, MIME_LIMITS)
}

/** HTML is read before plain text: it is never wrapped, and shows what is quoted or struck out. */
function textOf({ html = '', text = '' }: Email): string {
  const withoutPictures = html.replace(PICTURE, '')
  if (Math.max(withoutPictures.length, text.length) > TEXT_LIMIT_KB * 1000) {
    throw new RangeError('The text is too long')
  }
  const hasWords = /(?:^|>)\s*[^<\s]/.test(withoutPictures)
  return hasWords || text === '' ? textOfHtml(withoutPictures) : text
}

const tidy = (line: string): string =>
  line
    .replace(STRUCK_OUT, '')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .replace(/[\u200b\ufeff\u00ad]/g, '')
    .trim()

async function linesOf(raw: Buffer): Promise<string[]> {
  const outer = await parse(raw)
  const signed = await signedContent(outer)
  const email = signed ? await parse(signed) : outer
  return withoutPgp(textOf(email).split(LINE_BREAK).map(tidy))
}

/** Gives `null` for a letter that is past the limits, encrypted or broken. */
export const readLines = (raw: Buffer): Promise<string[] | null> => linesOf(raw).catch(() => null)

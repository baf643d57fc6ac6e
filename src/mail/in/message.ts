/** Reads a raw message: first its head, and its text only once the sender is known. */
import { domainToUnicode } from 'node:url'
import { compile } from 'html-to-text'
import PostalMime, { type Address, type Email } from 'postal-mime'
import { decodeText } from '../../support/decode-text.js'

export const LETTER_LIMIT_MB = 10
export const LETTER_LIMIT = LETTER_LIMIT_MB * 1024 * 1024
export const TEXT_LIMIT_KB = 500
const LIMITS = {
  maxHeadersSize: 256 * 1024,
  maxNestingDepth: 20,
  maxPartCount: 200,
  forceRfc822Attachments: true,
}
const DEEPEST_HTML = 200
const UNCLOSED = /^(?:br|hr|img|meta|link|col|input|wbr|p|li|t[dhr]|w:.*)$/i

export interface Head {
  readonly sender: string
  readonly recipients: readonly string[]
  /** The letters that it replies to, the nearest first. */
  readonly parents: readonly string[]
  readonly subject: string
  readonly messageId: string | undefined
  readonly date: string | undefined
  readonly isAutomatic: boolean
}

const addressesIn = (field: Address[] = []): string[] =>
  field.flatMap((entry) => entry.group ?? [entry]).map(({ address }) => address)

export const plainAddress = (address: string): string =>
  address.toLowerCase().replace(/(?<=@)[^@]+$/, (domain) => domainToUnicode(domain) || domain)

const AUTOMATIC_HEADERS: Readonly<Record<string, RegExp>> = {
  'auto-submitted': /^(?!no\b)/i,
  'return-path': /^<\s*>$/,
  precedence: /^(?:bulk|junk|list|auto.?reply)/i,
  'content-type': /^multipart\/report/i,
  'x-autoreply': /^(?!no\b)/i,
  'x-autorespond': /./,
  'x-failed-recipients': /./,
  'list-id': /./,
}
const AUTOMATIC_SUBJECT =
  /^(?:auto(?:matic)?[ -]?(?:reply|response)|auto:|out of (?:the )?office|автоответ|автоматический ответ)/i

function isAutomatic({ headers, from, subject = '' }: Email): boolean {
  const isMarked = Object.entries(AUTOMATIC_HEADERS).some(([name, mark]) =>
    headers.some(({ key, value }) => key === name && mark.test(value.trim())),
  )
  return (
    isMarked ||
    AUTOMATIC_SUBJECT.test(subject) ||
    /^(?:mailer-daemon|postmaster)@/i.test(from?.address ?? '')
  )
}

/** `null` for what is no letter at all. */
export async function readHead(raw: Buffer): Promise<Head | null> {
  const start = raw.toString('latin1', 0, LIMITS.maxHeadersSize)
  const email = await PostalMime.parse(
    raw.subarray(0, /\n\r?\n|$/.exec(start)?.index),
    LIMITS,
  ).catch(() => null)
  if (!email?.from?.address) return null
  const delivered = email.headers.filter(({ key }) =>
    /^(?:delivered|x-original|envelope)-to$/.test(key),
  )
  return {
    sender: plainAddress(email.from.address),
    recipients: [
      ...addressesIn(email.to),
      ...addressesIn(email.cc),
      ...delivered.map(({ value }) => value),
    ],
    parents: [email.inReplyTo ?? '', ...(email.references ?? '').split(/\s+/).reverse()],
    subject: email.subject ?? '',
    // It goes back out in a header of ours.
    messageId: /^<[!-;=?-~]{1,200}>$/.exec(email.messageId ?? '')?.[0],
    date: email.date,
    isAutomatic: isAutomatic(email),
  }
}

const asLine = { format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } }
const htmlToText = compile({
  wordwrap: false,
  // The whole document: a quotation may bring the only <body> with it.
  baseElements: { selectors: [], returnDomByDefault: true },
  // For nesting that the count below is blind to. The ellipsis spoils any move that it cuts.
  limits: { maxDepth: 2 * DEEPEST_HTML, ellipsis: ' / 0b / ' },
  selectors: [
    ...['table', 'tr', 'td', 'th', 'h1', 'h2', 'h3'].map((selector) => ({ selector, ...asLine })),
    // What is struck out was taken back.
    ...['img', 'head', 'title', 's', 'del', 'strike'].map((selector) => ({
      selector,
      format: 'skip',
    })),
    ...['.yahoo_quoted', '.protonmail_quote', '.zmail_extra'].map((selector) => ({
      selector,
      format: 'blockquote',
    })),
    { selector: 'a', options: { ignoreHref: true } },
    // Word turns a line that starts with a dash into a list.
    { selector: 'ul', options: { itemPrefix: '- ' } },
  ],
})

const NAMES_OTHER_CHARSET = /charset\s*=\s*"?(?!us-ascii|utf-?8)\w/i
const ASCII_LABEL = /charset="?us-ascii"?/gi

/**
 * A charset that a letter names is believed. ASCII and UTF-8 are the exceptions: programs put
 * these labels, or none, on any text.
 */
function withKnownCharset(raw: Buffer): Buffer | string {
  if (NAMES_OTHER_CHARSET.test(raw.toString('latin1'))) return raw
  return decodeText(raw).replace(ASCII_LABEL, 'charset=utf-8')
}

async function parseBody(raw: Buffer): Promise<{ html: string; plain: string }> {
  const { html = '', text = '' } = await PostalMime.parse(withKnownCharset(raw), LIMITS)
  const withoutPictures = html.replace(/data:[\w/+.-]+;base64,[\w+/=\s]*/g, '')
  if (Math.max(withoutPictures.length, text.length) > TEXT_LIMIT_KB * 1000) {
    throw new RangeError('The text is too long')
  }
  return { html: withoutPictures, plain: text }
}

/** Counted first, since parsing takes time by the square of the depth. Paragraphs, cells and the like may go unclosed. */
function isTooDeep(html: string): boolean {
  let depth = 0
  for (const [, closes, name = ''] of html.matchAll(/<(\/?)([a-z][\w:-]*)/gi)) {
    if (!UNCLOSED.test(name)) depth = Math.max(0, depth + (closes ? -1 : 1))
    if (depth > DEEPEST_HTML) return true
  }
  return false
}

/** `null` for a letter past the limits. HTML is read before plain text: it is never wrapped, and marks its quotations. */
export async function readLines(raw: Buffer): Promise<string[] | null> {
  const body = await parseBody(raw).catch(() => null)
  if (!body || isTooDeep(body.html)) return null
  const text = htmlToText(body.html).trim() || body.plain
  return text.split(/\r\n|[\n\r\u0085\u2028\u2029]/).map((line) =>
    line
      .replace(/[\p{Cc}\s]+/gu, ' ')
      .replace(/[\u200b\ufeff\u00ad]/g, '')
      .trim(),
  )
}

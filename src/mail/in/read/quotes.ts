/** Tells a player's own lines from what they quote, by shape. A line in doubt is never played unasked. */

import { LONGEST_OWN_TEXT } from './limits.js'

export interface Clues {
  /** Lines of the letter that is replied to, by which an unmarked quotation of it is known. */
  readonly ourLines: readonly string[]
  /** A move or a command, which is never mistaken for the start of a quotation. */
  isRequest(line: string): boolean
}

export interface OwnText {
  /** A blank line stands where a quotation was. */
  readonly lines: string[]
  /** Requests that stand where a quotation might. */
  readonly doubtful: string[]
  /** The player's own words went on past the limit, and the rest was not read. */
  readonly isCut: boolean
}

/** `>`, or initials and `>` as The Bat! writes them. */
const MARKED = /^(?:\p{L}{0,4}>|[»│┃])/u
const BARE_RULE = /^(?:[-_=—*~] ?){5,}$/
const RULE_WITH_WORDS = /^[-_=—]{2,} ?\p{L}.*[-_=—]{2,}$/u
const SIGNATURE = /^(?:--|__)$/
const FIELD = /^\*?\p{L}[\p{L} .-]{0,24}\*? ?[:：]/u
const TIME = /\d[:.]\d\d(?!\d)/
const DATE = /(?<!\d)20\d\d(?!\d)|\d:\d\d/
const WROTE =
  /(?:wrote|writes|пишет|писал|пише|schrieb|écrit|escribió|scritto|napisa|写道).{0,80}[:：]$/iu
const NAMES_SENDER = /\S@\S| (?:от|from|von|de) \p{L}|\d,? ["«]?\p{Lu}\p{Ll}[\p{L} ]*["»]?[:：]$/u
const BANNERS = [
  /внешн\p{L}+ (?:отправител|письм|адрес|почт|источник)|извне|за пределами/iu,
  /\bexternal\b|outside (?:of )?(?:the|your|our) org/i,
]
/** Some phones join their signature to the last word. */
const AFTER_OWN_WORDS = /(?<=^|\d\p{L}?|[-.!)/] ?|\p{Ll} ?(?=\p{Lu}))/u
const SENT_FROM =
  /[Ss]ent (?:from|with|via)|Get Outlook|[Оо]тправлено (?:с|из|со|через) |Скача\p{L}+ Outlook/u
const PHONE_SIGNATURE = new RegExp(`${AFTER_OWN_WORDS.source}(?:${SENT_FROM.source}).*`, 'u')

/** How many lines may introduce a marked quotation, below which the player can go on writing. */
const LONGEST_INTRODUCTION = 8
/** Enough of a title to know it by, however it was wrapped. */
const TITLE_START = 24
const LONGEST_LINE = 2000
/** A mail program wraps no line shorter than this. */
export const WRAPPED_FROM = 60

const startOf = (line: string): string =>
  line
    .slice(0, 200)
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '')
    .slice(0, TITLE_START)

/** Two dashes above a card, and two below it, stand for "no trade" and not for a signature. */
function withDashesOfMove(lines: readonly string[], { isRequest }: Clues): string[] {
  const opensMove = (at: number): boolean => {
    const card = lines[at + 1] ?? ''
    return lines[at] === '--' && /^[^/|;]+$/.test(card) && isRequest(card) && Boolean(lines[at + 2])
  }
  return lines.map((line, at) =>
    line === '--' && (opensMove(at) || opensMove(at - 2)) ? '-' : line,
  )
}

function marksOf(lines: readonly string[], { isRequest }: Clues): boolean[] {
  return lines.map((line, at) => {
    if (!line.startsWith('|')) return MARKED.test(line)
    // A bar starts a quotation, unless it carries on a move that was wrapped at one.
    const above = lines[at - 1] ?? ''
    return above.startsWith('|') || !isRequest(above)
  })
}

/** From:, Sent: and To:, in any language. */
function opensHeaderBlock(lines: readonly string[], at: number, { isRequest }: Clues): boolean {
  const block = lines
    .slice(at, at + 8)
    .filter(Boolean)
    .slice(0, 4)
  const end = block.findIndex((line) => !FIELD.test(line) || isRequest(line))
  const fields = end < 0 ? block : block.slice(0, end)
  const hasTime = fields.length > 1 && fields.some((field) => TIME.test(field))
  return fields.length > 2 || hasTime || fields.some((field) => field.includes('@'))
}

/** Under a `quotation` nothing is the player's. Under the others something may be. */
type Opener = 'quotation' | 'attribution' | 'divider'

function openerAt(lines: readonly string[], at: number, clues: Clues): Opener | null {
  const line = lines[at] ?? ''
  if (line === '') return null
  if (clues.ourLines.some((ours) => ours && startOf(ours) === startOf(line))) return 'quotation'
  let opener: Opener | null = null
  const endsInColon = /[:：]$/.test(line)
  const isDated = endsInColon && (TIME.test(line) || line.includes('@')) && NAMES_SENDER.test(line)
  if (BARE_RULE.test(line) || SIGNATURE.test(line)) opener = 'divider'
  else if (WROTE.test(line) || isDated || (/\S@\S{1,255}>[:：]?$/.test(line) && !FIELD.test(line)))
    opener = 'attribution'
  else if (RULE_WITH_WORDS.test(line) || opensHeaderBlock(lines, at, clues)) opener = 'quotation'
  return opener && !clues.isRequest(line) ? opener : null
}

/** The first run of requests under an opener, up to the next opener or to `end`. */
function requestsUnder(
  lines: readonly string[],
  from: number,
  end: number,
  clues: Clues,
): string[] {
  const found: string[] = []
  for (let at = from; at < Math.min(end, from + LONGEST_INTRODUCTION); at++) {
    const line = lines[at] ?? ''
    if (openerAt(lines, at, clues) === 'quotation') break
    if (found.length > 0 || clues.isRequest(line)) found.push(line)
  }
  return found
}

/** A program that wraps a quoted line again may leave its end with no mark. */
function isWrappedEnd(above: string, line: string, below: string): boolean {
  const endsThought = /[.!?»”)>]$|\d\p{L}$/u.test(above)
  const goesOn = /^\P{L}*\p{Ll}{2}/u.test(below)
  const mayBeCut = above.length >= WRAPPED_FROM && !line.includes('/')
  return !endsThought || goesOn || mayBeCut
}

/** A gateway's warning above the letter is nobody's words, and nor is the rule under it. */
function withoutBanner(lines: readonly string[], { isRequest }: Clues): string[] {
  const top = lines.slice(0, LONGEST_INTRODUCTION)
  const first = top.findIndex(Boolean)
  const opening = top[first] ?? ''
  if (!BANNERS.some((banner) => banner.test(opening)) || isRequest(opening)) return [...lines]
  const rule = top.findIndex((line) => BARE_RULE.test(line))
  const isWhole = rule > first && !top.slice(first, rule).some(isRequest)
  return lines.slice((isWhole ? rule : first) + 1)
}

/** «Мой ход от 14.09.2026 09:12:» says nothing of the move. */
const isDateLine = (line: string): boolean => /[:：]$/.test(line) && TIME.test(line)

/** A very long line is cut at spaces, so that no pattern has to look through all of it. */
const piecesOf = (line: string): string[] => line.match(/.{1,1000}(?: |$)|.{1000}/g) ?? []

/** Leaves out all that follows the limit of unmarked text, since reading words is slow work. */
function withinLimit(lines: readonly string[]): readonly string[] {
  let length = 0
  const end = lines.findIndex((line) => {
    if (!MARKED.test(line)) length += line.length
    return length > LONGEST_OWN_TEXT
  })
  return end < 0 ? lines : lines.slice(0, end)
}

export function ownText(whole: readonly string[], clues: Clues): OwnText {
  const cut = whole.flatMap((line) => (line.length > LONGEST_LINE ? piecesOf(line) : line))
  const read = withinLimit(cut)
  const lines = withDashesOfMove(withoutBanner(read, clues), clues)
  const marks = marksOf(lines, clues)
  const text: OwnText = { lines: [], doubtful: [], isCut: false }
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? ''
    if (marks[at]) {
      if (text.lines.at(-1)) text.lines.push('')
      continue
    }
    if (marks[at - 1] && marks[at + 1]) {
      const isInDoubt = isWrappedEnd(lines[at - 1] ?? '', line, lines[at + 1] ?? '')
      if (clues.isRequest(line)) (isInDoubt ? text.doubtful : text.lines).push(line)
      continue
    }
    const opener = openerAt(lines, at, clues)
    if (!opener) {
      const beginsAttribution = DATE.test(line) && openerAt(lines, at + 1, clues) === 'attribution'
      const isSkipped = (isDateLine(line) || beginsAttribution) && !clues.isRequest(line)
      if (!isSkipped) text.lines.push(line.replace(PHONE_SIGNATURE, '').trim())
      continue
    }
    const ahead = marks.slice(at, at + LONGEST_INTRODUCTION + 1).indexOf(true)
    const end = ahead < 0 ? lines.length : at + ahead
    const under = opener === 'quotation' ? [] : requestsUnder(lines, at + 1, end, clues)
    // Between an attribution and the marked quotation is where some programs put the cursor.
    const isOwn = opener === 'attribution' && ahead >= 0
    const isNear = opener === 'divider' || under[0] === lines.slice(at + 1, at + 4).find(Boolean)
    if (isOwn) text.lines.push(...under)
    else if (isNear) text.doubtful.push(...under.filter(clues.isRequest))
    if (ahead < 0) return text
    at = end - 1
  }
  return { ...text, isCut: read.length < cut.length }
}

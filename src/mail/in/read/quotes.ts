/** Tells a player's own lines from what they quote, by shape. In doubt a line is a quotation, and is never played. */

export interface Clues {
  /** Lines of the letter that is replied to, at which an unmarked quotation of it can be caught. */
  readonly ourLines: readonly string[]
  /** A move or a command, which is never mistaken for the start of a quotation. */
  isRequest(line: string): boolean
}

/** `>`, or initials and `>` as The Bat! writes them. */
const MARKED = /^(?:\p{L}{0,4}>|[»│┃])/u
const RULE = /^(?:[-_=—*~] ?){5,}$|^[-_=—]{2,} ?\p{L}.*[-_=—]{2,}$/u
const SIGNATURE = /^(?:--|__)$/
const FIELD = /^\*?\p{L}[\p{L} .-]{0,24}\*? ?[:：]/u
const ADDRESS_OR_TIME = /\S@\S|\d[:.]\d\d(?!\d)/
const WROTE =
  /(?:wrote|writes|пишет|писал|пише|schrieb|écrit|escribió|scritto|napisa|写道).{0,80}[:：]$/iu
/** How many lines may introduce a marked quotation, below which the player can go on writing. */
const LONGEST_INTRODUCTION = 8
/** Enough of a title to know it by, however it was wrapped. */
const TITLE_START = 24
const LONGEST_LINE = 2000

const startOf = (line: string): string =>
  line
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, '')
    .slice(0, TITLE_START)

function markQuoted(lines: readonly string[], { isRequest }: Clues): boolean[] {
  // A bar starts a quotation, unless it carries on a move that was wrapped at one.
  const marked = lines.map(
    (line, index) =>
      MARKED.test(line) ||
      (line.startsWith('|') &&
        !(isRequest(lines[index - 1] ?? '') && !lines[index - 1]?.startsWith('|'))),
  )
  // A program that wraps a quoted line again may leave its end with no mark.
  return marked.map(
    (isMarked, index) =>
      isMarked || (lines[index] !== '' && marked[index - 1] === true && marked[index + 1] === true),
  )
}

function opensQuotation(
  lines: readonly string[],
  index: number,
  { ourLines, isRequest }: Clues,
): boolean {
  const line = lines[index] ?? ''
  if (line === '' || isRequest(line)) return false
  if (
    RULE.test(line) ||
    SIGNATURE.test(line) ||
    WROTE.test(line) ||
    ourLines.some((ours) => ours && startOf(ours) === startOf(line))
  )
    return true
  if (/\S@\S+>/.test(line) || (/[:：]$/.test(line) && ADDRESS_OR_TIME.test(line))) return true
  // From:, Sent:, To:, in any language.
  const block = lines
    .slice(index, index + 8)
    .filter(Boolean)
    .slice(0, 4)
  const end = block.findIndex((next) => !FIELD.test(next) || isRequest(next))
  const fields = end < 0 ? block : block.slice(0, end)
  return (
    fields.some(
      (field) => field.includes('@') || (fields.length > 1 && ADDRESS_OR_TIME.test(field)),
    ) || fields.length > 2
  )
}

/** Each quotation leaves a lone `>`, so that lines on its two sides are never joined. */
export function ownLines(whole: readonly string[], clues: Clues): string[] {
  const cut = whole.map((line) => line.slice(0, LONGEST_LINE))
  // Two dashes above a card, and two below it, stand for "no trade", not for a signature.
  const opensMove = (index: number): boolean =>
    cut[index] === '--' &&
    /^[^/|;]+$/.test(cut[index + 1] ?? '') &&
    clues.isRequest(cut[index + 1] ?? '') &&
    Boolean(cut[index + 2])
  const lines = cut.map((line, index) =>
    line === '--' && (opensMove(index) || opensMove(index - 2)) ? '-' : line,
  )
  const quoted = markQuoted(lines, clues)
  const own: string[] = []
  for (let index = 0; index < lines.length; index++) {
    if (quoted[index]) {
      if (own.at(-1) !== '>') own.push('>')
    } else if (opensQuotation(lines, index, clues)) {
      const ahead = quoted.slice(index, index + LONGEST_INTRODUCTION + 1).indexOf(true)
      if (ahead < 0) break
      index += ahead - 1
    } else own.push(lines[index] ?? '')
  }
  return own
}

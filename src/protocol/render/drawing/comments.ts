/** The comments on a game, which run on over as many pages as they need. */
import type { Words } from '../../../support/words.js'
import type { Sheet, SheetComment } from '../../sheet/sheet.js'
import { inkOf } from '../palette.js'
import { withCommonChinese } from './chinese.js'
import { glyphsOf } from './fonts.js'
import { RUNNING_HEAD_BOTTOM } from './head.js'
import { BOTTOM, LEFT, type Page } from './page.js'
import { measureText, spellOut } from './text-runs.js'

const SIZE = 10
const LINE = 13
const TEXT_LEFT = LEFT + 54
const TEXT_WIDTH = 620
const LABEL_STYLE = { size: SIZE, face: 'bold', align: 'right' } as const
/** A longer word, such as an address, is broken. */
const WORD = /[\S\u00a0]{1,60}/gu

export function wrapParagraph(paragraph: string): string[] {
  const lines: string[] = []
  let used = Number.POSITIVE_INFINITY
  for (const [word] of withCommonChinese(paragraph).matchAll(WORD)) {
    const width = measureText(`${word} `, 'regular').width * SIZE
    const fits = used + width <= TEXT_WIDTH
    lines.push(fits ? `${lines.pop()} ${word}` : word)
    used = fits ? used + width : width
  }
  return lines
}

/** Each may be a run of its own, so a great many would take much time and memory. */
const MOST_FOREIGN_CHARACTERS = 10_000

/** Once the comments have that many characters of other fonts, the rest are in Latin letters. */
function withinLimit(comments: readonly SheetComment[]): SheetComment[] {
  const own = glyphsOf('regular')
  let left = MOST_FOREIGN_CHARACTERS
  const draw = (character: string): string => {
    if (own.has(character)) return character
    left--
    return left >= 0 ? character : spellOut(character)
  }
  return comments.map((comment) => ({ ...comment, text: comment.text.replace(/\S/gu, draw) }))
}

export function drawComments(
  first: Page,
  { comments }: Sheet,
  top: number,
  nextPage: () => Page,
  words: Words,
): void {
  let page = first
  let y = top + 28
  page.text(words.say('sheet.comments'), [TEXT_LEFT, top + 10], { size: 12, face: 'title' })
  for (const { label, sign, seat, text } of withinLimit(comments)) {
    // A comment that is only a sign still gets a line, for its label.
    const lines = text ? text.split('\n').flatMap(wrapParagraph) : ['']
    const labelStyle = { ...LABEL_STYLE, colour: inkOf(seat).pen }
    for (const [index, line] of lines.entries()) {
      if (y > BOTTOM - LINE / 2) {
        page = nextPage()
        y = RUNNING_HEAD_BOTTOM + LINE
      }
      if (index === 0) page.text(label + sign, [TEXT_LEFT - 8, y], labelStyle)
      page.text(line, [TEXT_LEFT, y], { size: SIZE, fit: TEXT_WIDTH })
      y += LINE
    }
    y += 4
  }
}

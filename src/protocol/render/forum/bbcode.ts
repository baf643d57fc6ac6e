/**
 * The blank for a forum, in one of two dialects: `table` for the community's MyBB, which has tags
 * of its own, and `stock` for any other forum.
 */

import type { Words } from '../../../support/words.js'
import type { Excerpt } from '../../excerpt.js'
import { joinPresent } from '../../lists.js'
import type { SheetComment } from '../../sheet/sheet.js'
import {
  type Cell,
  type Column,
  columnsOf,
  filledPart,
  type Grid,
  type Row,
  type Run,
  rowLabel,
  type Section,
  type Sheet,
} from '../../sheet/sheet.js'
import { BOX_RULES, drawFixedWidth, hasMarks } from '../fixed-width.js'
import { inkOf, NEUTRAL, PAINTS, PAPER } from '../palette.js'
import {
  boldText,
  codeTag,
  escapeBbcode,
  headingCell,
  plainCell,
  styledCell,
  tableTag,
  tagged,
} from './bbcode-tags.js'
import { handLines, linksOf, playerLines, titleOf } from './summary.js'

/** A post holds 65,535 bytes, and a set of two games must fit in one. */
const HALF_A_POST = 32_000
const TAGS = { bold: 'b', italic: 'i', faint: '', over: 'ov', under: 'u', struck: 's' }
const HEAD_LOOK = { pen: NEUTRAL.pen, background: NEUTRAL.wash, align: 'center' } as const

/** A lean table styles only what it must, because attributes are most of the size. */
type Finish = 'full' | 'lean'

function writeRun({ text, style, mark }: Run): string {
  const styled = tagged(style ? TAGS[style] : '', escapeBbcode(text))
  return mark ? tagged(TAGS[mark], styled) : styled
}

function writeCell({ runs, span, shaded, ink }: Cell, { seat }: Row, finish: Finish): string {
  const content = runs.map(writeRun).join(' ')
  if (!span && (!content || finish === 'lean')) return plainCell(content)
  const { pen, shade } = inkOf(ink ?? seat)
  const background = shaded ? shade : PAPER
  return styledCell(content, { pen, background, span, align: span ? 'left' : 'right' })
}

function writeRow(round: number, row: Row, finish: Finish): string[] {
  const { pen, shade } = inkOf(row.seat)
  const label = tagged(row.kind === 'aside' ? '' : 'b', rowLabel(round, row))
  const cells = row.cells.map((cell) => writeCell(cell, row, finish))
  return [styledCell(label, { pen, background: shade }), ...cells]
}

function writeHeading({ heading, paint }: Column): string {
  if (!paint) return headingCell(heading)
  const { letter, fill } = PAINTS[paint]
  return styledCell(boldText(heading), { ...HEAD_LOOK, pen: letter, background: fill })
}

const writeTitle = ({ title, columns }: Section): string =>
  styledCell(boldText(title), { ...HEAD_LOOK, span: columns.length })

function writeTable(grid: Grid, words: Words, finish: Finish): string {
  const corner = grid.corner ?? words.say('sheet.round')
  const titles = [headingCell(''), ...grid.sections.map(writeTitle)]
  const headings = [headingCell(corner), ...columnsOf(grid).map(writeHeading)]
  const body = grid.rounds.flatMap(({ number, rows }) =>
    rows.map((row) => writeRow(number, row, finish)),
  )
  return tableTag([titles, headings, ...body])
}

/** Only a game on a server has a picture to link to. */
function pictureTag({ link, language }: Sheet, excerpt: Excerpt): string {
  const { from, to, hands, answer, annotated } = excerpt
  if (!link || !/\/games\/[\w-]+$/.test(link)) return ''
  const query = new URLSearchParams({ lang: language })
  if (from) query.set('from', from)
  if (to) query.set('to', to)
  if (hands === 'hide') query.set('hands', hands)
  if (answer === 'hide') query.set('answer', answer)
  if (annotated) query.set('annotated', 'true')
  return tagged('img', `${link}/protocol.png?${query}`)
}

function writeCodeBlock(grid: Grid, words: Words): string {
  // MyBB strips the spaces at the start of the block, so it opens with a word.
  const titles = joinPresent(
    grid.sections.map(({ title }) => title),
    ` ${BOX_RULES.upright} `,
  )
  const block = codeTag(`${titles}\n${drawFixedWidth(grid, BOX_RULES)}`)
  return hasMarks(grid) ? `${block}\n${escapeBbcode(words.say('letter.marks'))}` : block
}

const writeComment = ({ label, sign, text }: SheetComment): string =>
  `${tagged('b', label + sign)} ${escapeBbcode(text)}`.trim()

const inSeatColour = (line: string, index: number): string =>
  tagged(`color=${inkOf(index + 1).pen}`, escapeBbcode(line))

function writePost(sheet: Sheet, blank: readonly string[], words: Words): string {
  const links = linksOf(sheet, words).map(({ url, label }) => tagged(`url=${url}`, label))
  const lines = [
    boldText(titleOf(sheet)),
    ...sheet.details.map(escapeBbcode),
    ...playerLines(sheet).map(inSeatColour),
    ...blank,
    ...handLines(sheet, words).map(escapeBbcode),
    ...sheet.comments.map(writeComment),
    links.join(' · '),
  ]
  return `${joinPresent(lines, '\n')}\n`
}

export function writeBbcode(sheet: Sheet, words: Words, excerpt: Excerpt): string {
  const grid = filledPart(sheet)
  if (excerpt.dialect === 'stock') {
    return writePost(sheet, [pictureTag(sheet, excerpt), writeCodeBlock(grid, words)], words)
  }
  const full = writePost(sheet, [writeTable(grid, words, 'full')], words)
  if (Buffer.byteLength(full) <= HALF_A_POST) return full
  return writePost(sheet, [writeTable(grid, words, 'lean')], words)
}

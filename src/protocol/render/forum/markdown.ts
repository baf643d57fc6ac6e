/** The blank as a pipe table, for Discourse and GitHub. */

import type { Words } from '../../../support/words.js'
import { joinPresent } from '../../lists.js'
import type { SheetComment } from '../../sheet/sheet.js'
import {
  type Cell,
  columnsOf,
  filledPart,
  type Grid,
  type Row,
  type Run,
  rowLabel,
  type Sheet,
} from '../../sheet/sheet.js'
import { breakSmileys } from './smileys.js'
import { handLines, linksOf, playerLines, titleOf } from './summary.js'

/** Discourse also reads BBCode, and both sites turn @name into a mention. */
const escapeText = (text: string): string =>
  breakSmileys(text)
    .replace(/[\\`*_{}[\]()<>#+!|~&$=-]/g, '\\$&')
    .replaceAll('@', '@\u2060')
    .replace(/^(\d+)\./, '$1\\.')
    .replace(/\s*\n\s*/g, ' ')

/** Two spaces at a line's end keep the break. */
const escapeLines = (text: string): string =>
  text
    .split('\n')
    .map((line) => escapeText(line.trim()))
    .join('  \n')

const FENCES = { bold: '**', italic: '*', faint: '', struck: '~~' }
/** Markdown has no lines over or under text, so arrows stand for them. */
const ARROWS = { over: '↑', under: '↓', struck: '' }

function writeRun({ text, style, mark }: Run): string {
  const look = mark === 'struck' ? mark : style
  const fence = look ? FENCES[look] : ''
  const arrow = mark ? ARROWS[mark] : ''
  return `${fence}${escapeText(text)}${arrow}${fence}`
}

const writeCell = ({ runs }: Cell): string => runs.map(writeRun).join(' ')

const bold = (markdown: string): string => markdown && `**${markdown}**`

/** Markdown cannot join cells, so empty ones fill the rest of a span. */
const spanning = (text: string, span = 1): string[] => [text, ...Array<string>(span - 1).fill('')]

function writeRow(round: number, row: Row): string[] {
  const label = rowLabel(round, row)
  const cells = row.cells.flatMap((cell) => spanning(writeCell(cell), cell.span))
  return [row.kind === 'aside' ? label : bold(label), ...cells]
}

function writeTable(grid: Grid, words: Words): string {
  const titles = grid.sections.flatMap(({ title, columns }) =>
    spanning(escapeText(title), columns.length),
  )
  const headings = columnsOf(grid).map(({ heading }) => bold(escapeText(heading)))
  const body = grid.rounds.flatMap(({ number, rows }) => rows.map((row) => writeRow(number, row)))
  const table = [
    [grid.corner ?? words.say('sheet.round'), ...titles],
    [':--', ...titles.map(() => '--:')],
    ['', ...headings],
    ...body,
  ]
  return table.map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

const writeList = (lines: readonly string[]): string =>
  lines.map((line) => `- ${escapeText(line)}`).join('\n')

const writeComment = ({ label, sign, text }: SheetComment): string =>
  label ? `${bold(label + sign)} ${escapeLines(text)}` : escapeLines(text)

export function writeMarkdown(sheet: Sheet, words: Words): string {
  const legend = sheet.legend.map(
    ({ sample, text }) => `${writeCell(sample)} — ${escapeText(text)}`,
  )
  const links = linksOf(sheet, words).map(({ url, label }) => `[${label}](${url})`)
  const paragraphs = [
    bold(escapeText(titleOf(sheet))),
    escapeText(joinPresent(sheet.details, ' · ')),
    writeList(playerLines(sheet)),
    writeTable(filledPart(sheet), words),
    legend.join('; '),
    writeList(handLines(sheet, words)),
    ...sheet.comments.map(writeComment),
    links.join(' · '),
  ]
  return `${joinPresent(paragraphs, '\n\n')}\n`
}

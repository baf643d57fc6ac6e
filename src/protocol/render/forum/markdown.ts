/** The blank as a pipe table, for Discourse and GitHub. */
import type { Words } from '../../../support/words.js'
import { type Cell, filledPart, type Run, type Sheet } from '../../sheet/sheet.js'
import { handLines, linksOf, playerLines, titleOf } from './summary.js'

/** Discourse also reads BBCode, and both sites turn @name into a call. */
const asText = (text: string): string =>
  text
    .replace(/[\\`*_{}[\]()<>#+!|~&$=-]/g, '\\$&')
    .replaceAll('@', '@\u2060')
    .replace(/^(\d+)\./, '$1\\.')
    .replace(/\s*\n\s*/g, ' ')

/** Two spaces at a line's end keep the break. */
const asLines = (text: string): string =>
  text
    .split('\n')
    .map((line) => asText(line.trim()))
    .join('  \n')

function runOf({ text, style, mark }: Run): string {
  const fence = mark === 'struck' ? '~~' : style === 'bold' ? '**' : style === 'italic' ? '*' : ''
  return `${fence}${asText(text)}${mark === 'over' ? '↑' : mark === 'under' ? '↓' : ''}${fence}`
}

const cellsOf = ({ runs, span = 1 }: Cell): string[] => [
  runs.map(runOf).join(' '),
  ...Array<string>(span - 1).fill(''),
]
const rowOf = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`

export function writeMarkdown(sheet: Sheet, words: Words): string {
  const { corner, sections, rounds } = filledPart(sheet)
  const titles = sections.flatMap(({ title, columns }) =>
    columns.map((_, at) => (at === 0 ? asText(title) : '')),
  )
  const headings = sections.flatMap(({ columns }) =>
    columns.map(({ heading }) => heading && `**${asText(heading)}**`),
  )
  const table = [
    [corner ?? words.say('sheet.round'), ...titles],
    [':--', ...titles.map(() => '--:')],
    ['', ...headings],
    ...rounds.flatMap(({ number, rows }) =>
      rows.map(({ seat, kind, cells, sign = '' }) => [
        kind === 'aside' ? String(seat ?? '') : `**${number}.${seat ?? ''}${sign}**`,
        ...cells.flatMap(cellsOf),
      ]),
    ),
  ]
  const listOf = (lines: readonly string[]): string =>
    lines.map((line) => `- ${asText(line)}`).join('\n')
  const paragraphs = [
    `**${asText(titleOf(sheet))}**`,
    asText(sheet.details.filter(Boolean).join(' · ')),
    listOf(playerLines(sheet)),
    table.map(rowOf).join('\n'),
    sheet.legend.map(({ sample, text }) => `${cellsOf(sample)[0]} — ${asText(text)}`).join('; '),
    listOf(handLines(sheet, words)),
    ...sheet.comments.map(
      ({ label, sign, text }) => `${label && `**${label}${sign}** `}${asLines(text)}`,
    ),
    linksOf(sheet, words)
      .map(({ url, label }) => `[${label}](${url})`)
      .join(' · '),
  ]
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`
}

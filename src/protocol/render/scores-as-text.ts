/** Tables of results for a forum or a spreadsheet. */

import { stringify } from 'csv-stringify/sync'
import type { Words } from '../../support/words.js'
import { joinPresent } from '../lists.js'
import type { Score, ScoreSheet, ScoreTable } from '../sheet/score-sheet.js'
import {
  boldText,
  codeTag,
  escapeBbcode,
  escapeTags,
  headingCell,
  plainCell,
  styledCell,
  tableTag,
  tagged,
} from './forum/bbcode-tags.js'
import { NEUTRAL } from './palette.js'

const TAGS = { bold: 'b', open: 'i', void: '' }

function writeScore({ text, link, look }: Score): string {
  const styled = tagged(look ? TAGS[look] : '', escapeBbcode(text))
  return link ? tagged(`url=${link}`, styled) : styled
}

function writeCell(score: Score): string {
  if (score.look !== 'void') return plainCell(writeScore(score))
  return styledCell('', { pen: NEUTRAL.pen, background: NEUTRAL.shade })
}

function writeTable({ columns, rows }: ScoreTable): string {
  const headings = columns.map(({ text }) => headingCell(text))
  return tableTag([headings, ...rows.map((row) => row.map(writeCell))])
}

function writeFixedWidth({ columns, rows }: ScoreTable): string {
  // A block shows no smileys, and a word joiner in it would put the columns out of line.
  const textOf = ({ text, look }: Score): string => (look === 'void' ? '×' : escapeTags(text))
  const lines = [columns.map(({ text }) => escapeTags(text)), ...rows.map((row) => row.map(textOf))]
  const widths = columns.map((_, at) => Math.max(...lines.map((cells) => cells[at]?.length ?? 0)))
  const pad = (text: string, at: number): string => {
    const width = widths[at] ?? 0
    // The first column stands to the left, because MyBB strips the spaces at the start of a block.
    return at === 0 || columns[at]?.isName ? text.padEnd(width) : text.padStart(width)
  }
  return lines.map((cells) => cells.map(pad).join('  ').trimEnd()).join('\n')
}

/** A `[code]` block can hold no links, so each result's is listed under it, once. */
function writeCodeBlock(table: ScoreTable, listed: Set<string>): string {
  const lines = [codeTag(writeFixedWidth(table))]
  for (const row of table.rows) {
    const links: string[] = []
    for (const [at, score] of row.entries()) {
      if (!score.link || table.columns[at]?.isName || listed.has(score.link)) continue
      listed.add(score.link)
      links.push(writeScore(score))
    }
    const name = escapeBbcode(
      row
        .filter((_, at) => table.columns[at]?.isName)
        .map(({ text }) => text)
        .join(' – '),
    )
    if (links.length > 0) lines.push(`${name}: ${links.join(', ')}`)
  }
  return joinPresent(lines, '\n')
}

export function scoresAsBbcode(
  { title, details, tables, notes, link }: ScoreSheet,
  words: Words,
  dialect: 'table' | 'stock' = 'table',
): string {
  const listed = new Set<string>()
  const write = (table: ScoreTable): string =>
    dialect === 'stock' ? writeCodeBlock(table, listed) : writeTable(table)
  const lines = [
    boldText(title),
    ...details.map(escapeBbcode),
    ...tables.flatMap((table) => [boldText(table.heading), write(table)]),
    ...notes.map(escapeBbcode),
    tagged(`url=${link}`, words.say('scores.on-site')),
  ]
  return `${joinPresent(lines, '\n')}\n`
}

const MONTHS =
  'jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек'
/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_TEXT = [
  /^[=+\-@＝＋－＠\d.,($€#]/,
  /^(true|false|истина|ложь)$/i,
  new RegExp(`^(${MONTHS})\\p{L}*[ ./-]?\\d+$`, 'iu'),
]

type CsvRow = (string | number)[]

function csvRows({ columns, rows }: ScoreTable, sheetLink: string): CsvRow[] {
  const fieldOf = ({ text, value, link }: Score, at: number): string | number => {
    if (columns[at]?.isName) return NOT_TEXT.some((form) => form.test(text)) ? `'${text}` : text
    if (value !== undefined) return value
    // A result is followed by its link, which also keeps 4:2 from becoming a time of day.
    return text.includes(':') ? `${text} ${link ?? sheetLink}` : text
  }
  return [columns.map(({ text }) => text), ...rows.map((row) => row.map(fieldOf))]
}

export function scoresAsCsv({ tables, flat, link }: ScoreSheet): string {
  const rows: CsvRow[] = []
  for (const table of flat ? [flat] : tables) {
    // An empty line parts one table from the next.
    if (rows.length > 0) rows.push([])
    rows.push(...csvRows(table, link))
  }
  return stringify(rows, { bom: true, record_delimiter: 'windows', quoted_match: /[;\t]/ })
}

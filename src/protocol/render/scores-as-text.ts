/** Tables of results for a forum or a spreadsheet. */
import { stringify } from 'csv-stringify/sync'
import type { Words } from '../../support/words.js'
import type { Score, ScoreSheet, ScoreTable } from '../sheet/score-sheet.js'
import { asBbText, styledCell, tagged } from './forum/bbcode.js'
import { NEUTRAL } from './palette.js'

function bbCell({ text, link, look }: Score): string {
  const styled = tagged(look === 'bold' ? 'b' : look === 'open' ? 'i' : '', asBbText(text))
  return link ? tagged(`url=${link}`, styled) : styled
}

function bbTable({ columns, rows }: ScoreTable): string {
  const cellOf = (score: Score): string =>
    score.look === 'void'
      ? styledCell('', { pen: NEUTRAL.pen, background: NEUTRAL.shade })
      : `[td]${bbCell(score)}[/td]`
  const lines = [
    columns.map(({ text }) => `[th]${asBbText(text)}[/th]`),
    ...rows.map((row) => row.map(cellOf)),
  ]
  return tagged('table', lines.map((cells) => tagged('tr', cells.join(''))).join(''))
}

function fixedWidth({ columns, rows }: ScoreTable): string {
  const lines = [
    columns.map(({ text }) => text),
    ...rows.map((row) => row.map(({ text, look }) => (look === 'void' ? '×' : asBbText(text)))),
  ]
  const widths = columns.map((_, at) => Math.max(...lines.map((cells) => cells[at]?.length ?? 0)))
  // The first column stands to the left: MyBB strips the spaces at the start of a block.
  return lines
    .map((cells) =>
      cells
        .map((text, at) =>
          at === 0 || columns[at]?.isName
            ? text.padEnd(widths[at] ?? 0)
            : text.padStart(widths[at] ?? 0),
        )
        .join('  ')
        .trimEnd(),
    )
    .join('\n')
}

/** A `[code]` block can hold no links, so each result's is listed under it, once. */
function stockTable(table: ScoreTable): string {
  const seen = new Set<string>()
  const links = table.rows.map((row) => {
    const fresh = row.filter(
      ({ link }, at) => link && !table.columns[at]?.isName && !seen.has(link) && seen.add(link),
    )
    const name = row.find((_, at) => table.columns[at]?.isName)?.text ?? ''
    return fresh.length > 0 ? `${asBbText(name)}: ${fresh.map(bbCell).join(', ')}` : ''
  })
  return [tagged('code', fixedWidth(table)), ...links].filter(Boolean).join('\n')
}

export function scoresAsBbcode(
  { title, details, tables, notes, link }: ScoreSheet,
  words: Words,
  dialect: 'table' | 'stock' = 'table',
): string {
  const drawn = tables.flatMap((table) => [
    tagged('b', asBbText(table.heading)),
    (dialect === 'stock' ? stockTable : bbTable)(table),
  ])
  return `${[tagged('b', asBbText(title)), ...details.map(asBbText), ...drawn, ...notes.map(asBbText), tagged(`url=${link}`, words.say('scores.on-site'))].filter(Boolean).join('\n')}\n`
}

/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_TEXT = /^[=+\-@＝＋－＠\d.,($€#]|^(true|false|истина|ложь)$|^\p{L}{3,9}[ ./-]?\d+$/iu

/** A result is followed by its link, which also keeps 4:2 from becoming a time of day. */
export function scoresAsCsv({ tables, flat, link: own }: ScoreSheet): string {
  const rows = (flat ? [flat] : tables).flatMap(({ columns, rows: body }, index) => [
    ...(index > 0 ? [[]] : []),
    columns.map(({ text }) => text),
    ...body.map((row) =>
      row.map(({ text, value, link }, at) => {
        if (columns[at]?.isName) return NOT_TEXT.test(text) ? `'${text}` : text
        return value ?? (text.includes(':') ? `${text} ${link ?? own}` : text)
      }),
    ),
  ])
  return stringify(rows, { bom: true, record_delimiter: 'windows', quoted_match: /[;\t]/ })
}

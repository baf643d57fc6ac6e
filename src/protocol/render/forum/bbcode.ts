/** The blank for a forum: `table` for the community's MyBB, which has tags of its own, and `stock` for any other. */
import type { Words } from '../../../support/words.js'
import type { Excerpt } from '../../excerpt.js'
import {
  type Cell,
  columnsOf,
  filledPart,
  type Grid,
  type Run,
  type Sheet,
} from '../../sheet/sheet.js'
import { drawFixedWidth, hasMarks } from '../fixed-width.js'
import { inkOf, NEUTRAL, PAINTS, PAPER } from '../palette.js'
import { handLines, linksOf, playerLines, titleOf } from './summary.js'

/** A post holds 65,535 bytes, and a set of two games must fit in one. */
const HALF_A_POST = 32_000
const STYLES = { bold: 'b', italic: 'i', faint: '', over: 'ov', under: 'u', struck: 's' }

/** No escape works on every forum, so brackets become their wide twins. A joiner keeps (c) and (r) from turning into signs. */
export const asBbText = (text: string): string =>
  text
    .replaceAll('[', '［')
    .replaceAll(']', '］')
    .replaceAll('<', '＜')
    .replace(/\((?=(?:c|r|tm)\))|&(?=#)/gi, '$&\u2060')

export const tagged = (tag: string, inner: string): string =>
  tag && inner ? `[${tag}]${inner}[/${tag.replace(/=.*/, '')}]` : inner

const runOf = ({ text, style, mark }: Run): string =>
  tagged(mark ? STYLES[mark] : '', tagged(style ? STYLES[style] : '', asBbText(text)))

interface Look {
  readonly pen: string
  readonly background: string
  readonly align?: 'left' | 'center' | 'right'
  readonly span?: number
}

/** The forum takes a cell with no attributes, or with all six in this order. */
export const styledCell = (
  inner: string,
  { pen, background, align = 'right', span = 1 }: Look,
): string =>
  `[td align=${align} color=${pen} background=${background} width=${30 * span}px colspan=${span} rowspan=1]${inner}[/td]`

/** A lean table styles only what it must: attributes are most of the size. */
function tableOf(grid: Grid, words: Words, isLean: boolean): string {
  const head = { pen: NEUTRAL.pen, background: NEUTRAL.wash, align: 'center' } as const
  const titles = grid.sections.map(({ title, columns }) =>
    styledCell(tagged('b', asBbText(title)), { ...head, span: columns.length }),
  )
  const headings = columnsOf(grid).map(({ heading, paint }) =>
    paint
      ? styledCell(tagged('b', heading), {
          ...head,
          pen: PAINTS[paint].letter,
          background: PAINTS[paint].fill,
        })
      : `[th]${asBbText(heading)}[/th]`,
  )
  const rows = grid.rounds.flatMap(({ number, rows: own }) =>
    own.map(({ seat, kind, cells, sign = '' }) => {
      const cellOf = ({ runs, span, shaded, ink }: Cell): string => {
        const { pen, shade } = inkOf(ink ?? seat)
        const inner = runs.map(runOf).join(' ')
        if (!span && (!inner || isLean)) return `[td]${inner}[/td]`
        return styledCell(inner, {
          pen,
          background: shaded ? shade : PAPER,
          span,
          align: span ? 'left' : 'right',
        })
      }
      const label =
        kind === 'aside' ? String(seat ?? '') : tagged('b', `${number}.${seat ?? ''}${sign}`)
      return [
        styledCell(label, { pen: inkOf(seat).pen, background: inkOf(seat).shade }),
        ...cells.map(cellOf),
      ]
    }),
  )
  const all = [
    ['[th][/th]', ...titles],
    [`[th]${grid.corner ?? words.say('sheet.round')}[/th]`, ...headings],
    ...rows,
  ]
  return tagged('table', all.map((cells) => tagged('tr', cells.join(''))).join(''))
}

function stockBlank(
  sheet: Sheet,
  words: Words,
  { from = '', to = '', hands = 'show', annotated }: Excerpt,
): string[] {
  const grid = filledPart(sheet)
  const query = new URLSearchParams(
    Object.entries({
      lang: sheet.language,
      from,
      to,
      hands,
      annotated: annotated ? 'true' : '',
    }).filter(([, value]) => value && value !== 'show'),
  )
  const isOnAServer = /\/games\/[\w-]+$/.test(sheet.link ?? '')
  return [
    isOnAServer ? tagged('img', `${sheet.link}/protocol.png?${query}`) : '',
    // MyBB strips the spaces at the start of the block, so it opens with a word.
    tagged(
      'code',
      `${grid.sections.flatMap(({ title }) => title || []).join(' | ')}\n${drawFixedWidth(grid)}`,
    ),
    hasMarks(grid) ? asBbText(words.say('letter.marks')) : '',
  ]
}

export function writeBbcode(sheet: Sheet, words: Words, excerpt: Excerpt): string {
  const post = (blank: readonly string[]): string =>
    `${[
      tagged('b', asBbText(titleOf(sheet))),
      ...sheet.details.map(asBbText),
      ...playerLines(sheet).map((line, index) =>
        tagged(`color=${inkOf(index + 1).pen}`, asBbText(line)),
      ),
      ...blank,
      ...handLines(sheet, words).map(asBbText),
      ...sheet.comments.map(({ label, sign, text }) =>
        `${tagged('b', label + sign)} ${asBbText(text)}`.trim(),
      ),
      linksOf(sheet, words)
        .map(({ url, label }) => tagged(`url=${url}`, label))
        .join(' · '),
    ]
      .filter(Boolean)
      .join('\n')}\n`
  if (excerpt.dialect === 'stock') return post(stockBlank(sheet, words, excerpt))
  const full = post([tableOf(filledPart(sheet), words, false)])
  return Buffer.byteLength(full) <= HALF_A_POST
    ? full
    : post([tableOf(filledPart(sheet), words, true)])
}

/** A paper blank, typed row by row or pasted from a spreadsheet. It needs no header. */
import { FORMATS } from '../../../../rules/aktsioner/constants.js'
import { aktsioner } from '../../../../rules/aktsioner/index.js'
import type { Aktsioner } from '../../../../rules/aktsioner/state.js'
import { startGame } from '../../../../rules/game.js'
import type { Setup } from '../../../../rules/ruleset.js'
import { seatsUpTo } from '../../../../rules/seat.js'
import { COLOURS, type Colour } from '../../../../rules/stocks/colour.js'
import type { Words } from '../../../../support/words.js'
import { readHeader } from '../../../text/header.js'
import { COMMON_KEYS, keyOf } from '../../../text/keys.js'
import type { FieldLine, Lines } from '../../../text/lines.js'
import {
  cutLines,
  faultAt,
  LINE_BREAK,
  ProtocolError,
  readField,
  tidy,
} from '../../../text/lines.js'
import { protocolFrom } from '../../../text/read.js'
import type { ReadGame } from '../../library.js'
import { inferCards, type PaperStep } from './infer.js'
import { readTypedRow } from './row.js'
import type { Cells, Layout } from './table.js'
import { badCellIn, cellsOf, coloursIn, hasPrices, likelyLayouts, restOf, rowIn } from './table.js'

/** Six players make 48 turns. The rest is room for headings, comments and the rows of dividends. */
const MOST_LINES = 1000
/** Stands in the text for a row of cells, so that every line keeps its number. */
const ROW_OF_CELLS = 'cells'
const KEYS = { ...COMMON_KEYS, ...aktsioner.header.keys }

type Table = ReadonlyMap<number, Cells>

/** A spreadsheet pads a line of the header with empty cells. */
const asLine = (cells: Cells): string => cells.filter(Boolean).join(' ')

const isFigures = (cells: Cells): boolean =>
  cells.filter((cell) => /^[\d ,.]+$/.test(cell)).length > 1 && !readField(cells[0] ?? '', 0)

/** The lines, with any title and headings above the first turn left out. */
function cutAround(rows: readonly string[], table: Table, firstLine: number): Lines {
  const texts = rows.map((row, at) => {
    if (table.has(firstLine + at)) return ROW_OF_CELLS
    const cells = cellsOf(row)
    if (cells && coloursIn(cells)) return ''
    return cells?.includes('') ? asLine(cells) : tidy(row)
  })
  const isTurn = (text: string): boolean => text === ROW_OF_CELLS || /^\d+ ?[.,)]|\/.*\//.test(text)
  const first = texts.findIndex((text) => isTurn(text) && !readField(text, 0))
  const isKept = (text: string, at: number): boolean => at >= first || /[:{}]/.test(text)
  const kept = texts.map((text, at) => (isKept(text, at) ? text : ''))
  const lines = cutLines(['Game: aktsioner', ...kept].join('\n'), firstLine - 1)
  const namesGame = lines.fields.filter((field) => keyOf(field, KEYS) === 'Game').length > 1
  return { ...lines, fields: lines.fields.slice(Number(namesGame)) }
}

function labelIn(cells: Cells, { before }: Layout): PaperStep['label'] {
  const text = cells.slice(0, before).join('.')
  const [, round, seat] = /^(\d{1,2})[.,](\d)(?!\d)/.exec(text) ?? []
  return round ? { round: Number(round), seat: Number(seat) } : null
}

/** Where no header says otherwise, the rows tell how many played and for how many rounds. */
function withUsualHeader(
  fields: readonly FieldLine[],
  steps: readonly PaperStep[],
  words: Words,
): FieldLine[] {
  const count = (key: string): number => fields.filter((field) => keyOf(field, KEYS) === key).length
  const line = steps[0]?.line ?? 1
  const field = (typedKey: string, value: string, seat?: number): FieldLine => {
    return { line, typedKey, name: typedKey.toLowerCase(), value, ...(seat && { seat }) }
  }
  const seatCount = count('Seat') || Math.max(2, ...steps.map(({ label }) => label?.seat ?? 0))
  const seats = seatsUpTo(count('Seat') ? 0 : seatCount)
  const names = seats.map((seat) => field('Seat', words.say('sheet.player', { seat }), seat))

  const last = steps.findLast(({ row }) => row)
  const rounds = last?.label?.round ?? Math.ceil(steps.length / seatCount)
  const endsWithoutTrades = /^[ 0-]*$/.test(`${last?.row?.before}${last?.row?.after}`)
  const isShort =
    seatCount > FORMATS['4x6'].maxSeats || (rounds === FORMATS['3x5'].rounds && endsWithoutTrades)
  const longer = rounds > FORMATS['4x6'].rounds ? '5x7' : '4x6'
  const format = count('Format') ? [] : [field('Format', isShort ? '3x5' : longer)]
  return [...fields, ...names, ...format]
}

interface Blank {
  readonly lines: Lines
  readonly table: Table
  readonly order: readonly Colour[]
}

/** The steps with their rows, and what the table holds besides. */
interface Rows extends Pick<Lines, 'comments'> {
  readonly steps: PaperStep[]
  readonly warnings: string[]
}

function readRows({ lines, table, order }: Blank, layout: Layout | undefined, words: Words): Rows {
  const steps: PaperStep[] = []
  const comments = lines.comments.filter(({ after }) => after === 0)
  const skipped: number[] = []
  let hasMoreFigures = false
  for (const [at, step] of lines.steps.entries()) {
    const cells = table.get(step.line)
    if (!cells || !layout) {
      steps.push({ ...step, row: readTypedRow(step.text) })
    } else if (hasPrices(cells, layout) && !badCellIn(cells, layout)) {
      steps.push({ ...step, label: labelIn(cells, layout), row: rowIn(cells, layout, order) })
      const rest = restOf(cells, layout)
      const remark = rest.filter((cell) => /\p{L}|[?!]/u.test(cell))
      if (remark.length > 0) comments.push({ after: steps.length, text: remark.join(' ') })
      hasMoreFigures ||= remark.length < rest.length
    } else if (hasPrices(cells, layout) && labelIn(cells, layout)) {
      const text = badCellIn(cells, layout)?.slice(0, 40) ?? ''
      throw faultAt(step.line, 'bad-protocol', 'old.paper.bad-cell', { text })
    } else {
      skipped.push(step.line)
    }
    const own = lines.comments.filter(({ after }) => after === at + 1)
    comments.push(...own.map(({ text }) => ({ after: steps.length, text })))
  }
  const warnings = [
    ...(skipped.length > 0 ? [words.say('old.paper.skipped', { lines: skipped.join(', ') })] : []),
    ...(hasMoreFigures ? [words.say('old.paper.more-columns')] : []),
  ]
  return { steps, comments, warnings }
}

function readBlank(blank: Blank, layout: Layout | undefined, words: Words): ReadGame {
  const { steps, comments, warnings } = readRows(blank, layout, words)
  const fields = withUsualHeader(blank.lines.fields, steps, words)
  // The header is Aktsioner's, so this is its set-up.
  const setup = readHeader({ fields, steps, comments }).setup as Setup<Aktsioner>
  const inferred = inferCards(startGame(aktsioner, setup), steps, words)
  const allComments = [...inferred.doubts, ...comments].sort(
    (one, other) => one.after - other.after,
  )
  const protocol = protocolFrom({ fields, steps: inferred.steps, comments: allComments })
  return { protocol, warnings: [...inferred.doubts.map(({ text }) => text), ...warnings] }
}

/** Of the layouts that the rules refuse, the one that got furthest has the fault to report. */
function readAnyLayout(blank: Blank, layouts: readonly Layout[], words: Words): ReadGame {
  let furthest: ProtocolError | undefined
  for (const layout of layouts) {
    try {
      return readBlank(blank, layout, words)
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error
      if (!furthest || (error.line ?? 0) > (furthest.line ?? 0)) furthest = error
    }
  }
  const [line = null] = blank.table.keys()
  throw furthest ?? faultAt(line, 'bad-protocol', 'old.paper.no-layout')
}

/** Gives `null` for a text that is no paper blank, since all its turns name their cards. */
export function readPaperBlank(text: string, firstLine: number, words: Words): ReadGame | null {
  const rows = text.split(LINE_BREAK, MOST_LINES + 1)
  if (rows.length > MOST_LINES) return null
  const game = rows
    .map((row) => readField(tidy(row), 0))
    .find((field) => field && keyOf(field, KEYS) === 'Game')
  if (game && !aktsioner.names.some((name) => game.value.toLowerCase().includes(name))) return null

  const allCells = rows.map(cellsOf)
  const table = new Map(
    allCells.flatMap((cells, at) => (cells && isFigures(cells) ? [[firstLine + at, cells]] : [])),
  )
  const order = allCells.map((cells) => cells && coloursIn(cells)).find(Boolean) ?? COLOURS
  const blank = { lines: cutAround(rows, table, firstLine), table, order }
  if (blank.lines.steps.some(({ line }) => table.has(line))) {
    return readAnyLayout(blank, likelyLayouts([...table.values()]), words)
  }
  const hasRows = blank.lines.steps.some((step) => readTypedRow(step.text))
  return hasRows ? readBlank(blank, undefined, words) : null
}

/** Fits a sheet on as few pages as can be read, with the highest rows that those pages allow. */
import { range } from '../../lists.js'
import type { Round, Row, Sheet } from '../../sheet/sheet.js'
import { leastBackHeight } from './back-matter.js'
import { footHeight } from './foot.js'
import { headBottom, RUNNING_HEAD_BOTTOM } from './head.js'
import { BOTTOM } from './page.js'
import { heightOfRounds, leastRowHeight, MOST_ROW_HEIGHT, TABLE_HEAD_HEIGHT } from './table.js'

const MOST_ROW_HEIGHT_OVER_PAGES = { printed: 14, handwritten: 18.5 }
/** A round in which every card touches everyone could be taller than a page. */
const MOST_ROWS_KEPT_TOGETHER = 18
const HEIGHTS_TRIED = 8

export interface Pagination {
  /** The rounds on each page of the table. */
  readonly tables: readonly (readonly Round[])[]
  readonly rowHeight: number
  /** Which part, if any, begins a page after the table's last. */
  readonly breakBefore: 'foot' | 'back' | null
}

const pageCount = ({ tables, breakBefore }: Pagination): number =>
  tables.length + (breakBefore ? 1 : 0)

const roomForRows = (top: number): number => BOTTOM - top - TABLE_HEAD_HEIGHT

/** Each turn with the asides under it, which are never parted from it. */
function splitIntoTurns({ number, rows }: Round): Round[] {
  const turns: Row[][] = []
  for (const row of rows) {
    const last = turns.at(-1)
    if (last && row.kind === 'aside' && last.length < MOST_ROWS_KEPT_TOGETHER) last.push(row)
    else turns.push([row])
  }
  return turns.map((turn) => ({ number, rows: turn }))
}

/** Pieces of one round that meet on a page become one round again. */
function addPiece(table: Round[], piece: Round): void {
  const last = table.at(-1)
  if (last?.number !== piece.number) table.push(piece)
  else table[table.length - 1] = { number: last.number, rows: [...last.rows, ...piece.rows] }
}

function fillPages(sheet: Sheet, pieces: readonly Round[], rowHeight: number): Pagination {
  const foot = footHeight(sheet)
  const back = leastBackHeight(sheet)
  // The foot never has a page to itself: it goes on with the charts, or takes rows with it.
  const mayLeadBack = back > 0 && RUNNING_HEAD_BOTTOM + foot + back <= BOTTOM
  const tables: Round[][] = [[]]
  let room = roomForRows(headBottom(sheet))
  for (const piece of pieces) {
    const height = heightOfRounds([piece]) * rowHeight
    const below = piece === pieces.at(-1) && !mayLeadBack ? foot : 0
    if (height + below > room) {
      tables.push([])
      room = roomForRows(RUNNING_HEAD_BOTTOM)
    }
    addPiece(tables.at(-1) ?? [], piece)
    room -= height
  }
  if (foot + back <= room) return { tables, rowHeight, breakBefore: null }
  return { tables, rowHeight, breakBefore: foot <= room ? 'back' : 'foot' }
}

export function paginate(sheet: Sheet): Pagination {
  const least = leastRowHeight(sheet.isEmpty)
  const room = roomForRows(headBottom(sheet)) - footHeight(sheet)
  const heightOnOnePage = room / heightOfRounds(sheet.rounds)
  if (heightOnOnePage >= least) {
    const rowHeight = Math.min(MOST_ROW_HEIGHT, heightOnOnePage)
    const breakBefore = leastBackHeight(sheet) > 0 ? 'back' : null
    return { tables: [sheet.rounds], rowHeight, breakBefore }
  }

  const most = MOST_ROW_HEIGHT_OVER_PAGES[sheet.isEmpty ? 'handwritten' : 'printed']
  const heights = range(0, HEIGHTS_TRIED).map(
    (step) => most - ((most - least) * step) / HEIGHTS_TRIED,
  )
  const wholeRounds = sheet.rounds.flatMap((round) =>
    round.rows.length > MOST_ROWS_KEPT_TOGETHER ? splitIntoTurns(round) : round,
  )
  const turns = sheet.rounds.flatMap(splitIntoTurns)
  // In order of preference: a round is split, and rows are made lower, only to save a page.
  const tried = [wholeRounds, turns].flatMap((pieces) =>
    heights.map((height) => fillPages(sheet, pieces, height)),
  )
  return tried.reduce((best, next) => (pageCount(next) < pageCount(best) ? next : best))
}

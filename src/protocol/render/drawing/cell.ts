import { sum } from '../../lists.js'
import type { Cell, Run } from '../../sheet/sheet.js'
import { FAINT, PAINTS } from '../palette.js'
import type { Face } from './fonts.js'
import { across, type Box, type Page, type Point } from './page.js'
import { measureText } from './text-runs.js'

// These lengths are in ems.
export const PADDING = 0.38
const GAP = 0.35
const DOT = { room: 0.85, centre: PADDING + 0.3, radius: 0.27 }
const MARK_OFFSET = { over: -0.52, under: 0.52, struck: 0 }

const faceOf = ({ style }: Run): Face =>
  style === 'bold' || style === 'italic' ? style : 'regular'

/** In ems, with its padding. */
export function widthOfCell({ runs, paint }: Cell): number {
  const text = sum(runs.map((run) => measureText(run.text, faceOf(run)).width))
  const gaps = (runs.length - 1) * GAP
  return text + gaps + 2 * PADDING + (paint ? DOT.room : 0)
}

/** Returns its width. */
function drawRun(page: Page, run: Run, [x, y]: Point, pen: string, size: number): number {
  const colour = run.style === 'faint' ? FAINT : pen
  const width = page.text(run.text, [x, y], { size, face: faceOf(run), colour })
  if (run.mark) {
    const line = across(y + MARK_OFFSET[run.mark] * size, x - 0.5, x + width + 0.5)
    page.lines([line], { stroke: pen, weight: run.mark === 'struck' ? 0.55 : 0.9 })
  }
  return width
}

/** Figures stand to the right; a note over several columns starts from the left. */
export function drawCell(page: Page, cell: Cell, box: Box, pen: string, wantedSize: number): void {
  if (cell.runs.length === 0) return
  const width = widthOfCell(cell)
  const size = Math.min(wantedSize, box.width / width)
  const middle = box.y + box.height / 2
  const indent = cell.span ? 0 : box.width - width * size
  let x = box.x + PADDING * size + indent
  if (cell.paint) {
    const { fill } = PAINTS[cell.paint]
    page.disc([box.x + DOT.centre * size, middle], DOT.radius * size, { fill })
    x += DOT.room * size
  }
  for (const run of cell.runs) {
    const runWidth = drawRun(page, run, [x, middle], pen, size)
    x += runWidth + GAP * size
  }
}

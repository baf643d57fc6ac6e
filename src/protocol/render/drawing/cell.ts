import type { Cell, Run } from '../../sheet/sheet.js'
import { FAINT, PAINTS } from '../palette.js'
import { type Face, setText } from './fonts.js'
import { across, type Box, type Page } from './page.js'

/** In ems. */
export const PADDING = 0.38
const GAP = 0.35
const DOT = 0.85
const MARK_OFFSET = { over: -0.52, under: 0.52, struck: 0 }

const faceOf = ({ style }: Run): Face =>
  style === 'bold' || style === 'italic' ? style : 'regular'

/** In ems, with its padding. */
export function widthOfCell({ runs, paint }: Cell): number {
  const text = runs.reduce((sum, run) => sum + setText(run.text, faceOf(run)).width + GAP, -GAP)
  return text + 2 * PADDING + (paint ? DOT : 0)
}

/** Figures stand to the right; a note over several columns starts from the left. */
export function drawCell(page: Page, cell: Cell, box: Box, pen: string, wantedSize: number): void {
  if (cell.runs.length === 0) return
  const width = widthOfCell(cell)
  const size = Math.min(wantedSize, box.width / width)
  const middle = box.y + box.height / 2
  let x = box.x + PADDING * size + (cell.span ? 0 : box.width - width * size)
  if (cell.paint) {
    page.disc([box.x + (PADDING + 0.3) * size, middle], 0.27 * size, {
      fill: PAINTS[cell.paint].fill,
    })
    x += DOT * size
  }
  for (const run of cell.runs) {
    const drawn = page.text(run.text, [x, middle], {
      size,
      face: faceOf(run),
      colour: run.style === 'faint' ? FAINT : pen,
    })
    if (run.mark) {
      const weight = run.mark === 'struck' ? 0.55 : 0.9
      page.lines([across(middle + MARK_OFFSET[run.mark] * size, x - 0.5, x + drawn + 0.5)], {
        stroke: pen,
        weight,
      })
    }
    x += drawn + GAP * size
  }
}

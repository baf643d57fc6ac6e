/** Under the table: the hands as dealt, the legend, and the game's addresses with a QR code. */
import { encode } from 'uqr'
import type { Seat } from '../../../rules/seat.js'
import type { Words } from '../../../support/words.js'
import type { Sheet, SheetCard } from '../../sheet/sheet.js'
import { FAINT, HAIRLINE, inkOf, NEUTRAL, PAINTS, PAPER } from '../palette.js'
import { drawCell, widthOfCell } from './cell.js'
import { drawSeatBadge } from './head.js'
import { type Box, LEFT, type Page, RIGHT } from './page.js'

const SPACE_ABOVE = 8
const CAPTION_HEIGHT = 11
const CARD = { height: 16, gap: 2.5 }
const HANDS_WIDTH = 452
const LEGEND_LEFT = LEFT + HANDS_WIDTH + 12
const LINE = 10.5
const NOTE_LINE = 9
const QR_SIZE = 62

const upperHeight = ({ hands, legend }: Sheet): number =>
  Math.max(CAPTION_HEIGHT + hands.length * (CARD.height + CARD.gap), legend.length * LINE + 4)

/** Footnotes stand two to a line. */
export const footHeight = (sheet: Sheet): number =>
  SPACE_ABOVE +
  Math.max(
    sheet.link ? QR_SIZE : 0,
    upperHeight(sheet) + 3 + Math.ceil(sheet.footnotes.length / 2) * NOTE_LINE,
  )

function drawCard(
  page: Page,
  { face, shaded, playedIn }: SheetCard,
  seat: Seat,
  box: Box,
  isEmpty: boolean,
): void {
  const ink = inkOf(seat)
  const hidden = !face && !isEmpty
  const outline = hidden ? { stroke: FAINT, dash: [1.5, 1.5] } : { stroke: face ? ink.pen : FAINT }
  page.box(
    box,
    { fill: shaded ? (face ? ink.shade : ink.wash) : PAPER, weight: 0.45, ...outline },
    2.5,
  )
  const middle = box.y + box.height / 2
  if (hidden)
    page.text('?', [box.x + box.width / 2, middle], { size: 9, colour: HAIRLINE, align: 'centre' })
  if (!face) return
  page.box(
    { x: box.x + 2, y: box.y + 2.5, width: 2.4, height: box.height - 5 },
    { fill: PAINTS[face.paint].fill },
    1.2,
  )
  page.text(face.text, [box.x + 6, middle], {
    size: 9,
    face: 'bold',
    colour: ink.pen,
    fit: box.width - 14,
  })
  const corner = { size: 5.5, colour: ink.pen, align: 'right' } as const
  page.text(String(playedIn ?? ''), [box.x + box.width - 1.5, box.y + box.height - 3.8], corner)
}

function drawHands(page: Page, { hands, isEmpty }: Sheet, top: number, words: Words): void {
  const width = page.text(words.say('sheet.hands'), [LEFT, top + 4], { size: 8.5, face: 'bold' })
  if (!isEmpty)
    page.text(words.say('sheet.played-in'), [LEFT + width + 6, top + 4.3], {
      size: 7.5,
      colour: FAINT,
    })
  hands.forEach((cards, index) => {
    const y = top + CAPTION_HEIGHT + index * (CARD.height + CARD.gap)
    const step = Math.min(50, (HANDS_WIDTH - 22) / cards.length)
    drawSeatBadge(page, index + 1, [LEFT + 6, y + CARD.height / 2], 6)
    cards.forEach((card, place) => {
      const x = LEFT + 17 + place * step + (card.shaded ? 0 : 5)
      drawCard(
        page,
        card,
        index + 1,
        { x, y, width: step - CARD.gap, height: CARD.height },
        isEmpty,
      )
    })
  })
}

function drawLegend(page: Page, { legend }: Sheet, left: number, top: number, right: number): void {
  const size = 8
  const width = size * Math.max(...legend.map(({ sample }) => widthOfCell(sample)))
  legend.forEach(({ sample, text }, index) => {
    const y = top + index * LINE
    drawCell(page, sample, { x: left, y, width, height: LINE }, NEUTRAL.pen, size)
    const x = left + width + 3
    page.text(text, [x, y + LINE / 2], { size, colour: FAINT, fit: right - x })
  })
}

function drawQrCode(page: Page, url: string, box: Box): void {
  const { data, size } = encode(url, { ecc: 'M', border: 0 })
  const unit = box.width / size
  const bars = data.flatMap((modules, row) =>
    [...modules.map(Number).join('').matchAll(/1+/g)].map(
      (run): Box => ({
        x: box.x + run.index * unit,
        y: box.y + row * unit,
        width: run[0].length * unit,
        height: unit,
      }),
    ),
  )
  page.boxes(bars, { fill: NEUTRAL.pen })
  page.link(box, url)
}

export function drawFoot(page: Page, sheet: Sheet, tableBottom: number, words: Words): void {
  const top = tableBottom + SPACE_ABOVE
  const right = sheet.link ? RIGHT - QR_SIZE - 10 : RIGHT
  if (sheet.hands.length > 0) drawHands(page, sheet, top, words)
  drawLegend(page, sheet, sheet.hands.length > 0 ? LEGEND_LEFT : LEFT, top + 2, right)
  const lines = Math.ceil(sheet.footnotes.length / 2)
  const columnWidth = (right - LEFT) / Math.min(2, sheet.footnotes.length)
  sheet.footnotes.forEach((note, index) => {
    const y = top + upperHeight(sheet) + 7 + (index % lines) * NOTE_LINE
    page.text(note, [LEFT + Math.floor(index / lines) * columnWidth, y], {
      size: 7.5,
      colour: FAINT,
      fit: columnWidth - 8,
    })
  })
  if (sheet.link)
    drawQrCode(page, sheet.link, { x: RIGHT - QR_SIZE, y: top, width: QR_SIZE, height: QR_SIZE })
}

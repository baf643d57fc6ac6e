/** Under the table: the hands as dealt, the legend, and the game's addresses with a QR code. */

import { encode } from 'uqr'
import type { Words } from '../../../support/words.js'
import type { Sheet, SheetCard } from '../../sheet/sheet.js'
import type { Ink } from '../palette.js'
import { FAINT, HAIRLINE, inkOf, NEUTRAL, PAINTS, PAPER } from '../palette.js'
import { drawCell, widthOfCell } from './cell.js'
import { drawSeatBadge } from './head.js'
import type { Finish } from './page.js'
import { type Box, centreOf, LEFT, type Page, RIGHT } from './page.js'

const SPACE_ABOVE = 8
const CAPTION_HEIGHT = 11
const CARD = { height: 16, gap: 2.5 }
const HANDS_WIDTH = 452
const LEGEND_LEFT = LEFT + HANDS_WIDTH + 12
const LINE = 10.5
const NOTE_LINE = 9
const QR_SIZE = 62

/** The hands and the legend stand side by side, above the footnotes. */
function upperHeight({ hands, legend }: Sheet): number {
  const handsHeight = CAPTION_HEIGHT + hands.length * (CARD.height + CARD.gap)
  return Math.max(handsHeight, legend.length * LINE + 4)
}

/** Footnotes stand in two columns. */
const footnoteLines = ({ footnotes }: Sheet): number => Math.ceil(footnotes.length / 2)

export function footHeight(sheet: Sheet): number {
  const textHeight = upperHeight(sheet) + 3 + footnoteLines(sheet) * NOTE_LINE
  return SPACE_ABOVE + Math.max(textHeight, sheet.link ? QR_SIZE : 0)
}

function drawCard(page: Page, card: SheetCard, ink: Ink, box: Box, isEmpty: boolean): void {
  const { face, shaded, playedIn } = card
  const drawOutline = (finish: Finish): void => page.box(box, { weight: 0.45, ...finish }, 2.5)
  if (!face) {
    // On an empty blank the card is to be filled in. Otherwise it is hidden from the reader.
    const dash = isEmpty ? undefined : [1.5, 1.5]
    drawOutline({ fill: shaded ? ink.wash : PAPER, stroke: FAINT, dash })
    if (!isEmpty) page.text('?', centreOf(box), { size: 9, colour: HAIRLINE, align: 'centre' })
    return
  }
  const { x, y, width, height } = box
  const stripe = { x: x + 2, y: y + 2.5, width: 2.4, height: height - 5 }
  const textStyle = { size: 9, face: 'bold', colour: ink.pen, fit: width - 14 } as const
  const cornerStyle = { size: 5.5, colour: ink.pen, align: 'right' } as const
  drawOutline({ fill: shaded ? ink.shade : PAPER, stroke: ink.pen })
  page.box(stripe, { fill: PAINTS[face.paint].fill }, 1.2)
  page.text(face.text, [x + 6, y + height / 2], textStyle)
  page.text(String(playedIn ?? ''), [x + width - 1.5, y + height - 3.8], cornerStyle)
}

function drawHands(page: Page, { hands, isEmpty }: Sheet, top: number, words: Words): void {
  const width = page.text(words.say('sheet.hands'), [LEFT, top + 4], { size: 8.5, face: 'bold' })
  const hint = isEmpty ? '' : words.say('sheet.played-in')
  page.text(hint, [LEFT + width + 6, top + 4.3], { size: 7.5, colour: FAINT })
  for (const [index, cards] of hands.entries()) {
    const seat = index + 1
    const y = top + CAPTION_HEIGHT + index * (CARD.height + CARD.gap)
    const step = Math.min(50, (HANDS_WIDTH - 22) / cards.length)
    drawSeatBadge(page, seat, [LEFT + 6, y + CARD.height / 2], 6)
    for (const [place, card] of cards.entries()) {
      // A gap parts the big cards, which are shaded, from the small ones.
      const x = LEFT + 17 + place * step + (card.shaded ? 0 : 5)
      const box = { x, y, width: step - CARD.gap, height: CARD.height }
      drawCard(page, card, inkOf(seat), box, isEmpty)
    }
  }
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

function drawFootnotes(page: Page, sheet: Sheet, top: number, right: number): void {
  const lines = footnoteLines(sheet)
  const columnWidth = (right - LEFT) / Math.min(2, sheet.footnotes.length)
  for (const [index, note] of sheet.footnotes.entries()) {
    const x = LEFT + Math.floor(index / lines) * columnWidth
    const y = top + (index % lines) * NOTE_LINE
    page.text(note, [x, y], { size: 7.5, colour: FAINT, fit: columnWidth - 8 })
  }
}

/** Dark squares that touch in a row become one bar, which keeps the file small. */
function darkRuns(squares: readonly boolean[]): { start: number; length: number }[] {
  const digits = squares.map(Number).join('')
  return [...digits.matchAll(/1+/g)].map((run) => ({ start: run.index, length: run[0].length }))
}

function drawQrCode(page: Page, url: string, box: Box): void {
  const { data, size } = encode(url, { ecc: 'M', border: 0 })
  const unit = box.width / size
  const barsOf = (squares: readonly boolean[], row: number): Box[] =>
    darkRuns(squares).map(({ start, length }) => ({
      x: box.x + start * unit,
      y: box.y + row * unit,
      width: length * unit,
      height: unit,
    }))
  page.boxes(data.flatMap(barsOf), { fill: NEUTRAL.pen })
  page.link(box, url)
}

export function drawFoot(page: Page, sheet: Sheet, tableBottom: number, words: Words): void {
  const top = tableBottom + SPACE_ABOVE
  const qrBox = { x: RIGHT - QR_SIZE, y: top, width: QR_SIZE, height: QR_SIZE }
  const right = sheet.link ? qrBox.x - 10 : RIGHT
  const hasHands = sheet.hands.length > 0
  if (hasHands) drawHands(page, sheet, top, words)
  drawLegend(page, sheet, hasHands ? LEGEND_LEFT : LEFT, top + 2, right)
  drawFootnotes(page, sheet, top + upperHeight(sheet) + 7, right)
  if (sheet.link) drawQrCode(page, sheet.link, qrBox)
}

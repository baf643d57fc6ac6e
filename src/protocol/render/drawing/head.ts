/** The top of a page: on the first, the title and the players; on the others, one line. */
import type { Seat } from '../../../rules/seat.js'
import type { Words } from '../../../support/words.js'
import { columnsOf, type Sheet, type SheetPlayer } from '../../sheet/sheet.js'
import { FAINT, HAIRLINE, inkOf, PAINTS, PAPER } from '../palette.js'
import { across, type Box, LEFT, type Page, type Point, RIGHT, TOP } from './page.js'

const PLATE = { width: 204, height: 46, compactHeight: 31, gap: 6 }
const PLATES_LEFT = RIGHT - 2 * PLATE.width - PLATE.gap
const TITLE_HEIGHT = 52
export const RUNNING_HEAD_BOTTOM = TOP + 28

const plateHeight = ({ players }: Sheet): number =>
  players.length > 2 ? PLATE.compactHeight : PLATE.height

export function headBottom(sheet: Sheet): number {
  const plates = Math.ceil(sheet.players.length / 2) * (plateHeight(sheet) + PLATE.gap)
  return TOP + Math.max(TITLE_HEIGHT, plates) + 5
}

export function drawSeatBadge(page: Page, seat: Seat, centre: Point, radius: number): void {
  page.disc(centre, radius, { fill: inkOf(seat).pen })
  page.text(String(seat), centre, {
    size: radius * 1.35,
    face: 'bold',
    colour: PAPER,
    align: 'centre',
  })
}

/** The game's colours as rising bars. Returns its width. */
function drawEmblem(page: Page, sheet: Sheet, bottom: number, height: number): number {
  const own = [...new Set(columnsOf(sheet).flatMap(({ paint }) => paint ?? []))]
  const paints = own.length === 1 ? [...own, ...own, ...own, ...own] : own
  const step = height / 4.4
  paints.forEach((paint, index) => {
    const tall = height * ([0.42, 0.72, 0.56, 1, 0.8][index % 5] ?? 1)
    page.box(
      { x: LEFT + index * step, y: bottom - tall, width: step * 0.78, height: tall },
      { fill: PAINTS[paint].fill },
      step / 8,
    )
  })
  return paints.length * step + height / 4
}

function drawPlate(
  page: Page,
  { seat, name, score, note, isWinner }: SheetPlayer,
  box: Box,
  isEmpty: boolean,
): void {
  const ink = inkOf(seat)
  const isCompact = box.height < PLATE.height
  page.box(
    box,
    { fill: ink.wash, stroke: isWinner ? ink.pen : ink.shade, weight: isWinner ? 1.2 : 0.7 },
    4,
  )
  const radius = isCompact ? 7.5 : 9.5
  drawSeatBadge(page, seat, [box.x + radius + 7, box.y + box.height / 2], radius)
  const left = box.x + 2 * radius + 14
  const right = box.x + box.width - 8
  if (isEmpty)
    page.lines([across(box.y + box.height * 0.75, left, right)], { stroke: ink.pen, weight: 0.4 })
  const [upper, lower] = [box.y + box.height * 0.29, box.y + box.height * 0.7]
  page.text(name, [left, upper], {
    size: isCompact ? 10 : 12,
    face: 'bold',
    colour: ink.pen,
    fit: right - left,
  })
  const scoreWidth = page.text(score, [left, lower], {
    size: isCompact ? 12 : 17,
    face: 'title',
    colour: ink.pen,
    fit: (right - left) * 0.55,
  })
  page.text(note, [right, lower + 1], {
    size: 9,
    face: isWinner ? 'bold' : 'italic',
    colour: ink.pen,
    align: 'right',
    fit: right - left - scoreWidth - 6,
  })
}

const captionOf = ({ caption, id }: Sheet, words: Words): string =>
  id ? `${caption} ${words.say('sheet.id', { id })}` : caption

export function drawHead(page: Page, sheet: Sheet, words: Words): void {
  const left = LEFT + drawEmblem(page, sheet, TOP + 46, 44)
  const room = PLATES_LEFT - 12 - left
  const titleWidth = page.text(sheet.title, [left, TOP + 10], { size: 23, face: 'title' })
  page.text(captionOf(sheet, words), [left + titleWidth + 9, TOP + 13.6], {
    size: 12.5,
    fit: room - titleWidth - 9,
  })
  sheet.details.forEach((line, index) => {
    page.text(line, [left, TOP + 31 + 12 * index], { size: 9, colour: FAINT, fit: room })
  })
  const height = plateHeight(sheet)
  sheet.players.forEach((player, index) => {
    const x = PLATES_LEFT + (index % 2) * (PLATE.width + PLATE.gap)
    const y = TOP + Math.floor(index / 2) * (height + PLATE.gap)
    drawPlate(page, player, { x, y, width: PLATE.width, height }, sheet.isEmpty)
  })
}

export function drawRunningHead(page: Page, sheet: Sheet, words: Words): void {
  const middle = TOP + 8
  let x = LEFT + drawEmblem(page, sheet, TOP + 14, 15)
  x += page.text(sheet.title, [x, middle], { size: 14, face: 'title' }) + 7
  x += page.text(captionOf(sheet, words), [x, middle + 1.4], { size: 10, fit: 150 }) + 20
  const named = sheet.players.filter(({ name }) => name !== '')
  const lines = named.length > 3 ? [named.slice(0, 3), named.slice(3)] : [named]
  lines.forEach((players, index) => {
    const y = lines.length > 1 ? TOP + 12 * index : middle + 1
    const style = {
      size: 10 - lines.length,
      face: 'bold',
      align: 'right',
      fit: (RIGHT - x) / players.length - 26,
    } as const
    let right = RIGHT
    for (const { seat, name } of players.toReversed()) {
      right -= page.text(name, [right, y], { ...style, colour: inkOf(seat).pen })
      drawSeatBadge(page, seat, [right - 9, y], 5.3)
      right -= 26
    }
  })
  page.lines([across(TOP + 20, LEFT, RIGHT)], { stroke: HAIRLINE, weight: 0.6 })
}

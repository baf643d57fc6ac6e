/** The top of a page: on the first, the title and the players; on the others, one line. */

import type { Seat } from '../../../rules/seat.js'
import type { Words } from '../../../support/words.js'
import { unique } from '../../lists.js'
import { columnsOf, type Sheet, type SheetPlayer } from '../../sheet/sheet.js'
import { FAINT, HAIRLINE, inkOf, PAINTS, PAPER } from '../palette.js'
import { across, type Box, LEFT, type Page, type Point, RIGHT, TOP } from './page.js'

const PLAYER_BOX = { width: 204, height: 46, compactHeight: 31, gap: 6 }
const PLAYERS_LEFT = RIGHT - 2 * PLAYER_BOX.width - PLAYER_BOX.gap
const FULL_SIZES = { badge: 9.5, name: 12, score: 17 }
const COMPACT_SIZES = { badge: 7.5, name: 10, score: 12 }
/** The heights of the emblem's bars, as shares of the tallest. */
const EMBLEM_BARS = [0.42, 0.72, 0.56, 1, 0.8]
/** With two lines of details. */
const TITLE_HEIGHT = 52
const DETAIL_HEIGHT = 12
const NAMES_IN_A_LINE = 3
const NAME_GAP = 26
export const RUNNING_HEAD_BOTTOM = TOP + 28

const playerBoxHeight = ({ players }: Sheet): number =>
  players.length > 2 ? PLAYER_BOX.compactHeight : PLAYER_BOX.height

export function headBottom(sheet: Sheet): number {
  const playersHeight =
    Math.ceil(sheet.players.length / 2) * (playerBoxHeight(sheet) + PLAYER_BOX.gap)
  const titleHeight = TITLE_HEIGHT + DETAIL_HEIGHT * Math.max(0, sheet.details.length - 2)
  return TOP + Math.max(titleHeight, playersHeight) + 5
}

export function drawSeatBadge(page: Page, seat: Seat, centre: Point, radius: number): void {
  const style = { size: radius * 1.35, face: 'bold', colour: PAPER, align: 'centre' } as const
  page.disc(centre, radius, { fill: inkOf(seat).pen })
  page.text(String(seat), centre, style)
}

/** Draws the game's colours as bars, and returns their width. One colour is drawn four times. */
function drawEmblem(page: Page, sheet: Sheet, bottom: number, height: number): number {
  const own = unique(columnsOf(sheet).flatMap(({ paint }) => paint ?? []))
  const paints = own.length === 1 ? [...own, ...own, ...own, ...own] : own
  const step = height / 4.4
  for (const [index, paint] of paints.entries()) {
    const tall = height * (EMBLEM_BARS[index % EMBLEM_BARS.length] ?? 1)
    const bar = { x: LEFT + index * step, y: bottom - tall, width: step * 0.78, height: tall }
    page.box(bar, { fill: PAINTS[paint].fill }, step / 8)
  }
  return paints.length * step + height / 4
}

function drawPlayerBox(page: Page, player: SheetPlayer, box: Box, isEmpty: boolean): void {
  const { pen, shade, wash } = inkOf(player.seat)
  const sizes = box.height < PLAYER_BOX.height ? COMPACT_SIZES : FULL_SIZES
  const border = player.isWinner ? { stroke: pen, weight: 1.2 } : { stroke: shade, weight: 0.7 }
  const yAt = (share: number): number => box.y + box.height * share
  page.box(box, { fill: wash, ...border }, 4)
  drawSeatBadge(page, player.seat, [box.x + sizes.badge + 7, yAt(0.5)], sizes.badge)

  const left = box.x + 2 * sizes.badge + 14
  const right = box.x + box.width - 8
  const room = right - left
  if (isEmpty) page.lines([across(yAt(0.75), left, right)], { stroke: pen, weight: 0.4 })
  const placeStyle = { size: 9, face: 'bold', colour: pen, align: 'right' } as const
  const placeWidth = player.place ? page.text(player.place, [right, yAt(0.29)], placeStyle) + 6 : 0
  const nameStyle = { size: sizes.name, face: 'bold', colour: pen, fit: room - placeWidth } as const
  const scoreStyle = { size: sizes.score, face: 'title', colour: pen, fit: room * 0.55 } as const
  page.text(player.name, [left, yAt(0.29)], nameStyle)
  const scoreWidth = page.text(player.score, [left, yAt(0.7)], scoreStyle)
  page.text(player.note, [right, yAt(0.7) + 1], {
    size: 9,
    face: player.isWinner ? 'bold' : 'italic',
    colour: pen,
    align: 'right',
    fit: room - scoreWidth - 6,
  })
}

const captionOf = ({ caption, id }: Sheet, words: Words): string =>
  id ? `${caption} ${words.say('sheet.id', { id })}` : caption

export function drawHead(page: Page, sheet: Sheet, words: Words): void {
  const left = LEFT + drawEmblem(page, sheet, TOP + 46, 44)
  const room = PLAYERS_LEFT - 12 - left
  const indent = page.text(sheet.title, [left, TOP + 10], { size: 23, face: 'title' }) + 9
  page.text(captionOf(sheet, words), [left + indent, TOP + 13.6], {
    size: 12.5,
    fit: room - indent,
  })
  for (const [index, line] of sheet.details.entries()) {
    page.text(line, [left, TOP + 31 + DETAIL_HEIGHT * index], { size: 9, colour: FAINT, fit: room })
  }
  const height = playerBoxHeight(sheet)
  for (const [index, player] of sheet.players.entries()) {
    const x = PLAYERS_LEFT + (index % 2) * (PLAYER_BOX.width + PLAYER_BOX.gap)
    const y = TOP + Math.floor(index / 2) * (height + PLAYER_BOX.gap)
    drawPlayerBox(page, player, { x, y, width: PLAYER_BOX.width, height }, sheet.isEmpty)
  }
}

/** Sets the names against the right margin, in the room that begins at `left`. */
function drawNames(
  page: Page,
  players: readonly SheetPlayer[],
  [left, y]: Point,
  size: number,
): void {
  const fit = (RIGHT - left) / players.length - NAME_GAP
  const style = { size, face: 'bold', align: 'right', fit } as const
  let right = RIGHT
  for (const { seat, name } of players.toReversed()) {
    right -= page.text(name, [right, y], { ...style, colour: inkOf(seat).pen })
    drawSeatBadge(page, seat, [right - 9, y], 5.3)
    right -= NAME_GAP
  }
}

export function drawRunningHead(page: Page, sheet: Sheet, words: Words): void {
  const middle = TOP + 8
  let x = LEFT + drawEmblem(page, sheet, TOP + 14, 15)
  x += page.text(sheet.title, [x, middle], { size: 14, face: 'title' }) + 7
  x += page.text(captionOf(sheet, words), [x, middle + 1.4], { size: 10, fit: 150 }) + 20
  const named = sheet.players.filter(({ name }) => name !== '')
  if (named.length > NAMES_IN_A_LINE) {
    drawNames(page, named.slice(0, NAMES_IN_A_LINE), [x, TOP], 8)
    drawNames(page, named.slice(NAMES_IN_A_LINE), [x, TOP + 12], 8)
  } else {
    drawNames(page, named, [x, middle + 1], 9)
  }
  page.lines([across(TOP + 20, LEFT, RIGHT)], { stroke: HAIRLINE, weight: 0.6 })
}

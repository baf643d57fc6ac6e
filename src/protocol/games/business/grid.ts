/** The rows of Business's blank: one for each player and month, from the bid to the shares left. */

import { type Bundle, COLOURS, printBundle, sizeOf } from '../../../rules/business/bundle.js'
import { MONTHS } from '../../../rules/business/constants.js'
import type { LotWon, SaleResult } from '../../../rules/business/model.js'
import { multiplierOf } from '../../../rules/business/options.js'
import type { Business } from '../../../rules/business/state.js'
import { type Seat, seatsUpTo } from '../../../rules/seat.js'
import type { SeenGame } from '../../../rules/seen-game.js'
import type { Words } from '../../../support/words.js'
import { range } from '../../lists.js'
import {
  type Cell,
  cellOf,
  empties,
  type Grid,
  noteCell,
  noteRow,
  type Row,
  rowToCome,
  type Section,
} from '../../sheet/sheet.js'
import type { Purpose } from '../presenter.js'
import { allConsequences, closingRows, takebackRows } from '../shared-parts.js'
import { colourHeadings, countsOf } from './briefing.js'
import { cashAfter, lotsWonIn, lotWonBy, saleBy, sealedBidBy, sharesAfter } from './history.js'
import { setsSold } from './narration.js'

type Game = SeenGame<Business>

/** Three columns for the auction, three for the sale, one for cash, and the colours twice. */
const WIDTH = 7 + 2 * COLOURS.length

function sectionsOf(words: Words): Section[] {
  const say = words.under('business.sheet')
  const colours = colourHeadings(words).map(({ text, paint }) => ({
    heading: text,
    paint,
    room: 2,
  }))
  const auction = [
    { heading: say('bid'), room: 4 },
    { heading: say('dice'), room: 5 },
    { heading: say('lot'), room: 2 },
  ]
  const sales = [
    { heading: say('sets'), room: 12 },
    { heading: say('sum'), room: 5 },
    { heading: say('drop'), room: 8 },
  ]
  return [
    { title: say('auction'), columns: auction },
    { title: say('in-lot'), columns: colours },
    { title: say('sales'), columns: sales },
    { title: say('left'), columns: [...colours, { heading: say('cash'), room: 6 }] },
  ]
}

const shareCells = (shares: Bundle): Cell[] => countsOf(shares).map((count) => cellOf(count))

function holdingCells(game: Game, seat: Seat, month: number, words: Words): Cell[] {
  const shares = shareCells(sharesAfter(game, seat, month))
  const cash = cashAfter(game, seat, month)
  if (cash === null) return [...shares, cellOf('?', 'faint')]
  const isFinal = game.status === 'finished' && month === game.view.round
  const money = cellOf(words.number(cash), isFinal ? 'bold' : 'italic')
  return [...shares, { ...money, shaded: isFinal }]
}

function auctionCells(won: LotWon | undefined, isSettled: boolean): Cell[] {
  if (!won) return [cellOf(isSettled ? '—' : '', 'bold'), ...empties(2 + COLOURS.length)]
  const { bid, rolls, lot, shares } = won
  return [
    cellOf(String(bid), 'bold'),
    cellOf(rolls.join(', ')),
    cellOf(String(lot)),
    ...shareCells(shares),
  ]
}

/** `shaded` marks a month that pays more than usual. */
function saleCells(sold: SaleResult | undefined, shaded: boolean, words: Words): Cell[] {
  const sets = cellOf(sold ? setsSold(sold) : '')
  const earned = cellOf(sold?.sum ? words.signed(sold.sum) : '', 'italic')
  const drop = sold?.sale.drop ?? {}
  const dropped = cellOf(sizeOf(drop) > 0 ? printBundle(drop, words.language) : '')
  return [{ ...sets, shaded }, { ...earned, shaded }, dropped]
}

function openingRow(game: Game, seat: Seat, words: Words): Row {
  const holding = holdingCells(game, seat, 0, words)
  const note = noteCell(words.say('business.sheet.start'), WIDTH - holding.length)
  return { seat, kind: 'turn', cells: [note, ...holding] }
}

/** `null` for one who has done nothing in this month yet. */
function turnRow(game: Game, seat: Seat, month: number, words: Words): Row | null {
  const isSettled = lotsWonIn(game, month) !== undefined
  const sold = saleBy(game, seat, month)
  if (!isSettled && !sold) {
    const bid = sealedBidBy(game, seat, month)
    if (!bid) return null
    return { seat, kind: 'turn', cells: [cellOf(String(bid), 'faint'), ...empties(WIDTH - 1)] }
  }
  const cells = [
    ...auctionCells(lotWonBy(game, seat, month), isSettled),
    ...saleCells(sold, multiplierOf(game.setup.options, month) > 1, words),
    ...holdingCells(game, seat, month, words),
  ]
  return { seat, kind: 'turn', cells }
}

function seatRows(game: Game, seat: Seat, month: number, words: Words): Row[] {
  const exits = allConsequences(game).filter((consequence) => consequence.type === 'out')
  const exit = exits.find((each) => each.seat === seat)
  if (exit && exit.month < month) return []
  const row = turnRow(game, seat, month, words)
  if (exit?.month === month) {
    // Nobody goes bankrupt in Business.
    const why = exit.why === 'timeout' ? 'timeout' : 'resign'
    const note = noteRow(seat, words.say(`business.sheet.${why}`), WIDTH)
    return row && lotWonBy(game, seat, month) ? [row, note] : [note]
  }
  if (row) return [row]
  return game.status === 'running' ? [rowToCome(seat, WIDTH)] : []
}

/** The lots on offer or, after the auction, those that nobody took. */
function lotsNote(game: Game, month: number, words: Words): Row[] {
  const won = lotsWonIn(game, month)
  const drawn = game.setup.deal.draws[month] ?? []
  const lots = drawn.flatMap((shares, index) => {
    const isTaken = won?.some(({ lot }) => lot === index + 1)
    return isTaken ? [] : `${index + 1} — ${printBundle(shares, words.language)}`
  })
  if (lots.length === 0) return []
  const say = words.under('business.sheet', { lots: lots.join(';  ') })
  return [noteRow(null, say(won ? 'untaken' : 'on-offer'), WIDTH)]
}

function rowsOf(game: Game, month: number, words: Words, purpose: Purpose): Row[] {
  const seats = seatsUpTo(game.setup.seatCount)
  if (purpose === 'empty') return seats.map((seat) => rowToCome(seat, WIDTH))
  const isWhole = purpose === 'protocol'
  if (month === 0) return isWhole ? seats.map((seat) => openingRow(game, seat, words)) : []
  const lots = isWhole ? lotsNote(game, month, words) : []
  const turns = seats.flatMap((seat) => seatRows(game, seat, month, words))
  const takebacks = game.steps.flatMap((step) => takebackRows(step, month, WIDTH, words))
  return [...lots, ...takebacks, ...turns, ...closingRows(game, month, WIDTH, words)]
}

export function gridOf(game: Game, words: Words, purpose: Purpose): Grid {
  const months = range(0, MONTHS).map((number) => ({
    number,
    rows: rowsOf(game, number, words, purpose),
  }))
  return {
    corner: words.say('business.sheet.month'),
    sections: sectionsOf(words),
    rounds: months.filter(({ rows }) => rows.length > 0),
  }
}

/** What the network is told of a position: all that one side can know, and nothing else. */
import { type Board, CASH, MOST_SIDES } from '../board.js'
import { CARDS, type EngineCard, FIGURES, LEVELS } from '../cards.js'
import { GREATEST_LEAD, greatestRivalCapital, leadOf } from '../standing.js'
import { COLOUR_WIDTH, type Inputs, ROWS_AT, WHOLE_WIDTH } from './network.js'

const MOST_ROUNDS = 12
/** The lead is told by its two nearest knots, of which there are this many to a unit. */
const KNOTS_PER_UNIT = 2
const LEAD_KNOTS = 2 * GREATEST_LEAD * KNOTS_PER_UNIT + 2

/** A group of inputs of one kind, such as one for each price. */
export interface Rows {
  readonly at: number
  readonly count: number
  readonly width: number
}

let laidOut = ROWS_AT

function rows(count: number, width: number): Rows {
  const at = laidOut
  laidOut += count * width
  return { at, count, width }
}

/** A stake is the share of a capital that lies in one asset. */
export const ROWS = {
  price: rows(LEVELS, COLOUR_WIDTH),
  ownStake: rows(LEVELS, COLOUR_WIDTH),
  rivalStake: rows(LEVELS, COLOUR_WIDTH),
  ownCard: rows(FIGURES.length, COLOUR_WIDTH),
  rivalCard: rows(FIGURES.length, COLOUR_WIDTH),
  lead: rows(LEAD_KNOTS, WHOLE_WIDTH),
  leadByRoundsLeft: rows(MOST_ROUNDS + 1, WHOLE_WIDTH),
  roundsLeft: rows(4 * (MOST_ROUNDS + 1), WHOLE_WIDTH),
  ownCash: rows(1, WHOLE_WIDTH),
  rivalCash: rows(1, WHOLE_WIDTH),
  poverty: rows(2, WHOLE_WIDTH),
  options: rows(2, WHOLE_WIDTH),
  rivals: rows(MOST_SIDES, WHOLE_WIDTH),
  wait: rows(MOST_SIDES, WHOLE_WIDTH),
  crowding: rows(2, WHOLE_WIDTH),
}
export const WEIGHT_COUNT = laidOut

const rowOf = ({ at, width }: Rows, index = 0): number => at + index * width

export function addCards(
  inputs: Inputs,
  own: readonly EngineCard[],
  ofRival: readonly number[],
): void {
  for (const { colour, kind } of own) inputs.addForColour(colour, rowOf(ROWS.ownCard, kind), 1)
  for (const { index, colour, kind } of CARDS) {
    inputs.addForColour(colour, rowOf(ROWS.rivalCard, kind), ofRival[index] ?? 0)
  }
}

const worthOf = (board: Board, side: number, asset: number): number =>
  board.held(side, asset) * (asset === CASH ? 1 : board.price(asset))

/** By asset. It is used again for each position, since a search tells of millions. */
const rivalStakes = new Float64Array(5)

/** Several rivals are told of as one, in which the richer count for more. */
function addRivals(inputs: Inputs, board: Board, side: number): void {
  const { sides } = board.terms
  const greatest = 1 + greatestRivalCapital(board, side)
  const ownWait = (side - board.mover + sides) % sides
  let rivals = 0
  let rivalsFirst = 0
  let weight = 0
  let weightFirst = 0
  rivalStakes.fill(0)
  for (let rival = 0; rival < sides; rival++) {
    if (rival === side || !board.isIn(rival)) continue
    const capital = 1 + board.capital(rival)
    const own = (capital / greatest) ** 2
    const movesFirst = (rival - board.mover + sides) % sides < ownWait
    rivals++
    weight += own
    if (movesFirst) rivalsFirst++
    if (movesFirst) weightFirst += own
    for (let asset = 0; asset <= CASH; asset++) {
      rivalStakes[asset] =
        (rivalStakes[asset] ?? 0) + (own * worthOf(board, rival, asset)) / capital
    }
  }
  for (let colour = 0; colour < 4; colour++) {
    const stake = (rivalStakes[colour] ?? 0) / weight
    inputs.addForColour(colour, rowOf(ROWS.rivalStake, board.level(colour)), stake)
  }
  inputs.whole.add(rowOf(ROWS.rivalCash), (rivalStakes[CASH] ?? 0) / weight)
  inputs.whole.add(rowOf(ROWS.poverty, 1), povertyOf(greatest))
  if (rivals === 1) return
  inputs.whole.add(rowOf(ROWS.rivals, rivals), 1)
  inputs.whole.add(rowOf(ROWS.wait, rivalsFirst), 1)
  inputs.whole.add(rowOf(ROWS.crowding, 0), Math.log(weight))
  inputs.whole.add(rowOf(ROWS.crowding, 1), weightFirst / weight)
}

/** A small capital buys few whole shares, and is near bankruptcy. */
const povertyOf = (capital: number): number => Math.max(0, 1 - Math.log10(capital) / 3.3)

function addLead(inputs: Inputs, lead: number, roundsLeft: number): void {
  const place = (lead + GREATEST_LEAD) * KNOTS_PER_UNIT
  const knot = Math.floor(place)
  inputs.whole.add(rowOf(ROWS.lead, knot), 1 - (place - knot))
  inputs.whole.add(rowOf(ROWS.lead, knot + 1), place - knot)
  inputs.whole.add(rowOf(ROWS.leadByRoundsLeft, roundsLeft), Math.tanh(lead / 2))
}

function movesLast(board: Board, side: number): boolean {
  for (let later = side + 1; later < board.terms.sides; later++) if (board.isIn(later)) return false
  return true
}

export function addBoard(inputs: Inputs, board: Board, side: number): void {
  const { rounds, isCalm, paysLast } = board.terms
  const capital = 1 + board.capital(side)
  for (let colour = 0; colour < 4; colour++) {
    const level = board.level(colour)
    inputs.addForColour(colour, rowOf(ROWS.price, level), 1)
    inputs.addForColour(colour, rowOf(ROWS.ownStake, level), worthOf(board, side, colour) / capital)
  }
  inputs.whole.add(rowOf(ROWS.ownCash), board.held(side, CASH) / capital)
  inputs.whole.add(rowOf(ROWS.poverty), povertyOf(capital))
  addRivals(inputs, board, side)

  const roundsLeft = rounds - board.round + (side >= board.mover ? 1 : 0)
  const place = (board.mover === side ? 2 : 0) + (movesLast(board, side) ? 1 : 0)
  inputs.whole.add(rowOf(ROWS.roundsLeft, 4 * roundsLeft + place), 1)
  addLead(inputs, leadOf(board, side), roundsLeft)
  inputs.whole.add(rowOf(ROWS.options, 0), isCalm ? 1 : 0)
  inputs.whole.add(rowOf(ROWS.options, 1), paysLast ? 0 : 1)
}

/** Reads the position that a protocol starts from, and refuses one that cannot arise. */
import { type Outcome, ok, type Refused } from '../../../support/outcome.js'
import { badField, fieldText } from '../../header-fields.js'
import type { HeaderField } from '../../ruleset.js'
import { atSeat, type Seat, seatsUpTo } from '../../seat.js'
import { type OutReason, oneIsLeft, type SeatsOut, whyOut } from '../../seats-out.js'
import { byColour, sumOver } from '../../stocks/colour.js'
import type { Holding, Position } from '../../stocks/model.js'
import { excerptOf, keywordIn } from '../../typed-text.js'
import { FORMATS } from '../constants.js'
import type { Options, Order } from '../model.js'
import { type Aktsioner, cardSetupOf, isBroke, type Start, startingPosition } from '../state.js'
import { readSeatCards, type SeatCards } from './cards.js'
import { readCash, readPrices, readShares } from './figures.js'

type Fields = readonly HeaderField[]
type Turn = Pick<Start, 'round' | 'mover'>

const SEAT_KEYS = ['Shares', 'Cash', 'Played', 'Hand', 'Order']
const EXITS: Record<OutReason, RegExp> = {
  bankrupt: /^(?:bankrupt|банкрот)/,
  resign: /^(?:resign|сда)/,
  timeout: /^(?:time|время|просроч)/,
}
const ORDERS: Record<Order, RegExp> = {
  cash: /^(?:cash|наличны.*|)$/,
  'top-up': /^(?:top.?up|доплата)$/,
}

const find = (fields: Fields, key: string, seat?: Seat): HeaderField | undefined =>
  fields.find((field) => field.key === key && field.seat === seat && field.value !== '')

function readTurn(fields: Fields, { format }: Options, seatCount: number): Outcome<Turn> {
  const text = fieldText(fields, 'Position')
  const [, round = 0, mover = 1] = /^(\d+)(?: ?[.,] ?(\d))?\.?$/.exec(text) ?? []
  const turn = { round: Number(round), mover: Number(mover) }
  const { rounds } = FORMATS[format]
  const isRound = turn.round >= 1 && turn.round <= rounds
  if (isRound && turn.mover >= 1 && turn.mover <= seatCount) return ok(turn)
  const figures = { text: excerptOf(text), last: `${rounds}.${seatCount}` }
  return badField({ key: 'Position' }, 'position.refusal.turn', figures)
}

function readExits(fields: Fields, seatCount: number): Outcome<SeatsOut> {
  const exits: SeatsOut[number][] = []
  for (const text of fieldText(fields, 'Out')
    .split(/ ?[,;] ?/)
    .filter(Boolean)) {
    const [, number, word = ''] = /^(\d)[ -]*(.*)$/.exec(text) ?? []
    const seat = Number(number)
    const why = keywordIn(EXITS, word)
    const isSeat = seat >= 1 && seat <= seatCount && !whyOut(exits, seat)
    if (!why || !isSeat) {
      return badField({ key: 'Out' }, 'position.refusal.exit', { text: excerptOf(text) })
    }
    exits.push({ seat, why })
  }
  return ok(exits)
}

/** Only at the very first turn does a line that is left out mean what every game starts with. */
function readMarket(
  fields: Fields,
  seatCount: number,
  { round, mover }: Turn,
  exits: SeatsOut,
): Outcome<Position> {
  const usual = round === 1 && mover === 1 ? startingPosition(seatCount) : null
  const priceField = find(fields, 'Prices')
  const prices = priceField ? readPrices(priceField) : usual && ok(usual.prices)
  if (!prices) return badField({ key: 'Position' }, 'position.refusal.no-prices')
  if (!prices.ok) return prices
  const seats: Holding[] = []
  for (const seat of seatsUpTo(seatCount)) {
    const shareField = find(fields, 'Shares', seat)
    const unsaid = whyOut(exits, seat) ? byColour(() => 0) : usual?.seats[0]?.shares
    const shares = shareField ? readShares(shareField) : unsaid && ok(unsaid)
    if (!shares)
      return badField({ key: 'Position' }, 'position.refusal.no-shares', { player: seat })
    if (!shares.ok) return shares
    const cash = readCash(find(fields, 'Cash', seat) ?? { key: 'Cash', seat, value: '' })
    if (!cash.ok) return cash
    seats.push({ shares: shares.value, cash: cash.value })
  }
  return ok({ prices: prices.value, seats })
}

function readOrders(fields: Fields, options: Options, seatCount: number): Outcome<Order[]> {
  const orders: Order[] = []
  for (const seat of seatsUpTo(seatCount)) {
    const text = fieldText(fields, 'Order', seat)
    const order = keywordIn(ORDERS, text)
    const field = { key: 'Order', seat }
    if (text && !options.avoidZeroing) return badField(field, 'aktsioner.refusal.no-orders')
    if (!order) return badField(field, 'position.refusal.order')
    orders.push(order)
  }
  return ok(orders)
}

function readAllCards(
  fields: Fields,
  options: Options,
  seatCount: number,
  { round, mover, exits }: Turn & Pick<Start, 'exits'>,
): Outcome<SeatCards[]> {
  const bySeat: SeatCards[] = []
  for (const seat of seatsUpTo(seatCount)) {
    const turnsMade = whyOut(exits, seat) ? null : round - Number(seat >= mover)
    const lines = {
      played: find(fields, 'Played', seat),
      hand: find(fields, 'Hand', seat),
      turnsMade,
    }
    const placed = bySeat.flatMap(({ played, hand }) => [...played, ...(hand ?? [])])
    const cards = readSeatCards(cardSetupOf(options), seat, lines, placed)
    if (!cards.ok) return cards
    bySeat.push(cards.value)
  }
  return ok(bySeat)
}

function whyImpossible({ position, mover, exits }: Start, options: Options): Refused | null {
  const { seats, prices } = position
  const out = { key: 'Out' }
  if (oneIsLeft(exits, seats.length)) return badField(out, 'position.refusal.one-left')
  if (whyOut(exits, mover)) return badField(out, 'position.refusal.mover-out', { player: mover })
  const holder = exits.find(({ seat }) => sumOver((colour) => atSeat(seats, seat).shares[colour]))
  if (holder) return badField({ key: 'Shares', seat: holder.seat }, 'position.refusal.out-holds')
  if (options.avoidZeroing || !isBroke(atSeat(seats, mover), prices)) return null
  return badField({ key: 'Shares', seat: mover }, 'position.refusal.bankrupt', { player: mover })
}

export function readPosition(
  fields: Fields,
  options: Options,
  seatCount: number,
): Outcome<Aktsioner['deal']> {
  const ofSeats = fields.filter(({ key }) => SEAT_KEYS.includes(key))
  const stray = ofSeats.find(({ seat = 0 }) => seat < 1 || seat > seatCount)
  if (stray) return badField(stray, 'position.refusal.seat', { count: seatCount })
  const turn = readTurn(fields, options, seatCount)
  if (!turn.ok) return turn
  const exits = readExits(fields, seatCount)
  if (!exits.ok) return exits
  const position = readMarket(fields, seatCount, turn.value, exits.value)
  if (!position.ok) return position
  const orders = readOrders(fields, options, seatCount)
  if (!orders.ok) return orders
  const cards = readAllCards(fields, options, seatCount, { ...turn.value, exits: exits.value })
  if (!cards.ok) return cards
  const start = {
    ...turn.value,
    position: position.value,
    played: cards.value.map(({ played }) => played),
    exits: exits.value,
    orders: orders.value,
  }
  return whyImpossible(start, options) ?? ok({ hands: cards.value.map(({ hand }) => hand), start })
}

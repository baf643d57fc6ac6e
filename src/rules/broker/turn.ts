/** One turn: trade, play a card, keep or give up one's own sunk shares, and trade again. */
import { type Outcome, ok, refuse, unwrap } from '../../support/outcome.js'
import { atSeat, type Seat } from '../seat.js'
import { changesOf, raises } from '../stocks/card.js'
import { type ByColour, byColour, COLOURS, type Colour } from '../stocks/colour.js'
import { takeChosenCard } from '../stocks/hands.js'
import {
  CEILING,
  FLOOR,
  makeTrade,
  NO_LOCK,
  pricesAfter,
  type Stage,
  shiftOf,
  withHolding,
  withoutZeros,
} from '../stocks/market.js'
import type { Effect, Holding, Position, Shift, Trade } from '../stocks/model.js'
import { afterTurn } from '../stocks/table.js'
import { answer, type Kept, keepShares } from './keep-shares.js'
import { CARD_SETUP, KEEP_PRICE, type Move, type Turn, type TurnMove } from './model.js'
import {
  bankOf,
  type Progress,
  passTurn,
  playsLastCard,
  type State,
  seatsStillIn,
} from './state.js'

/** What the mover may not do in one trade. */
export interface Bans {
  readonly selling: readonly Colour[]
  readonly buying: readonly Colour[]
  readonly isLastCard: boolean
}

export const firstBans = (state: State, seat: Seat): Bans => ({
  selling: [],
  buying: [],
  isLastCard: playsLastCard(state, seat),
})

export function secondBans(
  state: State,
  seat: Seat,
  before: Trade,
  shifts: readonly Shift[],
): Bans {
  const coloursWhere = (holds: (shift: Shift, traded: number) => boolean): Colour[] =>
    shifts.filter((shift) => holds(shift, before[shift.colour] ?? 0)).map(({ colour }) => colour)
  return {
    selling: coloursWhere((shift, traded) => traded > 0 && raises(shift)),
    buying: coloursWhere((shift, traded) => traded < 0 && !raises(shift)),
    isLastCard: playsLastCard(state, seat),
  }
}

/** The least and the most of each stock that a trade can leave. */
export function boundsOf(
  position: Position,
  seat: Seat,
  { selling, buying, isLastCard }: Bans,
): [ByColour, ByColour] {
  const { shares } = atSeat(position.seats, seat)
  const bank = bankOf(position)
  return [
    byColour((colour) => (selling.includes(colour) ? shares[colour] : 0)),
    byColour(
      (colour) => shares[colour] + (isLastCard || buying.includes(colour) ? 0 : bank[colour]),
    ),
  ]
}

function trade(
  position: Position,
  seat: Seat,
  wanted: Trade,
  bans: Bans,
  stage: Stage,
): Outcome<Position> {
  const holding = atSeat(position.seats, seat)
  const bank = bankOf(position)
  for (const colour of COLOURS) {
    const count = wanted[colour] ?? 0
    const figures = { stage, colour, count, bank: bank[colour], held: holding.shares[colour] }
    if (count < 0 && bans.selling.includes(colour))
      return refuse('shares-locked', 'broker.refusal.shares-locked', figures)
    if (count > 0 && bans.isLastCard)
      return refuse('no-buying-on-last-card', 'broker.refusal.no-buying-on-last-card')
    if (count > 0 && bans.buying.includes(colour))
      return refuse('repurchase-barred', 'broker.refusal.repurchase-barred', figures)
    if (count > bank[colour]) return refuse('bank-short', 'broker.refusal.bank-short', figures)
  }
  const traded = makeTrade(holding, position.prices, wanted, NO_LOCK, stage)
  return traded.ok ? ok(withHolding(position, seat, traded.value)) : traded
}

export const sunkBy = (shifts: readonly Shift[]): Colour[] =>
  COLOURS.filter((colour) =>
    shifts.some((shift) => shift.colour === colour && shift.target < FLOOR),
  )

/** A turn up to its dividends. */
export function playCard(
  state: State,
  seat: Seat,
  move: Pick<TurnMove, 'before' | 'card' | 'choose'>,
): Outcome<Kept & { afterTrade: Holding; shifts: Shift[] }> {
  const card = takeChosenCard(CARD_SETUP, state, seat, move.card, move.choose)
  if (!card.ok) return card
  const traded = trade(state.position, seat, move.before, firstBans(state, seat), 'before')
  if (!traded.ok) return traded
  const { prices, seats } = traded.value
  const shifts = changesOf(card.value, move.choose).map((change) => shiftOf(prices, change))
  const effects = seats.flatMap(({ shares }, index) =>
    shifts
      .filter(({ colour, target }) => target > CEILING && shares[colour] > 0)
      .map(
        ({ colour, target }): Effect => ({
          kind: 'dividend',
          seat: index + 1,
          colour,
          perShare: target - CEILING,
          sum: (target - CEILING) * shares[colour],
        }),
      ),
  )
  const paid = seats.map(({ shares, cash }, index) => ({
    shares,
    cash: effects.reduce((sum, effect) => sum + (effect.seat === index + 1 ? effect.sum : 0), cash),
  }))
  return ok({
    position: { prices: pricesAfter(prices, shifts), seats: paid },
    effects,
    shifts,
    afterTrade: atSeat(seats, seat),
  })
}

export function resolveTurn(
  state: State,
  seat: Seat,
  move: TurnMove,
): Outcome<{ turn: Turn; asked: Seat[] }> {
  const played = playCard(state, seat, move)
  if (!played.ok) return played
  const { shifts, afterTrade } = played.value
  const sunk = sunkBy(shifts)
  const kept = keepShares(played.value, seat, sunk, move.keep)
  if (!kept.ok) return kept
  const traded = trade(
    kept.value.position,
    seat,
    move.after,
    secondBans(state, seat, move.before, shifts),
    'after',
  )
  if (!traded.ok) return traded

  const holdingOf = (other: Seat): Holding => atSeat(traded.value.seats, other)
  const holders = seatsStillIn(state).filter(
    (other) => other !== seat && sunk.some((colour) => holdingOf(other).shares[colour] > 0),
  )
  const asked = playsLastCard(state, seat)
    ? []
    : holders.filter((other) => holdingOf(other).cash >= KEEP_PRICE)
  const { position, effects } = holders
    .filter((other) => !asked.includes(other))
    .reduce<Kept>((current, other) => unwrap(keepShares(current, other, sunk, {})), {
      ...kept.value,
      position: traded.value,
    })
  const tidy = {
    ...move,
    before: withoutZeros(move.before),
    keep: withoutZeros(move.keep),
    after: withoutZeros(move.after),
  }
  const cashAfterCard = atSeat(kept.value.position.seats, seat).cash
  return ok({
    turn: {
      type: 'turn',
      round: state.round,
      seat,
      move: tidy,
      afterTrade,
      shifts,
      effects: [...effects],
      cashAfterCard,
      position,
    },
    asked,
  })
}

export const WRONG_ANSWER = {
  question: refuse('bad-notation', 'broker.refusal.answer-first'),
  turn: refuse('bad-notation', 'broker.refusal.no-question'),
}

export function apply(state: State, seat: Seat, move: Move): Outcome<Progress> {
  if (state.question)
    return 'card' in move ? WRONG_ANSWER.question : answer(state, state.question, seat, move.keep)
  if (!('card' in move)) return WRONG_ANSWER.turn
  const resolved = resolveTurn(state, seat, move)
  if (!resolved.ok) return resolved
  const { turn, asked } = resolved.value
  const next = afterTurn(state, turn)
  const question = { colours: sunkBy(turn.shifts), waiting: asked, answers: [] }
  return ok({
    state: asked.length > 0 ? { ...next, question } : passTurn(next, seat),
    consequences: [turn],
  })
}

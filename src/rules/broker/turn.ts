/** One turn: trade, play a card, keep or give up one's own sunk shares, and trade again. */

import { type Outcome, ok, refuse, unwrap } from '../../support/outcome.js'
import { sumOf } from '../numbers.js'
import { atSeat, type Seat } from '../seat.js'
import { changesOf } from '../stocks/card.js'
import { COLOURS, type Colour } from '../stocks/colour.js'
import { takeChosenCard } from '../stocks/hands.js'
import { CEILING, FLOOR, pricesAfter, shiftOf, withoutZeros } from '../stocks/market.js'
import type { Effect, Holding, Shift } from '../stocks/model.js'
import { afterTurn } from '../stocks/table.js'
import { CARD_SETUP, KEEP_PRICE } from './constants.js'
import { answer, type Kept, keepShares } from './keep-shares.js'
import type { Move, Turn, TurnMove } from './model.js'
import { type Progress, passTurn, playsLastCard, type State, seatsInPlay } from './state.js'
import { firstBans, secondBans, tradeWithBank } from './trade.js'

export const sunkBy = (shifts: readonly Shift[]): Colour[] =>
  COLOURS.filter((colour) =>
    shifts.some((shift) => shift.colour === colour && shift.target < FLOOR),
  )

/** Every holder is paid the part of a rise that goes past the ceiling. */
function dividendsOf({ shares }: Holding, seat: Seat, shifts: readonly Shift[]): Effect[] {
  const paying = shifts.filter(({ colour, target }) => target > CEILING && shares[colour] > 0)
  return paying.map(({ colour, target }) => {
    const perShare = target - CEILING
    return { kind: 'dividend', seat, colour, perShare, sum: perShare * shares[colour] }
  })
}

/** A turn up to its dividends. */
export function playCard(
  state: State,
  seat: Seat,
  move: Pick<TurnMove, 'before' | 'card' | 'choose'>,
): Outcome<Kept & { afterTrade: Holding; shifts: Shift[] }> {
  const card = takeChosenCard(CARD_SETUP, state, seat, move.card, move.choose)
  if (!card.ok) return card
  const traded = tradeWithBank(state.position, seat, move.before, firstBans(state, seat), 'before')
  if (!traded.ok) return traded
  const { prices, seats } = traded.value
  const shifts = changesOf(card.value, move.choose).map((change) => shiftOf(prices, change))
  const effects: Effect[] = []
  const paid = seats.map((holding, index) => {
    const dividends = dividendsOf(holding, index + 1, shifts)
    effects.push(...dividends)
    return { shares: holding.shares, cash: holding.cash + sumOf(dividends, ({ sum }) => sum) }
  })
  return ok({
    position: { prices: pricesAfter(prices, shifts), seats: paid },
    effects,
    shifts,
    afterTrade: atSeat(seats, seat),
  })
}

/**
 * Other holders of sunk stocks are asked what they keep. Those who cannot keep any lose them now.
 */
function askHolders(
  state: State,
  mover: Seat,
  sunk: readonly Colour[],
  before: Kept,
): Kept & { asked: Seat[] } {
  const asked: Seat[] = []
  let kept = before
  for (const seat of seatsInPlay(state)) {
    const { shares, cash } = atSeat(before.position.seats, seat)
    const isHolder = seat !== mover && sunk.some((colour) => shares[colour] > 0)
    if (!isHolder) continue
    const hasChoice = cash >= KEEP_PRICE && !playsLastCard(state, mover)
    if (hasChoice) asked.push(seat)
    else kept = unwrap(keepShares(kept, seat, sunk, {}))
  }
  return { ...kept, asked }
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
  const bans = secondBans(state, seat, move.before, shifts)
  const traded = tradeWithBank(kept.value.position, seat, move.after, bans, 'after')
  if (!traded.ok) return traded

  const afterTrades = { ...kept.value, position: traded.value }
  const { position, effects, asked } = askHolders(state, seat, sunk, afterTrades)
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

export const ANSWER_FIRST = refuse('bad-notation', 'broker.refusal.answer-first')
export const NO_QUESTION = refuse('bad-notation', 'broker.refusal.no-question')

export function apply(state: State, seat: Seat, move: Move): Outcome<Progress> {
  if (state.question) {
    return 'card' in move ? ANSWER_FIRST : answer(state, state.question, seat, move.keep)
  }
  if (!('card' in move)) return NO_QUESTION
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

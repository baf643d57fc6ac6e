/** One turn: trade, play a card, trade again. */

import { type Outcome, ok, refuse } from '../../support/outcome.js'
import { atSeat, type Seat } from '../seat.js'
import { changesOf } from '../stocks/card.js'
import { type ByColour, byColour } from '../stocks/colour.js'
import { takeChosenCard } from '../stocks/hands.js'
import {
  boughtIn,
  isEmptyTrade,
  makeTrade,
  NO_LOCK,
  withHolding,
  withoutZeros,
} from '../stocks/market.js'
import type { Trade } from '../stocks/model.js'
import { afterTurn } from '../stocks/table.js'
import type { Consolidation } from './consolidation.js'
import { consolidate } from './consolidation.js'
import type { Move, Order, Turn } from './model.js'
import { type Settlement, settleCard } from './settlement.js'
import { cardSetupOf, isLastRound, type Progress, passTurn, type State } from './state.js'

const NO_ORDERS = refuse('bad-notation', 'aktsioner.refusal.no-orders')
const NO_TRADING = refuse('no-trading-in-last-round', 'aktsioner.refusal.no-trading-in-last-round')

const ordersWith = ({ orders }: State, seat: Seat, order: Order | undefined): readonly Order[] =>
  order ? orders.with(seat - 1, order) : orders

interface PlayedCard extends Settlement, Pick<Turn, 'afterTrade' | 'consolidated'> {
  /** The shares bought before the card, which may not be sold after it. */
  readonly lock: ByColour
}

function lockAfter(trade: Trade, { consolidated }: Consolidation): ByColour {
  const bought = boughtIn(trade)
  return byColour((colour) => {
    const factor = consolidated.find((each) => each.colour === colour)?.factor ?? 1
    return Math.floor(bought[colour] / factor)
  })
}

/**
 * A turn up to its second trade. A typed second trade can be read only in the position it gives.
 */
export function playCard(state: State, seat: Seat, move: Omit<Move, 'after'>): Outcome<PlayedCard> {
  const { position, options } = state
  const card = takeChosenCard(cardSetupOf(options), state, seat, move.card, move.choose)
  if (!card.ok) return card
  if (move.order && !options.avoidZeroing) return NO_ORDERS
  if (isLastRound(state) && !isEmptyTrade(move.before)) return NO_TRADING
  const holding = atSeat(position.seats, seat)
  const traded = makeTrade(holding, position.prices, move.before, NO_LOCK, 'before')
  if (!traded.ok) return traded

  const changes = changesOf(card.value, move.choose)
  const beforeCard = withHolding(position, seat, traded.value)
  const orders = ordersWith(state, seat, move.order)
  const merged = consolidate(beforeCard, options.avoidZeroing ? changes : [], orders)
  const isCompensated = options.lastMoveCompensation || !isLastRound(state)
  const settled = settleCard(merged.position, seat, changes, isCompensated)
  return ok({
    ...settled,
    ...(merged.consolidated.length > 0 && { consolidated: merged.consolidated }),
    effects: [...merged.effects, ...settled.effects],
    afterTrade: traded.value,
    lock: lockAfter(move.before, merged),
  })
}

export function resolveTurn(state: State, seat: Seat, move: Move): Outcome<Turn> {
  const played = playCard(state, seat, move)
  if (!played.ok) return played
  if (isLastRound(state) && !isEmptyTrade(move.after)) return NO_TRADING
  const { position, lock, ...card } = played.value
  const afterCard = atSeat(position.seats, seat)
  const traded = makeTrade(afterCard, position.prices, move.after, lock, 'after')
  if (!traded.ok) return traded
  return ok({
    type: 'turn',
    round: state.round,
    seat,
    move: { ...move, before: withoutZeros(move.before), after: withoutZeros(move.after) },
    ...card,
    cashAfterCard: afterCard.cash,
    position: withHolding(position, seat, traded.value),
  })
}

export function playTurn(state: State, seat: Seat, move: Move): Outcome<Progress> {
  const turn = resolveTurn(state, seat, move)
  if (!turn.ok) return turn
  const next = { ...afterTurn(state, turn.value), orders: ordersWith(state, seat, move.order) }
  return ok(passTurn({ state: next, consequences: [turn.value] }, seat))
}

/** One turn: trade, play a card, trade again. */
import { type Outcome, ok, type Refused, refuse } from '../outcome.js'
import { atSeat, type Seat } from '../seat.js'
import {
  type Card,
  changesOf,
  choicesFor,
  countOfSize,
  findCard,
  fitsCard,
  printChange,
  spell,
  twinOf,
} from './card.js'
import type { Colour } from './colour.js'
import {
  boughtIn,
  isEmptyTrade,
  makeTrade,
  NO_LOCK,
  type Settlement,
  settleCard,
  tidyTrade,
  withHolding,
} from './market.js'
import { FORMATS, type Holding, type Move, type TurnEvent } from './model.js'
import { isLastRound, type Progress, passTurn, type State } from './state.js'

const NO_TRADING = refuse('no-trading-in-last-round', 'aktsioner.refusal.no-trading-in-last-round')

/** The card, if this seat can hold it. `other` is where its free figure goes, to spot a card written back to front. */
export function takeCard(state: State, seat: Seat, name: string, other?: Colour): Outcome<Card> {
  const card = findCard(name)
  if (!card && /[а-я]/i.test(name)) return refuse('card-not-in-hand', 'aktsioner.refusal.latin-card', { text: name })
  if (!card) return refuse('card-not-in-hand', 'aktsioner.refusal.no-such-card', { card: spell(name) })
  const hand = atSeat(state.hands, seat)
  if (!hand) return barToUnknownCard(state, seat, card) ?? ok(card)
  if (hand.includes(name)) return ok(card)
  const twin = twinOf(card, other)
  return twin && hand.includes(twin.name)
    ? refuse('card-not-in-hand', 'aktsioner.refusal.twin-in-hand', {
        card: spell(name),
        twin: spell(twin.name),
        play: spell(twin.name, name),
      })
    : refuse('card-not-in-hand', 'aktsioner.refusal.card-not-in-hand', { card: spell(name), hand: spell(...hand) })
}

/** A hand that nobody wrote down must still fit the format and the deck. */
function barToUnknownCard(state: State, seat: Seat, { name, size, copies }: Card): Refused | null {
  const dealt = FORMATS[state.options.format][size]
  if (countOfSize(atSeat(state.played, seat), size) >= dealt) {
    return refuse('card-not-in-hand', 'aktsioner.refusal.size-used-up', { card: spell(name), size, dealt })
  }
  const elsewhere = [...state.played, ...state.hands].flat().filter((other) => other === name).length
  return elsewhere >= copies
    ? refuse('card-not-in-hand', 'aktsioner.refusal.copies-used-up', { card: spell(name), copies })
    : null
}

export function refuseChoice(card: Card): Refused {
  const sentence = card.free.length > 1 ? 'choose-three' : 'choose-one'
  return refuse('bad-choice', `aktsioner.refusal.${sentence}`, {
    card: spell(card.name),
    figure: card.free.join(', '),
    example: spell(...changesOf(card, choicesFor(card)[0] ?? []).map((change) => printChange(change))),
  })
}

/** A turn up to its second trade, which a typed move can only be read against. */
export function playCard(
  state: State,
  seat: Seat,
  move: Omit<Move, 'after'>,
): Outcome<Settlement & { afterTrade: Holding }> {
  const { position, options } = state
  const card = takeCard(state, seat, move.card, move.choose[0])
  if (!card.ok) return card
  if (!fitsCard(card.value, move.choose)) return refuseChoice(card.value)
  if (isLastRound(state) && !isEmptyTrade(move.before)) return NO_TRADING
  const traded = makeTrade(atSeat(position.seats, seat), position.prices, move.before, NO_LOCK, 'before')
  if (!traded.ok) return traded
  const compensated = options.lastMoveCompensation || !isLastRound(state)
  const changes = changesOf(card.value, move.choose)
  return ok({
    ...settleCard(withHolding(position, seat, traded.value), seat, changes, compensated),
    afterTrade: traded.value,
  })
}

export function resolveTurn(state: State, seat: Seat, move: Move): Outcome<TurnEvent> {
  const played = playCard(state, seat, move)
  if (!played.ok) return played
  if (isLastRound(state) && !isEmptyTrade(move.after)) return NO_TRADING
  const { position, shifts, effects, afterTrade } = played.value
  const afterCard = atSeat(position.seats, seat)
  const traded = makeTrade(afterCard, position.prices, move.after, boughtIn(move.before), 'after')
  if (!traded.ok) return traded
  return ok({
    type: 'turn',
    round: state.round,
    seat,
    move: { before: tidyTrade(move.before), card: move.card, choose: move.choose, after: tidyTrade(move.after) },
    afterTrade,
    shifts,
    effects,
    cashAfterCard: afterCard.cash,
    position: withHolding(position, seat, traded.value),
  })
}

export function playTurn(state: State, seat: Seat, move: Move): Outcome<Progress> {
  const turn = resolveTurn(state, seat, move)
  if (!turn.ok) return turn
  const hand = atSeat(state.hands, seat)
  const next: State = {
    ...state,
    position: turn.value.position,
    hands: state.hands.with(seat - 1, hand ? hand.toSpliced(hand.indexOf(move.card), 1) : null),
    played: state.played.with(seat - 1, [...atSeat(state.played, seat), move.card]),
  }
  return ok(passTurn({ state: next, events: [turn.value] }, seat))
}

import { type Outcome, ok } from '../../support/outcome.js'
import { OPTIONS_KEY, readOptionWords, refuseSeatCount } from '../header-fields.js'
import type { Preview, Ruleset } from '../ruleset.js'
import { checkLine, isMet } from '../stocks/conditions.js'
import {
  dealHands,
  HAND_KEY,
  mergeHands,
  readHands,
  recordedHands,
  writeHands,
} from '../stocks/hands.js'
import { moveFinder } from '../stocks/letters.js'
import { endingAt, openingTable, standingsAt } from '../stocks/table.js'
import { keepShares, withdraw } from './keep-shares.js'
import {
  CARD_SETUP,
  consequenceSchema,
  type Move,
  moveSchema,
  optionsSchema,
  SEATS,
  type View,
  viewSchema,
} from './model.js'
import { BARE_ANSWER, checkWhole, KEEP_WORD, parseMove, printMove, readTurn } from './notation.js'
import { type Broker, startingPosition, stateFromView, viewOf } from './state.js'
import { apply } from './turn.js'

function preview(view: View, move: Move): Outcome<Preview<Broker>> {
  const state = stateFromView(view)
  const { question, round } = view
  if (!question || 'card' in move) {
    const next = apply(state, state.mover, move)
    return next.ok
      ? ok({ view: viewOf(next.value.state, view.you), consequences: next.value.consequences })
      : next
  }
  // The reader's own answer alone: the others' are sealed.
  const kept = keepShares(
    { position: state.position, effects: [] },
    state.mover,
    question.colours,
    move.keep,
  )
  if (!kept.ok) return kept
  const { position, effects } = kept.value
  const after = {
    ...viewOf({ ...state, position }, view.you),
    question: { ...question, seats: question.seats.filter((seat) => seat !== view.you) },
  }
  return ok({
    view: after,
    consequences: [
      { type: 'settled', round, seat: question.mover, effects: [...effects], position },
    ],
  })
}

export const broker: Ruleset<Broker> = {
  id: 'broker',
  version: 1,
  names: ['broker', 'брокер'],
  schemas: {
    options: optionsSchema,
    move: moveSchema,
    view: viewSchema,
    consequence: consequenceSchema,
  },
  presets: [{}],

  seatRange: () => SEATS,
  deal: (_, seatCount, chance) => dealHands(CARD_SETUP, seatCount, chance),
  setup: ({ seatCount, deal }) => ({
    ...openingTable(startingPosition(seatCount), deal),
    question: null,
  }),

  awaiting: ({ question, mover }) => question?.waiting ?? (mover === null ? [] : [mover]),
  round: ({ round }) => round,
  apply,
  withdraw,
  standings: standingsAt,
  ending: endingAt,

  view: viewOf,
  recordedDeal: recordedHands,

  parseMove,
  printMove,
  preview,

  letters: { ...moveFinder(KEEP_WORD, BARE_ANSWER), checkWhole },
  conditions: {
    check: (view, line) => checkLine(CARD_SETUP.deck, line, (text) => readTurn(view, text)),
    isMet: (condition, move) => 'card' in move && isMet(CARD_SETUP.deck, condition, move),
  },
  header: {
    keys: { ...OPTIONS_KEY, ...HAND_KEY },
    write: ({ deal }) => writeHands(deal),
    read(fields, seatCount) {
      const words = readOptionWords(fields, [])
      const deal = words.ok
        ? (refuseSeatCount(seatCount, SEATS) ?? readHands(CARD_SETUP, fields, seatCount))
        : words
      return deal.ok ? ok({ options: {}, seatCount, deal: deal.value }) : deal
    },
    merge: mergeHands,
  },
}

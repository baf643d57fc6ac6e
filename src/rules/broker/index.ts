import { type Outcome, ok } from '../../support/outcome.js'
import { OPTIONS_KEY, readOptionWords, refuseSeatCount } from '../header-fields.js'
import type { Preview, Ruleset } from '../ruleset.js'
import { checkLine, isMet } from '../stocks/conditions.js'
import { HAND_KEY, mergeHands, readHands, writeHands } from '../stocks/hand-lines.js'
import { dealHands, recordedHands } from '../stocks/hands.js'
import { LEXICON } from '../stocks/plain/lexicon.js'
import { endingAt, openingTable, standingsAt } from '../stocks/table.js'
import { keepShares, unsettled, withdraw } from './keep-shares.js'
import type { Keep } from './model.js'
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
import { checkWhole, parseMove, printMove, readTurn } from './notation.js'
import { interpret } from './plain-words.js'
import { type Broker, startingPosition, stateFromView, viewOf } from './state.js'
import { apply } from './turn.js'

/** Shows the reader's own answer alone, since the others' are sealed. */
function previewAnswer(
  view: View,
  question: NonNullable<View['question']>,
  keep: Keep,
): Outcome<Preview<Broker>> {
  const state = stateFromView(view)
  const kept = keepShares(unsettled(state.position), state.mover, question.colours, keep)
  if (!kept.ok) return kept
  const { position, effects } = kept.value
  const seats = question.seats.filter((seat) => seat !== view.you)
  const after = viewOf({ ...state, position }, view.you)
  return ok({
    view: { ...after, question: { ...question, seats } },
    consequences: [
      { type: 'settled', round: view.round, seat: question.mover, effects: [...effects], position },
    ],
  })
}

function preview(view: View, move: Move): Outcome<Preview<Broker>> {
  if (view.question && !('card' in move)) return previewAnswer(view, view.question, move.keep)
  const before = stateFromView(view)
  const played = apply(before, before.mover, move)
  if (!played.ok) return played
  const { state, consequences } = played.value
  return ok({ view: viewOf(state, view.you), consequences })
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

  plainWords: {
    lexicon: LEXICON,
    interpret: (view, tokens) =>
      interpret(view, tokens, (text) => {
        const move = parseMove(view, text)
        return move.ok ? preview(view, move.value) : move
      }),
  },
  conditions: {
    check: (view, line) => checkLine(CARD_SETUP.deck, line, (text) => readTurn(view, text)),
    checkWhole,
    isMet: (condition, move) => 'card' in move && isMet(CARD_SETUP.deck, condition, move),
  },
  header: {
    keys: { ...OPTIONS_KEY, ...HAND_KEY },
    write: ({ deal }) => writeHands(deal),
    read(fields, seatCount) {
      const words = readOptionWords(fields, [])
      if (!words.ok) return words
      const deal = refuseSeatCount(seatCount, SEATS) ?? readHands(CARD_SETUP, fields, seatCount)
      return deal.ok ? ok({ options: {}, seatCount, deal: deal.value }) : deal
    },
    merge: mergeHands,
  },
}

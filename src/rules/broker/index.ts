import { ok } from '../../support/outcome.js'
import { OPTIONS_KEY, readOptionWords, refuseSeatCount } from '../header-fields.js'
import type { Ruleset } from '../ruleset.js'
import { checkLine, isMet } from '../stocks/conditions.js'
import { dealHands, recordedHands } from '../stocks/deal.js'
import { HAND_KEY, mergeHands, readHands, writeHands } from '../stocks/hand-lines.js'
import { LEXICON } from '../stocks/plain/lexicon.js'
import { endingAt, openingTable, standingsAt } from '../stocks/table.js'
import { CARD_SETUP, SEATS } from './constants.js'
import { withdraw } from './keep-shares.js'
import { consequenceSchema, moveSchema, optionsSchema, viewSchema } from './model.js'
import { brokerMoves, preview } from './moves.js'
import { checkWhole, parseMove, readTurn } from './notation.js'
import { interpret } from './plain-words.js'
import { type Broker, startingPosition, viewOf } from './state.js'
import { apply } from './turn.js'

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

  ...brokerMoves,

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

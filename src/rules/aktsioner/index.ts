import type { Ruleset } from '../ruleset.js'
import { checkLine, isMet } from '../stocks/conditions.js'
import { dealHands, recordedHands } from '../stocks/deal.js'
import { mergeHands } from '../stocks/hand-lines.js'
import { LEXICON } from '../stocks/plain/lexicon.js'
import { turnsMeant } from '../stocks/plain/turn.js'
import { endingAt, standingsAt } from '../stocks/table.js'
import { DECK } from './deck.js'
import { HEADER_KEYS, readHeader, seatRange, writeHeader } from './header.js'
import { consequenceSchema, moveSchema, optionsSchema, viewSchema } from './model.js'
import { aktsionerMoves, preview } from './moves.js'
import { checkWhole, parseMove, readOwnMove } from './notation.js'
import { positions } from './position/index.js'
import {
  type Aktsioner,
  cardSetupOf,
  isLastRound,
  openingState,
  viewOf,
  withdraw,
} from './state.js'
import { playTurn } from './turn.js'

export const aktsioner: Ruleset<Aktsioner> = {
  id: 'aktsioner',
  version: 1,
  names: ['aktsioner', 'акционер'],
  schemas: {
    options: optionsSchema,
    move: moveSchema,
    view: viewSchema,
    consequence: consequenceSchema,
  },
  presets: ['4x6', '3x5', '5x7'].map((format) => optionsSchema.parse({ format })),

  seatRange,
  deal: (options, seatCount, chance) => dealHands(cardSetupOf(options), seatCount, chance),
  setup: openingState,

  awaiting: ({ mover }) => (mover === null ? [] : [mover]),
  round: ({ round }) => round,
  apply: playTurn,
  withdraw,
  standings: standingsAt,
  ending: endingAt,

  view: viewOf,
  recordedDeal: recordedHands,

  ...aktsionerMoves,

  plainWords: {
    lexicon: LEXICON,
    interpret: (view, tokens) =>
      turnsMeant(view, tokens, {
        deck: DECK,
        hasTrades: !isLastRound(view),
        takesOrders: view.options.avoidZeroing,
        preview(text) {
          const move = parseMove(view, text)
          return move.ok ? preview(view, move.value) : move
        },
      }),
  },
  conditions: {
    check: (view, line) => checkLine(DECK, line, (text) => readOwnMove(view, text)),
    checkWhole,
    isMet: (condition, move) => isMet(DECK, condition, move),
  },
  positions,
  header: { keys: HEADER_KEYS, write: writeHeader, read: readHeader, merge: mergeHands },
}

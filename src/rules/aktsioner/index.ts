import type { Outcome } from '../../support/outcome.js'
import { ok } from '../../support/outcome.js'
import type { Preview, Ruleset } from '../ruleset.js'
import { checkLine, isMet } from '../stocks/conditions.js'
import { mergeHands } from '../stocks/hand-lines.js'
import { dealHands, recordedHands } from '../stocks/hands.js'
import { LEXICON } from '../stocks/plain/lexicon.js'
import { turnsMeant } from '../stocks/plain/turn.js'
import { endingAt, standingsAt } from '../stocks/table.js'
import { DECK } from './deck.js'
import { HEADER_KEYS, readHeader, seatRange, writeHeader } from './header.js'
import type { Move, View } from './model.js'
import { consequenceSchema, moveSchema, optionsSchema, viewSchema } from './model.js'
import { checkWhole, parseMove, printMove, readOwnMove } from './notation.js'
import {
  type Aktsioner,
  cardSetupOf,
  isLastRound,
  openingState,
  stateFromView,
  viewOf,
  withdraw,
} from './state.js'
import { playTurn } from './turn.js'

function preview(view: View, move: Move): Outcome<Preview<Aktsioner>> {
  const before = stateFromView(view)
  const played = playTurn(before, before.mover, move)
  if (!played.ok) return played
  const { state, consequences } = played.value
  return ok({ view: viewOf(state, view.you), consequences })
}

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

  parseMove,
  printMove,
  preview,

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
  header: { keys: HEADER_KEYS, write: writeHeader, read: readHeader, merge: mergeHands },
}

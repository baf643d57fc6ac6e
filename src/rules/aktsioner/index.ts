import { ok } from '../outcome.js'
import type { Ruleset } from '../ruleset.js'
import { checkLine, isMet } from './conditions.js'
import { dealHands, dealsAgree, visibleDeal } from './deal.js'
import { HEADER_KEYS, readHeader, writeHeader } from './header.js'
import { checkWhole, findMoves, isNotation } from './letters.js'
import { eventSchema, FORMATS, MIN_SEATS, moveSchema, optionsSchema, viewSchema } from './model.js'
import { parseMove, printMove } from './notation.js'
import { type Aktsioner, endingOf, openingState, standingsIn, stateBehind, viewOf, withdraw } from './state.js'
import { playTurn } from './turn.js'

export const aktsioner: Ruleset<Aktsioner> = {
  id: 'aktsioner',
  version: 1,
  names: ['aktsioner', 'акционер'],
  schemas: { options: optionsSchema, move: moveSchema, view: viewSchema, event: eventSchema },

  seatRange: ({ format }) => ({ min: MIN_SEATS, max: FORMATS[format].maxSeats }),
  deal: dealHands,
  setup: openingState,

  awaiting: ({ mover }) => (mover === null ? [] : [mover]),
  round: ({ round }) => round,
  apply: playTurn,
  withdraw,
  standings: standingsIn,
  ending: endingOf,

  view: viewOf,
  visibleDeal,

  parseMove,
  printMove,
  preview(view, move) {
    const state = stateBehind(view)
    const next = playTurn(state, state.mover, move)
    return next.ok ? ok({ view: viewOf(next.value.state, view.you), events: next.value.events }) : next
  },

  letters: { isNotation, findMoves, checkWhole },
  conditions: { check: checkLine, isMet },
  header: { keys: HEADER_KEYS, write: writeHeader, read: readHeader, agrees: dealsAgree },
}

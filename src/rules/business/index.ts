import { refuse } from '../../support/outcome.js'
import type { Ruleset } from '../ruleset.js'
import { reasonOfEnd, standingsOf } from '../seats-out.js'
import { SEATS } from './constants.js'
import { deckOption } from './deck-text.js'
import { dealMonths, mergeDeals, recordOf } from './draws.js'
import { HEADER_KEYS, readHeader, writeHeader } from './header.js'
import { consequenceSchema, moveSchema, optionsSchema, viewSchema } from './model.js'
import { answer, openingState, withdraw } from './month.js'
import { businessMoves } from './moves.js'
import { plainWords } from './plain/index.js'
import { type Business, viewOf } from './state.js'

export const business: Ruleset<Business> = {
  id: 'business',
  version: 1,
  names: ['business', 'бизнес'],
  schemas: {
    options: optionsSchema,
    move: moveSchema,
    view: viewSchema,
    consequence: consequenceSchema,
  },
  presets: [optionsSchema.parse({})],
  textOptions: { deck: deckOption },

  seatRange: () => SEATS,
  deal: dealMonths,
  setup: openingState,

  awaiting: ({ waiting }) => waiting,
  round: ({ month }) => month,
  apply: answer,
  withdraw,
  standings({ seats, exits }) {
    const scores = seats.map(({ cash }) => cash)
    return standingsOf(scores, exits)
  },
  ending: ({ phase, exits, seats }) => (phase === 'over' ? reasonOfEnd(exits, seats.length) : null),

  view: viewOf,
  recordedDeal: (_, reader, { luck }) => recordOf(luck, reader),

  ...businessMoves,

  plainWords,
  conditions: null,
  header: {
    keys: HEADER_KEYS,
    write: writeHeader,
    read: readHeader,
    merge: mergeDeals,
    fault: ({ luck }) =>
      luck.fault ? refuse('bad-deal', 'business.header.fault', { line: luck.fault }) : null,
  },
}

import { ok } from '../../support/outcome.js'
import {
  badField,
  OPTIONS_KEY,
  optionsField,
  readOptionWords,
  refuseSeatCount,
} from '../header-fields.js'
import type { Ruleset } from '../ruleset.js'
import { reasonOfEnd, standingsOf } from '../seats-out.js'
import { SEATS } from './constants.js'
import { payoutOf } from './corporation.js'
import {
  type BreakingBlack,
  consequenceSchema,
  moveSchema,
  optionsSchema,
  viewSchema,
} from './model.js'
import { breakingBlackMoves } from './moves.js'
import { plainWords } from './plain/index.js'
import { openingState, playTurn, resume, withdraw } from './turn.js'

const DEFAULTS = optionsSchema.parse({})
const MAX_ROUNDS = 'max-rounds-'

export const breakingBlack: Ruleset<BreakingBlack> = {
  id: 'breaking-black',
  version: 1,
  names: ['breaking-black', 'breaking black'],
  schemas: {
    options: optionsSchema,
    move: moveSchema,
    view: viewSchema,
    consequence: consequenceSchema,
  },
  presets: [DEFAULTS],

  seatRange: () => SEATS,
  deal: () => ({}),
  setup: openingState,

  awaiting: ({ mover }) => (mover === null ? [] : [mover]),
  round: ({ round }) => round,
  apply: playTurn,
  withdraw,
  resume,
  standings: ({ market, exits }) => standingsOf(payoutOf(market), exits),
  ending: ({ phase, exits, market }) =>
    phase === 'over' ? reasonOfEnd(exits, market.cash.length) : null,

  view: (state, you) => ({ ...state, you }),
  recordedDeal: (deal) => deal,

  ...breakingBlackMoves,

  plainWords,
  conditions: null,
  header: {
    keys: OPTIONS_KEY,
    write: ({ options }) =>
      optionsField([options.maxRounds !== DEFAULTS.maxRounds && MAX_ROUNDS + options.maxRounds]),
    read(fields, seatCount) {
      const words = refuseSeatCount(seatCount, SEATS) ?? readOptionWords(fields, [`${MAX_ROUNDS}N`])
      if (!words.ok) return words
      const [word] = words.value
      const maxRounds = word ? Number(word.slice(MAX_ROUNDS.length)) : DEFAULTS.maxRounds
      const options = optionsSchema.safeParse({ maxRounds }).data
      if (!options) return badField({ key: 'Options' }, 'breaking-black.refusal.max-rounds')
      return ok({ options, seatCount, deal: {} })
    },
    merge: (known) => known,
  },
}

/** Breaking Black's public shapes. Money is in thousands, and nothing is hidden. */

import { z } from 'zod'
import { OUT_REASONS } from '../seats-out.js'
import { LARGEST_FIGURE, MOST_ACTIONS, TIERS } from './constants.js'

export const optionsSchema = z
  .strictObject({
    maxRounds: z
      .int()
      .min(1)
      .max(99)
      .default(40)
      .describe('Rounds of corporate turns after which the game ends anyway.'),
  })
  .meta({ id: 'BreakingBlackOptions' })
export type Options = z.infer<typeof optionsSchema>

const tier = z.int().min(1).max(TIERS)
const count = z.int().min(1).max(LARGEST_FIGURE)
const name = z.string().regex(/^[A-Z]{1,4}$/)

const actionSchema = z.discriminatedUnion('do', [
  z.strictObject({ do: z.enum(['build', 'refine']), tier, count }),
  z.strictObject({
    do: z.literal('buy'),
    tier,
    count,
    from: name
      .optional()
      .describe("Left out for the bank's crude, or the corporation's own goods."),
  }),
  z.strictObject({ do: z.literal('price'), tier, price: count.nullable() }),
  z.strictObject({ do: z.enum(['invest', 'sell']), corporation: name, count }),
  z.strictObject({
    do: z.literal('found'),
    count: count.describe('The shares taken, from 5 to 10.'),
  }),
])
export type Action = z.infer<typeof actionSchema>
export type CorporateAction = Extract<Action, { tier: number }>
export type ShareAction = Exclude<Action, CorporateAction>

export const moveSchema = z
  .strictObject({
    actions: z.array(actionSchema).max(MOST_ACTIONS),
    passUntil: z.int().optional().describe('Do not ask me as a manager before this round.'),
  })
  .meta({ id: 'BreakingBlackMove' })
export type Move = z.infer<typeof moveSchema>

const tierSchema = z.object({
  factories: z.int(),
  raw: z.int(),
  refined: z.int(),
  price: z.int().nullable(),
})
export type Tier = z.infer<typeof tierSchema>

const corporationSchema = z.object({
  name: z.string(),
  runner: z.int().describe('The seat that runs it.'),
  shares: z.array(z.int()).describe('By seat.'),
  cash: z.int(),
  tiers: z.array(tierSchema).describe('From tier 1.'),
})
export type Corporation = z.infer<typeof corporationSchema>

const marketSchema = z.object({
  cash: z.array(z.int()).describe('By seat.'),
  corporations: z.array(corporationSchema).describe('Those that are open, in order of founding.'),
  founded: z.int().describe('How many there have been.'),
  reached: z.boolean().describe('A net worth has reached 100, so this turn is the last.'),
})
export type Market = z.infer<typeof marketSchema>

const stateSchema = z.object({
  options: optionsSchema,
  round: z.int().describe('0 for the opening turns.'),
  phase: z.enum(['opening', 'corporation', 'manager', 'over']),
  mover: z.int().nullable(),
  corporation: z.string().nullable().describe('Whose turn it is.'),
  queue: z.array(z.string()).describe('The corporations yet to move in this round.'),
  managers: z.array(z.int()).describe('The managers yet to be asked in this turn.'),
  passUntil: z.array(z.int().nullable()).describe('Standing passes, by seat.'),
  exits: z.array(z.object({ seat: z.int(), why: z.enum(OUT_REASONS) })),
  market: marketSchema,
})
export type State = z.infer<typeof stateSchema>

export const viewSchema = stateSchema
  .extend({ you: z.int().nullable() })
  .meta({ id: 'BreakingBlackView' })
export type View = z.infer<typeof viewSchema>

const actionResultSchema = z.object({
  action: actionSchema,
  corporation: z.string(),
  sum: z.int().describe('The money paid or received.'),
  factoriesSold: z.int().optional(),
})
/** An action with what it came to. Published consequences list these under `deeds`. */
export type ActionResult = z.infer<typeof actionResultSchema>

const changeSchema = z.object({
  corporation: z.string(),
  runner: z.int().nullable().describe('Null when it has closed.'),
})
export type RunnerChange = z.infer<typeof changeSchema>

const common = { round: z.int(), seat: z.int(), market: marketSchema }
export const consequenceSchema = z
  .discriminatedUnion('type', [
    z.object({
      type: z.literal('turn'),
      ...common,
      corporation: z.string().nullable(),
      move: moveSchema,
      deeds: z.array(actionResultSchema),
      changes: z.array(changeSchema),
    }),
    z.object({
      type: z.literal('out'),
      ...common,
      why: z.enum(OUT_REASONS),
      changes: z.array(changeSchema),
    }),
    z.object({ type: z.literal('resume'), ...common }),
  ])
  .meta({ id: 'BreakingBlackEvent' })
export type Consequence = z.infer<typeof consequenceSchema>

export interface BreakingBlack {
  options: Options
  /** There is no chance in the game. */
  deal: Record<string, never>
  state: State
  move: Move
  view: View
  consequence: Consequence
}

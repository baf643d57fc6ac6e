/** The shapes that Aktsioner and Broker share. */
import { z } from 'zod'
import type { Seat } from '../seat.js'
import { OUT_REASONS, type SeatsOut } from '../seats-out.js'
import type { CardName } from './card.js'
import { type ByColour, COLOURS } from './colour.js'

export const colourSchema = z.enum(COLOURS)
export const perColour = z.object({ blue: z.int(), red: z.int(), yellow: z.int(), green: z.int() })
const trade = z.strictObject(perColour.shape).partial().default({})

export const playSchema = z.strictObject({
  before: trade.describe('Shares bought (+) and sold (−) before the card.'),
  card: z.string().max(16),
  choose: z
    .array(colourSchema)
    .max(4)
    .default([])
    .describe('Colours of the free figures, in their order on the card.'),
  after: trade.describe('Shares bought (+) and sold (−) after the card.'),
})
export type Play = z.infer<typeof playSchema>
export type Trade = Play['before']

const holdingSchema = z.object({ shares: perColour, cash: z.int() })
export type Holding = z.infer<typeof holdingSchema>

export const positionSchema = z.object({ prices: perColour, seats: z.array(holdingSchema) })
export type Position = z.infer<typeof positionSchema>

export const tableViewSchema = z.object({
  round: z.int(),
  rounds: z.int(),
  prices: perColour,
  seats: z.array(
    holdingSchema.extend({
      capital: z.int(),
      played: z.array(z.string()),
      out: z.enum(OUT_REASONS).nullable(),
    }),
  ),
  you: z.int().nullable(),
  hand: z
    .array(z.string())
    .nullable()
    .describe('The unplayed cards of the reader; null for an onlooker.'),
})
export type TableView = z.infer<typeof tableViewSchema>

const shiftSchema = z.object({
  colour: colourSchema,
  figure: z.string(),
  from: z.int(),
  target: z.int(),
  to: z.int(),
})
/** One price under a card. `target` is where the figure would take it if there were no limits. */
export type Shift = z.infer<typeof shiftSchema>

const payment = { seat: z.int(), colour: colourSchema, perShare: z.int(), sum: z.int() }
const paymentForShares = { ...payment, held: z.int(), kept: z.int() }
const effectSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['compensation', 'dividend']), ...payment }),
  z.object({ kind: z.enum(['buy-back', 'keep']), ...paymentForShares }),
  z
    .object({ kind: z.literal('consolidation'), ...paymentForShares, factor: z.int() })
    .describe('`sum` is negative for a top-up.'),
])
export type Effect = z.infer<typeof effectSchema>

export const turnSchema = z.object({
  type: z.literal('turn'),
  round: z.int(),
  seat: z.int(),
  move: playSchema,
  afterTrade: holdingSchema.describe('The mover after the first trade.'),
  shifts: z.array(shiftSchema),
  consolidated: z.array(z.object({ colour: colourSchema, factor: z.int() })).optional(),
  effects: z.array(effectSchema),
  cashAfterCard: z.int(),
  position: positionSchema,
})
export type TurnConsequence = z.infer<typeof turnSchema>

export const outSchema = z.object({
  type: z.literal('out'),
  round: z.int(),
  seat: z.int(),
  why: z.enum(OUT_REASONS),
  position: positionSchema,
})
export type OutConsequence = z.infer<typeof outSchema>

/** What players' answers to the turn of `seat` came to. */
export const settledSchema = z.object({
  type: z.literal('settled'),
  round: z.int(),
  seat: z.int(),
  effects: z.array(effectSchema),
  position: positionSchema,
})
export type SettledConsequence = z.infer<typeof settledSchema>

export type TableConsequence = TurnConsequence | OutConsequence | SettledConsequence

/** Where a game begins, if not at the first turn with the usual shares. */
export interface TableStart {
  readonly round: number
  readonly mover: Seat
  readonly position: Position
  /** By seat: a card for each turn that it has made. */
  readonly played: readonly (readonly CardName[])[]
  readonly exits: SeatsOut
}

export interface Deal {
  /** By seat: the cards held at the start; `null` where they are not known. */
  readonly hands: readonly (readonly CardName[] | null)[]
  readonly start?: TableStart
}

export type Prices = ByColour

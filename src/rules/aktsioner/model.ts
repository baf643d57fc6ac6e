/** The public shapes of Aktsioner. The API's schemas are these, so its answers can hold nothing else. */
import { z } from 'zod'
import type { CardName, Size } from './card.js'
import { type ByColour, COLOURS } from './colour.js'

export const FORMAT_NAMES = ['3x5', '4x6', '5x7'] as const
export type Format = (typeof FORMAT_NAMES)[number]

export const FORMATS: Readonly<Record<Format, Record<Size, number> & { rounds: number; maxSeats: number }>> = {
  '3x5': { big: 3, small: 5, rounds: 8, maxSeats: 6 },
  '4x6': { big: 4, small: 6, rounds: 10, maxSeats: 5 },
  '5x7': { big: 5, small: 7, rounds: 12, maxSeats: 4 },
}
export const MIN_SEATS = 2

export const optionsSchema = z
  .strictObject({
    format: z.enum(FORMAT_NAMES).default('4x6').describe('Big cards × small cards in a hand.'),
    lastMoveCompensation: z.boolean().default(true).describe('Whether compensation is paid in the last round too.'),
  })
  .meta({ id: 'AktsionerOptions' })
export type Options = z.infer<typeof optionsSchema>

const colour = z.enum(COLOURS)
const perColour = z.object({ blue: z.int(), red: z.int(), yellow: z.int(), green: z.int() })
const trade = z.strictObject(perColour.shape).partial().default({})

export const moveSchema = z
  .strictObject({
    before: trade.describe('Shares bought (+) and sold (−) before the card.'),
    card: z.string().max(16),
    choose: z.array(colour).max(4).describe('Colours of the free figures; for a hundred, of −10, −20 and −30.'),
    after: trade.describe('Shares bought (+) and sold (−) after the card.'),
  })
  .meta({ id: 'AktsionerMove' })
export type Move = z.infer<typeof moveSchema>
export type Trade = Move['before']

const holdingSchema = z.object({ shares: perColour, cash: z.int() })
export type Holding = z.infer<typeof holdingSchema>

const positionSchema = z.object({ prices: perColour, seats: z.array(holdingSchema) })
export type Position = z.infer<typeof positionSchema>

const exitSchema = z.enum(['bankrupt', 'resign', 'timeout'])
export type Exit = z.infer<typeof exitSchema>

export const viewSchema = z
  .object({
    options: optionsSchema,
    round: z.int(),
    rounds: z.int(),
    prices: perColour,
    seats: z.array(holdingSchema.extend({ capital: z.int(), played: z.array(z.string()), out: exitSchema.nullable() })),
    you: z.int().nullable(),
    hand: z.array(z.string()).nullable().describe('The unplayed cards of the reader; null for an onlooker.'),
  })
  .meta({ id: 'AktsionerView' })
export type View = z.infer<typeof viewSchema>

const shiftSchema = z.object({ colour, figure: z.string(), from: z.int(), target: z.int(), to: z.int() })
/** One price under a card. `target` is where the figure would take it if there were no limits. */
export type Shift = z.infer<typeof shiftSchema>

const payment = { seat: z.int(), colour, perShare: z.int(), sum: z.int() }
const effectSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['compensation', 'dividend']), ...payment }),
  z.object({ kind: z.literal('buy-back'), ...payment, held: z.int(), kept: z.int() }),
])
export type Effect = z.infer<typeof effectSchema>

const turnSchema = z.object({
  type: z.literal('turn'),
  round: z.int(),
  seat: z.int(),
  move: moveSchema,
  afterTrade: holdingSchema.describe('The mover after the first trade.'),
  shifts: z.array(shiftSchema),
  effects: z.array(effectSchema),
  cashAfterCard: z.int(),
  position: positionSchema,
})
export type TurnEvent = z.infer<typeof turnSchema>

const outSchema = z.object({
  type: z.literal('out'),
  round: z.int(),
  seat: z.int(),
  why: exitSchema,
  position: positionSchema,
})
export type OutEvent = z.infer<typeof outSchema>

export const eventSchema = z.discriminatedUnion('type', [turnSchema, outSchema]).meta({ id: 'AktsionerEvent' })
export type Event = z.infer<typeof eventSchema>

export interface Deal {
  /** By seat; `null` where the hand is not known. */
  readonly hands: readonly (readonly CardName[] | null)[]
}

export type Prices = ByColour

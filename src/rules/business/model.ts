/** Business's public shapes. Money is in thousands. */

import { z } from 'zod'
import type { PlainKey } from '../../support/sentence-types.js'
import { OUT_REASONS } from '../seats-out.js'
import { sizeOf, timesContained } from './bundle.js'
import { MONTHS, MOST_SHARES, SEATS, SETS_ON_A_CARD } from './constants.js'

/** Six full holdings and a month's lots. */
const SMALLEST_BAG = 84

const explainedBy = (sentence: PlainKey): { params: { sentence: string } } => ({
  params: { sentence },
})

const count = z.int().min(0).max(500)
const bundleSchema = z
  .strictObject({ red: count, blue: count, green: count, yellow: count, violet: count })
  .partial()

const setSchema = z.strictObject({
  shares: bundleSchema.refine(
    (shares) => sizeOf(shares) >= 1 && sizeOf(shares) <= MOST_SHARES,
    explainedBy('business.deck.set'),
  ),
  price: z.int().min(1).max(10_000),
})
const cardSchema = z.array(setSchema).length(SETS_ON_A_CARD)
export type Card = z.infer<typeof cardSchema>

export const deckSchema = z
  .strictObject({
    bag: bundleSchema.refine(
      (bag) => sizeOf(bag) >= SMALLEST_BAG,
      explainedBy('business.deck.bag'),
    ),
    cards: z.array(cardSchema).min(MONTHS).max(20),
  })
  .refine(
    ({ bag, cards }) => cards.flat().every(({ shares }) => timesContained(bag, shares) > 0),
    explainedBy('business.deck.colours'),
  )
export type Deck = z.infer<typeof deckSchema>

export const optionsSchema = z
  .strictObject({
    payouts: z
      .enum(['standard', 'designer'])
      .default('standard')
      .describe('Which months pay double or triple.'),
    deck: deckSchema.optional().describe("In place of the project's own bag and cards."),
  })
  .meta({ id: 'BusinessOptions' })
export type Options = z.infer<typeof optionsSchema>

const bidSchema = z.strictObject({
  bid: z.int(),
  lots: z.array(z.int()).max(SEATS.max).default([]).describe('In order of preference.'),
})
export type Bid = z.infer<typeof bidSchema>

const saleSchema = z.strictObject({
  sell: z.array(z.strictObject({ set: z.int(), times: z.int().min(1).max(100) })).max(20),
  drop: bundleSchema.default({}),
})
export type Sale = z.infer<typeof saleSchema>

export const moveSchema = z.union([bidSchema, saleSchema]).meta({ id: 'BusinessMove' })
export type Move = z.infer<typeof moveSchema>

export const viewSchema = z
  .object({
    options: optionsSchema,
    round: z.int().describe('The month, from 1.'),
    rounds: z.int(),
    phase: z.enum(['bid', 'sell', 'over']),
    cards: z
      .array(z.object({ month: z.int(), multiplier: z.int(), sets: cardSchema }))
      .describe("This month's and the next two."),
    lots: z.array(bundleSchema),
    bag: bundleSchema,
    seats: z.array(
      z.object({
        shares: bundleSchema,
        cash: z.int().nullable().describe("Null for another's, until the end."),
        out: z.enum(OUT_REASONS).nullable(),
      }),
    ),
    you: z.int().nullable(),
    answer: moveSchema.nullable().describe('Your own sealed answer.'),
  })
  .meta({ id: 'BusinessView' })
export type View = z.infer<typeof viewSchema>

const own = { month: z.int(), seat: z.int() }
const wonSchema = z.object({
  seat: z.int(),
  bid: z.int(),
  rolls: z.array(z.int()),
  lot: z.int(),
  shares: bundleSchema,
  holding: bundleSchema,
})
const soldSchema = z.object({
  seat: z.int(),
  sale: saleSchema,
  sum: z.int(),
  holding: bundleSchema,
})
export type LotWon = z.infer<typeof wonSchema>
export type SaleResult = z.infer<typeof soldSchema>

export const consequenceSchema = z
  .discriminatedUnion('type', [
    z.object({ type: z.literal('answer'), ...own, move: moveSchema }),
    z.object({
      type: z.literal('auction'),
      month: z.int(),
      won: z.array(wonSchema).describe('In the order of choosing.'),
    }),
    z.object({ type: z.literal('sales'), month: z.int(), sold: z.array(soldSchema) }),
    z.object({ type: z.literal('out'), ...own, why: z.enum(OUT_REASONS) }),
  ])
  .meta({ id: 'BusinessEvent' })
export type Consequence = z.infer<typeof consequenceSchema>

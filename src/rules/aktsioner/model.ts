/**
 * The public shapes of Aktsioner. The API's schemas are these, so its answers can hold nothing
 * else.
 */
import { z } from 'zod'
import type { HandSize } from '../stocks/card.js'
import { outSchema, playSchema, tableViewSchema, turnSchema } from '../stocks/model.js'

export const FORMAT_NAMES = ['3x5', '4x6', '5x7'] as const
export type Format = (typeof FORMAT_NAMES)[number]

export const FORMATS: Readonly<
  Record<Format, { big: number; small: number; rounds: number; maxSeats: number }>
> = {
  '3x5': { big: 3, small: 5, rounds: 8, maxSeats: 6 },
  '4x6': { big: 4, small: 6, rounds: 10, maxSeats: 5 },
  '5x7': { big: 5, small: 7, rounds: 12, maxSeats: 4 },
}
export const MIN_SEATS = 2

export const optionsSchema = z
  .strictObject({
    format: z.enum(FORMAT_NAMES).default('4x6').describe('Big cards × small cards in a hand.'),
    lastMoveCompensation: z
      .boolean()
      .default(true)
      .describe('Whether compensation is paid in the last round too.'),
    avoidZeroing: z
      .boolean()
      .default(false)
      .describe('The calm variant: shares are consolidated, never zeroed.'),
  })
  .meta({ id: 'AktsionerOptions' })
export type Options = z.infer<typeof optionsSchema>

export const handSizeOf = ({ format }: Options): HandSize => ({
  big: FORMATS[format].big,
  small: FORMATS[format].small,
})

const orderSchema = z.enum(['cash', 'top-up'])
/** What becomes of the shares left over by a consolidation. */
export type Order = z.infer<typeof orderSchema>

export const moveSchema = playSchema
  .extend({
    order: orderSchema
      .optional()
      .describe('With avoidZeroing: a new standing order, from this card on.'),
  })
  .meta({ id: 'AktsionerMove' })
export type Move = z.infer<typeof moveSchema>

export const viewSchema = tableViewSchema
  .extend({
    options: optionsSchema,
    orders: z.array(orderSchema).optional().describe('By seat, with avoidZeroing.'),
  })
  .meta({ id: 'AktsionerView' })
export type View = z.infer<typeof viewSchema>

const ownTurnSchema = turnSchema.extend({ move: moveSchema })
export type Turn = z.infer<typeof ownTurnSchema>

export const consequenceSchema = z
  .discriminatedUnion('type', [ownTurnSchema, outSchema])
  .meta({ id: 'AktsionerEvent' })
export type Consequence = z.infer<typeof consequenceSchema>

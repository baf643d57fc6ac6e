/**
 * The public shapes of Aktsioner. The API's schemas are these, so its answers can hold nothing
 * else.
 */
import { z } from 'zod'
import { outSchema, playSchema, tableViewSchema, turnSchema } from '../stocks/model.js'
import { FORMAT_NAMES, USUAL_FORMAT } from './constants.js'

export const optionsSchema = z
  .strictObject({
    format: z
      .enum(FORMAT_NAMES)
      .default(USUAL_FORMAT)
      .describe('Big cards × small cards in a hand.'),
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

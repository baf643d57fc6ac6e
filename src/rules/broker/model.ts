/** Broker's public shapes. */
import { z } from 'zod'
import {
  colourSchema,
  outSchema,
  perColour,
  playSchema,
  positionSchema,
  settledSchema,
  tableViewSchema,
  turnSchema,
} from '../stocks/model.js'

export const optionsSchema = z.strictObject({}).meta({ id: 'BrokerOptions' })
export type Options = z.infer<typeof optionsSchema>

const count = z.int().min(0)
const keepSchema = z
  .strictObject({ blue: count, red: count, yellow: count, green: count })
  .partial()
export type Keep = z.infer<typeof keepSchema>

const turnMoveSchema = playSchema.extend({
  keep: keepSchema
    .default({})
    .describe('Your own shares to keep, of a stock that your card sinks.'),
})
export type TurnMove = z.infer<typeof turnMoveSchema>

export const moveSchema = z
  .union([
    turnMoveSchema,
    z.strictObject({ keep: keepSchema }).describe('The answer to a question.'),
  ])
  .meta({ id: 'BrokerMove' })
export type Move = z.infer<typeof moveSchema>

export const viewSchema = tableViewSchema
  .extend({
    options: optionsSchema,
    bank: perColour.describe('The shares that the bank has.'),
    question: z
      .object({
        mover: z.int(),
        colours: z.array(colourSchema),
        seats: z.array(z.int()).describe('Yet to answer.'),
      })
      .nullable()
      .describe('Holders of these stocks are being asked how many shares they keep.'),
  })
  .meta({ id: 'BrokerView' })
export type View = z.infer<typeof viewSchema>

const ownTurnSchema = turnSchema.extend({ move: turnMoveSchema })
export type Turn = z.infer<typeof ownTurnSchema>

const answerSchema = z.object({
  type: z.literal('answer'),
  round: z.int(),
  seat: z.int(),
  keep: keepSchema,
  position: positionSchema,
})

export const consequenceSchema = z
  .discriminatedUnion('type', [ownTurnSchema, outSchema, answerSchema, settledSchema])
  .meta({ id: 'BrokerEvent' })
export type Consequence = z.infer<typeof consequenceSchema>

/** The engine's notes on a whole game, as they are stored and published. */
import { z } from 'zod'
import { MARKS } from './marks.js'

const probability = z.number().min(0).max(1)
export const inBothLanguages = <T extends z.ZodType>(schema: T): z.ZodObject<{ en: T; ru: T }> =>
  z.object({ en: schema, ru: schema })

const pointSchema = z
  .object({
    chances: z.array(probability).describe('By seat, for one who sees no hand. They sum to 1.'),
    errors: z.array(z.number()).describe('The standard error of each.'),
  })
  .meta({ id: 'CurvePoint' })
export type Point = z.infer<typeof pointSchema>

export const adviceSchema = z
  .object({
    point: pointSchema,
    best: inBothLanguages(z.string())
      .nullable()
      .describe("Null if the game is over, or the mover's cards are not known."),
  })
  .meta({ id: 'Advice' })
export type Advice = z.infer<typeof adviceSchema>

const firstNoteSchema = z.object({
  turn: z.int(),
  round: z.int(),
  seat: z.int(),
  text: z.string(),
  chances: probability.describe("The mover's, on the curve before the move. An estimate."),
  best: inBothLanguages(z.string()),
  cost: probability.describe('The chances that the move gave up, on what the mover could know.'),
  mark: z.enum(MARKS.map(([mark]) => mark)).nullable(),
  balance: probability.describe("The first seat's chances on the curve after the move."),
})

const noteSchema = firstNoteSchema.extend({
  before: pointSchema
    .optional()
    .describe('The curve before the move, if a player has left since the last one.'),
  after: pointSchema.describe('The curve after the move.'),
  costError: z.number().describe('The standard error of `cost`.'),
  luck: z.number().describe("What the cards gave the mover: the curve's change, plus `cost`."),
  reason: inBothLanguages(z.string()).nullable().describe('Why a marked move is worse.'),
  line: inBothLanguages(z.array(z.string()))
    .nullable()
    .describe('For a marked move: the best one, and how play is likely to go on.'),
  isOnlyGood: z.boolean().describe('Any other play of a card would have earned a mark.'),
})

const firstReviewSchema = z.object({
  samples: z.int(),
  turns: z.array(firstNoteSchema),
  turningPoint: z
    .int()
    .nullable()
    .describe("The move that did most for the winner's lasting lead."),
})

export const reviewSchema = firstReviewSchema
  .extend({
    turns: z.array(noteSchema),
    start: pointSchema.describe('The curve before the first move.'),
    dealLuck: z.array(z.number()).describe('By seat: how far the deal moved its chances.'),
    losses: z.array(z.number()).describe('By seat: the sum of its costs.'),
    moments: z.array(z.int()).describe('Up to three turns that decided the game.'),
    decidedAt: z
      .int()
      .nullable()
      .describe('After this turn the winner was never in doubt, and no move is marked.'),
    isOutdated: z.boolean().describe('It was made by the engine of 0.1.0, and can be made again.'),
  })
  .meta({ id: 'Review' })
export type Review = z.infer<typeof reviewSchema>
export type TurnNote = Review['turns'][number]

/** Release 0.1.0 analysed games for two, and kept only the first seat's curve. */
function fromFirstRelease(review: z.infer<typeof firstReviewSchema>): Review {
  const pointAt = (first: number): Point => ({ chances: [first, 1 - first], errors: [0, 0] })
  const unknown = { costError: 0, luck: 0, reason: null, line: null, isOnlyGood: false }
  return {
    ...review,
    turns: review.turns.map((note) => ({ ...note, ...unknown, after: pointAt(note.balance) })),
    start: pointAt(0.5),
    dealLuck: [],
    losses: [],
    moments: [],
    decidedAt: null,
    isOutdated: true,
  }
}

export const storedReviewSchema = reviewSchema.or(firstReviewSchema.transform(fromFirstRelease))

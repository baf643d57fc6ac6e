/** The JSON in which stockholdergame.com reports a set. Only what is used is described. */
import { z } from 'zod'

const MOST_OF_A_LIST = 200
const list = <T extends z.ZodType>(item: T): z.ZodType<z.output<T>[]> =>
  z
    .array(item)
    .max(MOST_OF_A_LIST)
    .nullish()
    .transform((items) => items ?? [])

const stepSchema = z.object({
  stepType: z.string(),
  cashValue: z.int().nullish(),
  shares: list(z.object({ id: z.int(), amount: z.int(), buySellAmount: z.int().nullish() })),
  sharePrices: list(z.object({ id: z.int(), price: z.int(), priceOperationId: z.int().nullish() })),
})
export type SiteStep = z.infer<typeof stepSchema>

const turnSchema = z.object({
  round: z.int(),
  turn: z.int(),
  appliedCardId: z.int().nullish(),
  finishedTime: z.string().nullish(),
  steps: list(stepSchema),
})
export type SiteTurn = z.infer<typeof turnSchema>

const seatSchema = z.object({
  turnOrder: z.int(),
  playerId: z.int(),
  playerCards: list(z.object({ id: z.int(), cardId: z.int() })),
})
export type SiteSeat = z.infer<typeof seatSchema>

const claimSchema = z.object({
  turnOrder: z.int(),
  totalFunds: z.int().nullish(),
  winner: z.boolean().nullish(),
})
export type SiteClaim = z.infer<typeof claimSchema>

export const gameSchema = z.object({
  gameLetter: z.string().max(4).nullish(),
  result: list(claimSchema),
  report: z
    .object({ players: list(seatSchema), rounds: list(z.object({ turns: list(turnSchema) })) })
    .nullish(),
})

/** Each game is checked by itself, so that a bad one stops no other. */
export const setSchema = z.object({
  gameSetId: z.int().nullish(),
  options: z.object({ cards: z.object({ major: z.int(), minor: z.int() }) }),
  players: list(z.object({ id: z.int(), name: z.string() })),
  games: list(z.unknown()),
})
export type SiteSet = z.infer<typeof setSchema>

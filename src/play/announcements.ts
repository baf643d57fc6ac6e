/** What `play` writes to the outbox. Who acts on it, and how, is not its concern. */
import { z } from 'zod'
import type { NewJob } from '../db/outbox.js'
import type { SentenceKey } from '../support/sentence-types.js'
import { isSentenceKey } from '../support/words.js'
import { printGameId } from './game-id.js'
import type { LoadedGame } from './store/stored-game.js'

export const gamePayload = z.object({ game: z.string() })
/** `events` is how many the game had, so that a late handler can still show that moment. */
export const momentPayload = gamePayload.extend({ turn: z.int(), events: z.int() })

const figure = z.union([z.string(), z.number(), z.object({ ru: z.string(), en: z.string() })])
/** Why a player's conditional lines played nothing: none was met, or the one that was is no longer legal. */
const droppedSchema = z
  .object({
    play: z.string(),
    refusal: z.object({
      code: z.string(),
      sentence: z.custom<SentenceKey>(isSentenceKey),
      figures: z.record(z.string(), figure),
    }),
  })
  .or(z.literal('unmet'))
export type Dropped = z.infer<typeof droppedSchema>

export const awaitedPayload = momentPayload.extend({ dropped: droppedSchema.optional() })
export const reminderPayload = momentPayload.extend({ isLast: z.boolean() })
export const playedPayload = momentPayload.extend({ move: z.string() })
export const offerPayload = momentPayload.extend({ from: z.int(), offer: z.string() })
export const giftPayload = momentPayload.extend({ from: z.int(), seconds: z.int() })
export const remarkPayload = gamePayload.extend({ turn: z.int(), from: z.int(), text: z.string() })

interface Details {
  'seat-awaited': { dropped?: Dropped }
  /** The others play on without this player. */
  'seat-out': object
  'time-short': { isLast: boolean }
  'condition-met': { move: string }
  'offer-made': { from: number; offer: string }
  'offer-declined': { from: number; offer: string }
  'time-given': { from: number; seconds: number }
}

/** Tells one player of this moment of a game. The same news is queued once in a turn, unless `occasion` sets it apart. */
export function announce<Kind extends keyof Details>(
  kind: Kind,
  { stored, game }: LoadedGame,
  accountId: number,
  details: Details[Kind],
  occasion: string | number = '',
): NewJob {
  const id = printGameId(stored)
  const payload = { game: id, turn: game.turn, events: stored.events.length, ...details }
  const isBot = stored.set.invitations.some(
    (each) => each.accountId === accountId && each.account.botLevel,
  )
  if (isBot)
    return {
      kind: 'bot-addressed',
      key: `${id}:${game.turn}:${kind}:${occasion}`,
      accountId,
      payload,
    }
  return { kind, key: `${id}:${game.turn}:${accountId}:${occasion}`, accountId, payload }
}

export const playerInvited = (game: string, accountId: number): NewJob => ({
  kind: 'player-invited',
  key: `${game}:${accountId}`,
  accountId,
  payload: { game },
})

export const remarkMade = (payload: z.infer<typeof remarkPayload>, accountId: number): NewJob => ({
  kind: 'remark-made',
  accountId,
  payload,
})

export const gameEnded = (game: string, status: 'finished' | 'cancelled'): NewJob => ({
  kind: `game-${status}`,
  key: game,
  payload: { game },
})

/** For the ratings and the tournaments. */
export const resultIn = (game: string): NewJob => ({
  kind: 'result-in',
  key: game,
  payload: { game },
})

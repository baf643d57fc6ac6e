/** What `play` writes to the outbox. Who acts on it, and how, is not its concern. */
import { z } from 'zod'
import type { NewJob } from '../db/outbox.js'

export const gamePayload = z.object({ game: z.string() })
/** `events` is how many the game had, so that a late handler can still show that moment. */
export const turnPayload = gamePayload.extend({ turn: z.int(), events: z.int() })

export const playerInvited = (game: string, accountId: number): NewJob => ({
  kind: 'player-invited',
  key: `${game}:${accountId}`,
  accountId,
  payload: { game },
})

export const seatAwaited = (payload: z.infer<typeof turnPayload>, accountId: number): NewJob => ({
  kind: 'seat-awaited',
  key: `${payload.game}:${payload.turn}:${accountId}`,
  accountId,
  payload,
})

/** The others play on without this player. */
export const seatOut = (payload: z.infer<typeof turnPayload>, accountId: number): NewJob => ({
  kind: 'seat-out',
  key: `${payload.game}:${accountId}`,
  accountId,
  payload,
})

export const gameEnded = (game: string, status: 'finished' | 'cancelled'): NewJob => ({
  kind: `game-${status}`,
  key: game,
  payload: { game },
})

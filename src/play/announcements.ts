/** The jobs that `play` queues. Who acts on them, and how, is not its concern. */
import type { NewJob, Payloads } from '../db/jobs.js'
import { printGameId } from './game-id.js'
import type { LoadedGame } from './store/stored-game.js'
import { isBot } from './turns/players.js'

type Moment = Payloads['seat-out']
type NoticeKind =
  | 'seat-awaited'
  | 'seat-out'
  | 'time-short'
  | 'condition-met'
  | 'offer-made'
  | 'offer-declined'
  | 'time-given'
  | 'game-restored'

/**
 * Tells one player of this moment of a game. The same news is queued only once in a turn, unless
 * `occasion` sets it apart.
 */
export function announce<Kind extends NoticeKind>(
  kind: Kind,
  { stored, game }: LoadedGame,
  accountId: number,
  details: Omit<Payloads[Kind], keyof Moment>,
  occasion: string | number = '',
): NewJob {
  const id = printGameId(stored)
  if (isBot(stored, accountId)) {
    const key = `${id}:${game.turn}:${accountId}:${kind}:${occasion}`
    return { kind: 'bot-addressed', key, accountId, payload: { game: id } }
  }
  const moment: Moment = { game: id, turn: game.turn, events: stored.events.length }
  const key = `${id}:${game.turn}:${accountId}:${occasion}`
  // The compiler cannot see that the moment and the details make up this kind's payload.
  return { kind, key, accountId, payload: { ...moment, ...details } } as NewJob
}

export const playerInvited = (game: string, accountId: number): NewJob => ({
  kind: 'player-invited',
  key: `${game}:${accountId}`,
  accountId,
  payload: { game },
})

export const remarkMade = (payload: Payloads['remark-made'], accountId: number): NewJob => ({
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

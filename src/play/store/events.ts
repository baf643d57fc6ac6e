/** A game's log. Each event is an action of the rules, or a gift of time. */
import { z } from 'zod'
import type { GameEvent } from '../../db/generated/client.js'
import type { Action } from '../../rules/game.js'
import type { Seat } from '../../rules/seat.js'
import { asStoredJson, type StoredGame } from './stored-game.js'

const GIFT = 'time'

const giftSchema = z.object({
  /** The giver's seat, or 0 for a tournament's organiser. */
  from: z.int(),
  seconds: z.int(),
  /** Set by a form, so that sending it twice gives the time once. */
  key: z.string().optional(),
})
type Gift = z.infer<typeof giftSchema>

type NewEvent = Omit<GameEvent, 'gameId' | 'index'>

export function appendEvent(stored: StoredGame, event: NewEvent): StoredGame {
  const placed = { ...event, gameId: stored.id, index: stored.events.length }
  return { ...stored, events: [...stored.events, placed] }
}

export function giftEvent(seat: Seat, gift: Gift, at: Date): NewEvent {
  return { kind: GIFT, seat, turn: null, data: asStoredJson(gift), at, madeAt: null }
}

/** Each gift with the seat that got it, and its place in the log. */
export function giftsIn({ events }: StoredGame): (Gift & Pick<GameEvent, 'seat' | 'index'>)[] {
  const gifts = events.filter(({ kind }) => kind === GIFT)
  return gifts.map(({ seat, index, data }) => ({ ...giftSchema.parse(data), seat, index }))
}

/** One for each step of the game, in order. */
export const actionEvents = (events: readonly GameEvent[]): GameEvent[] =>
  events.filter(({ kind }) => kind !== GIFT)

/** `madeAt` is when a held move arrived. */
export function actionEvent(action: Action, turn: number, at: Date, madeAt?: Date): NewEvent {
  const seat = 'seat' in action ? action.seat : null
  const event = { kind: action.kind, seat, turn: null, data: null, at, madeAt: madeAt ?? null }
  if (action.kind === 'move') return { ...event, turn, data: asStoredJson(action.move) }
  if (action.kind === 'ruling') return { ...event, data: [...action.winners] }
  return event
}

export function actionIn({ kind, seat, data }: GameEvent): Action {
  const dataField = kind === 'move' ? 'move' : 'winners'
  // Only `actionEvent` makes these rows, and the rules check each action again in a replay.
  return {
    kind,
    ...(seat !== null && { seat }),
    ...(data !== null && { [dataField]: data }),
  } as Action
}

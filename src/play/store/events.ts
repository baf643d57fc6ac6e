/**
 * A game's log. Each event is an action of the rules, or an incident. Some incidents are secret, so
 * neither an event's index nor the log's length may be shown to anyone.
 */
import type { GameEvent } from '../../db/generated/client.js'
import type { Action } from '../../rules/game.js'
import type { Seat } from '../../rules/seat.js'
import { AUDIENCES, type Gift, type Incident, incidentSchema } from './incidents.js'
import { asStoredJson, type LoadedGame, type StoredGame } from './stored-game.js'

type NewEvent = Omit<GameEvent, 'gameId' | 'index'>

export function appendEvent(stored: StoredGame, event: NewEvent): StoredGame {
  const placed = { ...event, gameId: stored.id, index: stored.events.length }
  return { ...stored, events: [...stored.events, placed] }
}

export function withIncident(
  { stored, game }: LoadedGame,
  seat: Seat | null,
  { kind, ...details }: Incident,
  at: Date,
): LoadedGame {
  const event = { kind, seat, turn: null, data: asStoredJson(details), at, madeAt: null }
  return { stored: appendEvent(stored, event), game }
}

export function incidentIn({ kind, data }: GameEvent): Incident {
  return incidentSchema.parse({ ...(data instanceof Object && data), kind })
}

/** Each gift with the seat that got it, and its place in the log. */
export function giftsIn({ events }: StoredGame): (Gift & Pick<GameEvent, 'seat' | 'index'>)[] {
  return events.flatMap((event) => {
    const incident = event.kind === 'time' ? incidentIn(event) : null
    return incident?.kind === 'time' ? { ...incident, seat: event.seat, index: event.index } : []
  })
}

export const isActionEvent = ({ kind }: GameEvent): boolean => !(kind in AUDIENCES)

/** One for each step of the game, in order. */
export const actionEvents = (events: readonly GameEvent[]): GameEvent[] =>
  events.filter(isActionEvent)

export function eventsOfOpenTurn({ stored, game }: LoadedGame): GameEvent[] {
  const lastBefore = game.steps.findLastIndex(({ turn }) => turn < game.turn)
  const closing = actionEvents(stored.events)[lastBefore]
  return stored.events.slice(closing ? closing.index + 1 : 0)
}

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

/**
 * What has happened in a game, as one reader may know it. An entry has no number of its own, so
 * those that are kept from the reader leave no gap.
 */
import { z } from 'zod'
import type { GameEvent } from '../../db/generated/client.js'
import { type Game, isOut } from '../../rules/game.js'
import type { Reader, Seat } from '../../rules/seat.js'
import { OUT_REASONS } from '../../rules/seats-out.js'
import type { SeenGame } from '../../rules/seen-game.js'
import type { MoveAction, Step, UndoneMove } from '../../rules/step.js'
import type { Language } from '../../support/language.js'
import { incidentIn, isActionEvent } from '../store/events.js'
import { AUDIENCES, type Gift, type Incident } from '../store/incidents.js'
import type { StoredGame } from '../store/stored-game.js'

type Happening =
  | { readonly kind: 'started' | 'finished' | 'cancelled' | 'draw' | 'ruling' }
  /** `late` is a time-out that leaves its seat in the game. */
  | { readonly kind: 'resign' | 'timeout' | 'late' | 'bankrupt' | 'resume' }
  | {
      readonly kind: 'move'
      readonly round: number
      readonly text: string
      readonly isTakenBack: boolean
    }
  /** The reader's own answer, while others are yet to give theirs. */
  | { readonly kind: 'sealed'; readonly move: Readonly<Record<Language, string>> }
  /** `undone` is empty if the move is another's secret. */
  | { readonly kind: 'takeback'; readonly undone: readonly UndoneMove[] }
  | Omit<Gift, 'key'>
  | Exclude<Incident, Gift>

interface Occasion {
  readonly at: Date
  readonly turn: number
  readonly seat: Seat | null
}

export type FeedEntry = Happening & Occasion

/** Every game reports a player's going out in this shape. */
const exitSchema = z.object({ type: z.literal('out'), seat: z.int(), why: z.enum(OUT_REASONS) })

function exitsIn({ consequences }: Step): z.infer<typeof exitSchema>[] {
  const exits = consequences.filter((each) => each instanceof Object && 'why' in each)
  return exits.flatMap((exit) => exitSchema.safeParse(exit).data ?? [])
}

function sealedAnswer({ rules }: Game, { view }: SeenGame, { move }: MoveAction): Happening {
  const text = { en: rules.printMove(view, move, 'en'), ru: rules.printMove(view, move, 'ru') }
  return { kind: 'sealed', move: text }
}

function happeningsIn(step: Step, game: Game, seen: SeenGame): Happening[] {
  const { action, round, text, isTakenBack = false, undone = [] } = step
  switch (action.kind) {
    case 'move': {
      const move = { kind: 'move', round, text, isTakenBack } as const
      const isSealed = step.turn === game.turn && !isOut(game, action.seat)
      return isSealed ? [move, sealedAnswer(game, seen, action)] : [move]
    }
    case 'takeback':
      return [{ kind: 'takeback', undone }]
    case 'timeout': {
      const putsOut = exitsIn(step).some(({ seat }) => seat === action.seat)
      return [{ kind: putsOut ? 'timeout' : 'late' }]
    }
    case 'cancel':
      // The feed's last entry tells of it, with its reason.
      return []
    default:
      return [{ kind: action.kind }]
  }
}

function stepEntries(step: Step, occasion: Occasion, game: Game, seen: SeenGame): FeedEntry[] {
  const own = happeningsIn(step, game, seen).map((happening) => ({ ...happening, ...occasion }))
  const bankrupt = exitsIn(step).filter(({ why }) => why === 'bankrupt')
  const exits = bankrupt.map(({ seat }): FeedEntry => ({ ...occasion, kind: 'bankrupt', seat }))
  return [...own, ...exits]
}

/** That a sealed answer was taken back is no secret, since everyone agreed to it. */
function hiddenStepEntries({ action }: Step, occasion: Occasion): FeedEntry[] {
  return action.kind === 'takeback' ? [{ kind: 'takeback', undone: [], ...occasion }] : []
}

function mayKnow(reader: Reader, { kind }: Incident, seat: Seat | null): boolean {
  const audience = AUDIENCES[kind]
  if (audience === 'anyone') return true
  return reader !== null && (audience === 'players' || reader === seat)
}

function incidentEntries(event: GameEvent, occasion: Occasion, reader: Reader): FeedEntry[] {
  const incident = incidentIn(event)
  if (!mayKnow(reader, incident, event.seat)) return []
  if (incident.kind !== 'time') return [{ ...incident, ...occasion }]
  const { key: _, ...gift } = incident
  return [{ ...gift, ...occasion }]
}

/** `game` may be an earlier moment of `stored`. The feed then stops short of the next step. */
function playedEntries(stored: StoredGame, game: Game, seen: SeenGame): FeedEntry[] {
  const shown = new Set(seen.steps)
  const entries: FeedEntry[] = []
  let taken = 0
  for (const event of stored.events) {
    const step = game.steps[taken]
    const occasion = { at: event.at, turn: step?.turn ?? game.turn, seat: event.seat }
    if (!isActionEvent(event)) {
      entries.push(...incidentEntries(event, occasion, seen.reader))
      continue
    }
    if (!step) break
    taken++
    if (shown.has(step)) entries.push(...stepEntries(step, occasion, game, seen))
    else entries.push(...hiddenStepEntries(step, occasion))
  }
  return entries
}

function endEntries({ endedAt }: StoredGame, status: string, turn: number): FeedEntry[] {
  const isOver = status === 'finished' || status === 'cancelled'
  return isOver && endedAt ? [{ kind: status, at: endedAt, turn, seat: null }] : []
}

export const feedOfUndealt = (stored: StoredGame): FeedEntry[] =>
  endEntries(stored, stored.status, stored.turn)

/** Oldest first. */
export function feedOf(stored: StoredGame, game: Game, seen: SeenGame): FeedEntry[] {
  const at = stored.startedAt ?? stored.set.createdAt
  return [
    { kind: 'started', at, turn: 1, seat: null },
    ...playedEntries(stored, game, seen),
    ...endEntries(stored, game.status, game.turn),
  ]
}

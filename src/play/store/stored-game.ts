/** A game as the database has it, secrets and all. It stays inside `play`; others get a `GameReport`. */

import type { Tx } from '../../db/database.js'
import type { GameEvent, Pause, Prisma } from '../../db/generated/client.js'
import { rulesetOf } from '../../rules/catalogue.js'
import type { Entropy } from '../../rules/chance.js'
import type { Action, Game } from '../../rules/game.js'
import type { Ruleset } from '../../rules/ruleset.js'
import type { Seat } from '../../rules/seat.js'
import { type TimeControl, timeControlSchema } from '../../rules/time-control.js'
import { Failure, failure } from '../../support/failure.js'
import { refuse } from '../../support/outcome.js'
import { parseGameId } from '../game-id.js'
import { fetchGame } from './load.js'
import { playThrough } from './replay.js'

export const URGENCY = { over: 0, waiting: 1, awaited: 2 }

export const HEADING_PARTS = {
  set: {
    include: {
      invitations: {
        orderBy: { position: 'asc' },
        include: {
          account: { select: { name: true, leaveUntil: true, botLevel: true, isDeleted: true } },
        },
      },
    },
  },
  players: true,
} satisfies Prisma.GameInclude

export type StoredHeading = Prisma.GameGetPayload<{ include: typeof HEADING_PARTS }>
export type StoredGame = StoredHeading & {
  events: (GameEvent & { isUnsaved?: true })[]
  /** PostgreSQL's `xmin` of its row, which every change to a running game rewrites. */
  version: string
  /** It may then be written only if `version` is still the same. */
  isUnlocked?: true
  /** Those that may stop one of its clocks. */
  pauses: Pick<Pause, 'accountId' | 'from' | 'to'>[]
}

export type StoredPlayer = StoredGame['players'][number]

/** A started game: its rows, and their replay. */
export interface LoadedGame {
  readonly stored: StoredGame
  readonly game: Game
}

export const isPlayer = ({ players }: StoredHeading, accountId: number | null): boolean =>
  players.some((player) => player.accountId === accountId)

export const seatOf = ({ players }: StoredHeading, accountId: number | null): Seat | null =>
  players.find((player) => player.accountId === accountId)?.seat ?? null

export const rulesOf = (stored: StoredHeading): Ruleset =>
  rulesetOf(stored.set.ruleset, stored.rulesVersion)

/** Through the schema, so that an option added since the game was stored has its default. */
export const optionsOf = (stored: StoredHeading): unknown =>
  rulesOf(stored).schemas.options.parse(stored.set.options)

export const timeControlOf = ({ set }: StoredHeading): TimeControl =>
  timeControlSchema.parse(set.timeControl)

export const entropyOf = ({ seed, set }: StoredHeading): Entropy => ({
  seed,
  nonces: set.invitations.map(({ nonce }) => nonce ?? ''),
})

/** A private game does not exist for anyone but its players. */
export async function findGame(tx: Tx, id: string, readerId: number | null): Promise<StoredGame> {
  const stored = await fetchGame(tx, id)
  if (!stored || (stored.set.isPrivate && !isPlayer(stored, readerId)))
    throw failure('not-found', 'game-not-found')
  return stored
}

export async function findOwnGame(tx: Tx, id: string, accountId: number): Promise<StoredGame> {
  const stored = await findGame(tx, id, accountId)
  if (!isPlayer(stored, accountId)) throw failure('forbidden', 'not-a-player')
  return stored
}

/** The row lock decides races, between processes too. */
export async function lockGame(tx: Tx, id: string): Promise<void> {
  const key = parseGameId(id)
  if (key)
    await tx.$executeRaw`SELECT 1 FROM "Game" WHERE "setNumber" = ${key.setNumber} AND letter = ${key.letter} FOR NO KEY UPDATE`
}

export async function lockOwnGame(tx: Tx, id: string, accountId: number): Promise<StoredGame> {
  await lockGame(tx, id)
  return findOwnGame(tx, id, accountId)
}

/** The one kind of event that is no action of the rules: more time for a seat. */
export const GIFT = 'time'

/** One for each step of the game, in order. */
export const actionEvents = (events: readonly GameEvent[]): GameEvent[] =>
  events.filter(({ kind }) => kind !== GIFT)

/** The columns of an event that hold an action. */
export function packAction(action: Action): { kind: string; seat: Seat | null; data: unknown } {
  const data =
    action.kind === 'move' ? action.move : action.kind === 'ruling' ? action.winners : undefined
  return { kind: action.kind, seat: 'seat' in action ? action.seat : null, data }
}

function unpackAction({ kind, seat, data }: GameEvent): Action {
  // Only `packAction` writes these rows, and the rules check each action again as it is replayed.
  return {
    kind,
    ...(seat !== null && { seat }),
    ...(data !== null && { [kind === 'move' ? 'move' : 'winners']: data }),
  } as Action
}

/** The game after its first `count` events, or all; `null` if it was never dealt. */
export function replay(stored: StoredGame, count: number = stored.events.length): Game | null {
  if (stored.deal === null) return null
  const setup = { options: optionsOf(stored), seatCount: stored.players.length, deal: stored.deal }
  return playThrough(
    stored.id,
    rulesOf(stored),
    setup,
    actionEvents(stored.events.slice(0, count)).map(unpackAction),
  )
}

export const notDealt = (status: string): Failure =>
  status === 'invited'
    ? failure('conflict', 'not-started')
    : new Failure('conflict', refuse('game-over', 'error.never-started').refusal)

export function replayStarted(stored: StoredGame, count?: number): Game {
  const game = replay(stored, count)
  if (!game) throw notDealt(stored.status)
  return game
}

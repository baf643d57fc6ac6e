/** A game as the database has it, secrets and all. Outside `play` there is only `GameReport`. */
import type { GameEvent, Pause, Prisma } from '../../db/generated/client.js'
import { rulesetOf } from '../../rules/catalogue.js'
import type { Entropy } from '../../rules/chance.js'
import type { Game } from '../../rules/game.js'
import type { Ruleset } from '../../rules/ruleset.js'
import type { Seat } from '../../rules/seat.js'
import { type TimeControl, timeControlSchema } from '../../rules/time-control.js'

/** Orders a player's list of games. */
export const URGENCY = { over: 0, waiting: 1, awaited: 2 }

/** What a game needs to know of each player's account. */
export const ACCOUNT_PARTS = {
  name: true,
  leaveUntil: true,
  botLevel: true,
  isDeleted: true,
} satisfies Prisma.AccountSelect

/** What a list of games loads: all but the events. */
export const HEADING_PARTS = {
  set: {
    include: {
      invitations: {
        orderBy: { position: 'asc' },
        include: { account: { select: ACCOUNT_PARTS } },
      },
    },
  },
  players: true,
} satisfies Prisma.GameInclude

export type StoredHeading = Prisma.GameGetPayload<{ include: typeof HEADING_PARTS }>
export type StoredPlayer = StoredHeading['players'][number]
export type StoredInvitation = StoredHeading['set']['invitations'][number]

export type StoredGame = StoredHeading & {
  events: GameEvent[]
  /** Those that may stop one of its clocks. */
  pauses: Pick<Pause, 'accountId' | 'from' | 'to'>[]
  /** Differs after every write to the game's row. */
  version: string
}

/** A game that has been dealt: its rows, and their replay. */
export interface LoadedGame {
  readonly stored: StoredGame
  readonly game: Game
}

export const newPlayer = (gameId: number, accountId: number): StoredPlayer => ({
  gameId,
  accountId,
  seat: null,
  urgency: URGENCY.waiting,
  deadline: null,
  bank: null,
  reminders: 0,
  offer: null,
  held: null,
  conditions: null,
  isBankrupt: false,
  notes: '',
})

export const isPlayer = ({ players }: StoredHeading, accountId: number | null): boolean =>
  players.some((player) => player.accountId === accountId)

export const seatOf = ({ players }: StoredHeading, accountId: number | null): Seat | null =>
  players.find((player) => player.accountId === accountId)?.seat ?? null

export const rulesOf = (stored: StoredHeading): Ruleset =>
  rulesetOf(stored.set.ruleset, stored.rulesVersion)

/** The schema gives its default to an option that was added after the game was stored. */
export const optionsOf = (stored: StoredHeading): unknown =>
  rulesOf(stored).schemas.options.parse(stored.set.options)

export const timeControlOf = ({ set }: StoredHeading): TimeControl =>
  timeControlSchema.parse(set.timeControl)

export const entropyOf = ({ seed, set }: StoredHeading): Entropy => ({
  seed,
  nonces: set.invitations.map(({ nonce }) => nonce ?? ''),
})

/** The contract makes every value of the rules plain JSON, which `unknown` cannot say. */
export const asStoredJson = (value: unknown): Prisma.JsonValue =>
  (value ?? null) as Prisma.JsonValue

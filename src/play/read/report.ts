/** A stored game as one reader may see it. Nothing else about a game leaves `play`. */

import { z } from 'zod'
import type { Context } from '../../db/database.js'
import { type Overruling, overrulingSchema } from '../../protocol/overruling.js'
import type { Protocol } from '../../protocol/protocol.js'
import { sealOf } from '../../rules/chance.js'
import type { Game, Result } from '../../rules/game.js'
import { type ConditionalLine, END_REASONS, type RulesetId } from '../../rules/ruleset.js'
import type { Seat } from '../../rules/seat.js'
import { type SeenGame, seenBy } from '../../rules/seen-game.js'
import { printTimeControl, type TimeControl } from '../../rules/time-control.js'
import type { Outcome } from '../../support/outcome.js'
import { type FeedEntry, feedOf, feedOfUndealt } from '../feed/entries.js'
import { FIRST_LETTER, printGameId } from '../game-id.js'
import { laterGamesOf } from '../setup/sets.js'
import { notDealt } from '../store/access.js'
import { actionEvents } from '../store/events.js'
import { keepRows } from '../store/game-ref.js'
import { type Offer, offerSchema } from '../store/incidents.js'
import { loadVisibleGame } from '../store/load.js'
import { replay } from '../store/replay.js'
import {
  entropyOf,
  isPlayer,
  optionsOf,
  rulesOf,
  type StoredGame,
  type StoredHeading,
  seatOf,
  timeControlOf,
  URGENCY,
} from '../store/stored-game.js'
import { withPresentClocks } from '../time/clocks.js'
import { conditionsOf, type HeldMove, heldMoveOf } from '../turns/plans.js'
import { isBot, playersStillIn } from '../turns/players.js'
import { type TakebackTarget, takebackFor } from '../turns/takeback-terms.js'

export const statusSchema = z.enum(['invited', 'running', 'finished', 'cancelled'])
export const answerSchema = z.enum(['pending', 'accepted', 'declined', 'withdrawn'])
export const cancelReasonSchema = z.enum([
  'declined',
  'withdrawn',
  'expired',
  'agreed',
  'never-moved',
  'abandoned',
  'superseded',
  'removed',
])
export type CancelReason = z.infer<typeof cancelReasonSchema>
export const resultSchema = z
  .object({
    scores: z.array(z.int()),
    places: z.array(z.int()),
    winners: z.array(z.int()),
    reason: z.enum(END_REASONS),
  })
  .meta({ id: 'Result' })

export interface Participant {
  readonly accountId: number
  readonly name: string
  readonly seat: Seat | null
  readonly answer: z.infer<typeof answerSchema>
  /** The address that the reader invited, while it has not answered. */
  readonly address: string | null
  readonly isAwaited: boolean
  /** Has resigned, gone bankrupt or run out of time, and the others play on. */
  readonly isOut: boolean
  /** For the move, or the answer to the invitation. */
  readonly deadline: Date | null
  /** Seconds in the bank when the present or next move begins. */
  readonly bank: number | null
  /** Only the players see these two. The leave may be over. */
  readonly offer: Offer | null
  readonly leaveUntil: Date | null
}

export interface GameHeading {
  readonly id: string
  readonly ruleset: RulesetId
  readonly options: unknown
  readonly timeControl: TimeControl
  readonly isPrivate: boolean
  readonly isCasual: boolean
  /** Anyone may take its last seat. */
  readonly isOpen: boolean
  readonly status: z.infer<typeof statusSchema>
  readonly turn: number
  /** In the order of the invitation, its author first. */
  readonly players: readonly Participant[]
  /** The reader, if they are one of the players. */
  readonly reader: Participant | null
  /** The reader's own. */
  readonly held: HeldMove | null
  readonly conditions: readonly ConditionalLine[]
  readonly notes: string
  readonly result: Result | null
  readonly ruling: Overruling | null
  readonly cancelReason: CancelReason | null
  readonly seal: string
  readonly forum: string | null
  readonly isRated: boolean
  readonly isRematch: boolean
  /** Its cards do not follow from its seed alone, so its protocol gives no seal or seed. */
  readonly isFromPosition: boolean
  /** One of its players has deleted their account, so there can be no rematch. */
  readonly hasFormerPlayer: boolean
  readonly set: {
    readonly number: number
    readonly gameCount: number
    readonly isParallel: boolean
    /** Of the games after A. */
    readonly laterSeals: readonly string[]
  }
  readonly tournament: { readonly id: number; readonly name: string } | null
  readonly createdAt: Date
  readonly startedAt: Date | null
  readonly endedAt: Date | null
}

export interface GameReport extends GameHeading {
  /** `null` until the game is dealt. */
  readonly seen: SeenGame | null
  readonly feed: readonly FeedEntry[]
  /** What a take-back would undo, or why there can be none; `null` for a reader with no seat. */
  readonly takeback: Outcome<TakebackTarget> | null
  readonly reveal: Protocol['reveal']
  /** Every person in it has gone out. */
  readonly hasOnlyBotsLeft: boolean
}

function participantsOf(stored: StoredHeading, readerId: number | null): Participant[] {
  const readerPlays = isPlayer(stored, readerId)
  const readerIsAuthor = readerId === stored.set.creatorId
  return stored.set.invitations.map(({ accountId, account, answer, address }) => {
    const player = stored.players.find((each) => each.accountId === accountId)
    return {
      accountId,
      name: account.name,
      seat: player?.seat ?? null,
      answer: answerSchema.parse(answer),
      address: readerIsAuthor && answer === 'pending' ? address : null,
      isAwaited: player?.urgency === URGENCY.awaited,
      isOut: stored.status === 'running' && player?.urgency === URGENCY.over,
      deadline: player?.deadline ?? null,
      bank: player?.bank ?? null,
      offer: readerPlays && player?.offer ? offerSchema.parse(player.offer) : null,
      leaveUntil: readerPlays ? account.leaveUntil : null,
    }
  })
}

function tournamentOf({ set }: StoredHeading): GameHeading['tournament'] {
  if (set.tournamentId === null) return null
  return { id: set.tournamentId, name: set.tournamentName ?? '' }
}

export function headingOf(stored: StoredHeading, readerId: number | null): GameHeading {
  const { set } = stored
  const own = stored.players.find(({ accountId }) => accountId === readerId)
  const players = participantsOf(stored, readerId)
  return {
    id: printGameId(stored),
    ruleset: rulesOf(stored).id,
    options: optionsOf(stored),
    timeControl: timeControlOf(stored),
    isPrivate: set.isPrivate,
    isCasual: set.isCasual,
    isOpen: set.isOpen && stored.status === 'invited',
    status: statusSchema.parse(stored.status),
    turn: stored.turn,
    players,
    reader: players.find(({ accountId }) => accountId === readerId) ?? null,
    held: own ? heldMoveOf(own) : null,
    conditions: own ? conditionsOf(own) : [],
    notes: own?.notes ?? '',
    cancelReason:
      stored.cancelReason === null ? null : cancelReasonSchema.parse(stored.cancelReason),
    result: stored.result === null ? null : resultSchema.parse(stored.result),
    ruling: stored.ruling === null ? null : overrulingSchema.parse(stored.ruling),
    seal: sealOf(stored.seed),
    forum: stored.forum,
    isRated: set.isRated,
    isRematch: set.rematchOf !== null,
    isFromPosition: set.start !== null,
    hasFormerPlayer: set.invitations.some(({ account }) => account.isDeleted),
    set: {
      number: set.number,
      gameCount: set.gameCount,
      isParallel: set.isParallel,
      laterSeals: laterGamesOf(stored).map(({ seed }) => sealOf(seed)),
    },
    tournament: tournamentOf(stored),
    createdAt: set.createdAt,
    startedAt: stored.startedAt,
    endedAt: stored.endedAt,
  }
}

function revealOf(stored: StoredGame, { players }: GameHeading): Protocol['reveal'] {
  const invitation = players.flatMap(({ seat }) => seat ?? [])
  const isRotated = stored.letter !== FIRST_LETTER
  return { ...entropyOf(stored), invitation, ...(isRotated && { isRotated }) }
}

function buildReport(stored: StoredGame, readerId: number | null, game: Game | null): GameReport {
  const heading = headingOf(withPresentClocks(stored), readerId)
  if (!game) {
    const feed = feedOfUndealt(stored)
    return { ...heading, seen: null, feed, takeback: null, reveal: null, hasOnlyBotsLeft: false }
  }
  const seat = seatOf(stored, readerId)
  const seen = seenBy(game, seat)
  const takeback = seat === null ? null : takebackFor({ stored, game }, seat)
  const reveal = game.status === 'running' ? null : revealOf(stored, heading)
  const stillIn = playersStillIn({ stored, game })
  const hasOnlyBotsLeft = stillIn.every(({ accountId }) => isBot(stored, accountId))
  const feed = feedOf(stored, game, seen)
  return { ...heading, seen, feed, takeback, reveal, hasOnlyBotsLeft }
}

export function reportOf(
  stored: StoredGame,
  readerId: number | null,
  game: Game | null = replay(stored),
): GameReport {
  const report = buildReport(stored, readerId, game)
  keepRows(report, stored)
  return report
}

/**
 * With `events`, `seen` shows the game as it stood after that many. The heading is always the
 * present one.
 */
export async function readGame(
  { db }: Context,
  id: string,
  readerId: number | null,
  events?: number,
): Promise<GameReport> {
  const stored = await loadVisibleGame(db, id, readerId)
  return reportOf(stored, readerId, replay(stored, events))
}

/** The game with no hand showing while it runs, even to one of its players. */
export async function readAsOnlooker(
  { db }: Context,
  id: string,
  readerId: number | null,
): Promise<GameReport> {
  return reportOf(await loadVisibleGame(db, id, readerId), null)
}

/** The game as an onlooker saw it when the turn of this number had been played; 0 for the start. */
export async function readGameAfter(
  { db }: Context,
  id: string,
  readerId: number | null,
  turn: number,
): Promise<GameReport> {
  const stored = await loadVisibleGame(db, id, readerId)
  const played = replay(stored)?.steps.filter((step) => step.turn <= turn).length ?? 0
  const firstUnplayed = actionEvents(stored.events)[played]
  return reportOf(stored, null, replay(stored, firstUnplayed?.index))
}

export const inSeatOrder = ({ players }: GameHeading): Participant[] =>
  players.toSorted((a, b) => (a.seat ?? 0) - (b.seat ?? 0))

export const gameLink = (publicUrl: string, id: string): string => `${publicUrl}/games/${id}`

export function protocolOf(report: GameReport, publicUrl: string): Protocol {
  const { seen, id, startedAt, endedAt } = report
  if (!seen) throw notDealt(report.status)
  const stamp = (moment: Date): string => moment.toISOString().replace(/\.\d+/, '')
  return {
    game: seen,
    names: inSeatOrder(report).map(({ name }) => name),
    facts: {
      Id: id,
      ...(report.tournament && { Event: report.tournament.name }),
      Clock: printTimeControl(report.timeControl),
      ...(startedAt && { Started: stamp(startedAt) }),
      ...(endedAt && seen.status !== 'running' && { Finished: stamp(endedAt) }),
      Link: gameLink(publicUrl, id),
      ...(report.forum && { Forum: report.forum }),
      ...(report.ruling && seen.status !== 'running' && { Overruled: report.ruling }),
      ...(!report.isFromPosition && { Seal: report.seal }),
    },
    extras: [],
    reveal: report.isFromPosition ? null : report.reveal,
    comments: [],
  }
}

/** What an organiser may do. Each act goes on the public record, and its players get a letter. */

import type { Account } from '../../accounts/account.js'
import { nameKeyOf, plainLine } from '../../accounts/fields.js'
import type { Act } from '../../db/generated/client.js'
import { enqueue } from '../../db/queue.js'
import type { Tx } from '../../db/transaction.js'
import type { PlayContext } from '../../play/context.js'
import { parseGameId } from '../../play/game-id.js'
import type { GameResult } from '../../play/read/results.js'
import { rulingsSchema } from '../../play/read/set-report.js'
import { extendDeadline, ruleOnGame } from '../../play/turns/organiser-commands.js'
import { failure } from '../../support/failure.js'
import { DAY, MINUTE, SECOND } from '../../support/time.js'
import { advanceLocked, endTournament, hasEnoughSides, pairingKey } from './advance.js'
import { requireEntryOpen, requireOrganiser } from './entry.js'
import type { ActKind } from './record.js'
import type { Match } from './scoring.js'
import { hasBegun, leadsTo, playersOf, RULED_DRAW } from './scoring.js'
import {
  type Entrant,
  newsFor,
  playerIdsIn,
  type Tournament,
  withTournament,
} from './tournament.js'

const LONGEST_EXTENSION_DAYS = 60
const MOST_ACTS = 1000

export const reasonField = plainLine(300)

interface NewAct extends Partial<Pick<Act, 'game' | 'playerId' | 'seconds'>> {
  readonly kind: ActKind
  readonly reason: string
}

/** A request that has been checked, and not yet carried out. */
interface Plan {
  /** `null` for a change that stays off the record. */
  readonly act: NewAct | null
  /** The accounts to be recipients of the act. */
  readonly recipients: readonly number[]
  apply(): Promise<unknown>
}

function entrantNamed({ entrants }: Tournament, name: string): Entrant {
  const entrant = entrants.find((each) => nameKeyOf(each.name) === nameKeyOf(name))
  if (!entrant) throw failure('invalid', 'not-an-entrant', { name })
  return entrant
}

function gameWithId({ matches }: Tournament, id: string): { match: Match; game: GameResult } {
  const key = parseGameId(id)
  const match = matches.find(({ setNumber }) => setNumber === key?.setNumber)
  const game = match?.games.find(({ letter }) => letter === key?.letter)
  if (!match || !game) throw failure('invalid', 'not-of-this-tournament')
  return { match, game }
}

const ACT_FIELDS = ['kind', 'reason', 'game', 'playerId', 'seconds'] as const

/** The same act again within a minute is taken for a double click. */
function isRepeat({ acts }: Tournament, act: NewAct, at: Date): boolean {
  const last = acts.at(-1)
  if (!last || at.getTime() - last.at.getTime() >= MINUTE) return false
  return ACT_FIELDS.every((field) => last[field] === (act[field] ?? null))
}

/**
 * Under the tournament's lock: makes a plan, applies it, records its act, and starts what is due.
 */
function applyAct(
  context: PlayContext,
  by: Account,
  id: number,
  makePlan: (tournament: Tournament, tx: Tx) => Plan,
): Promise<void> {
  const at = context.now()
  return withTournament(context, id, async (tx, tournament) => {
    const { act, recipients, apply } = makePlan(tournament, tx)
    if (act && isRepeat(tournament, act, at)) return
    if (tournament.acts.length >= MOST_ACTS && act?.kind !== 'withdrawal') {
      throw failure('too-many', 'too-many-acts', { count: MOST_ACTS })
    }
    await apply()
    if (act) {
      const row = await tx.act.create({ data: { ...act, tournamentId: id, byId: by.id, at } })
      const others = recipients.filter((accountId) => accountId !== by.id)
      await enqueue(tx, at, newsFor(others, { tournament: id, what: 'act', about: row.id }))
    }
    await advanceLocked(context, tx, id)
  })
}

export const extend = (
  context: PlayContext,
  by: Account,
  id: number,
  gameId: string,
  length: number,
  reason: string,
): Promise<void> =>
  applyAct(context, by, id, (tournament, tx) => {
    requireOrganiser(tournament, by)
    if (length < SECOND || length > LONGEST_EXTENSION_DAYS * DAY) {
      throw failure('invalid', 'bad-gift', { days: LONGEST_EXTENSION_DAYS })
    }
    const { match, game } = gameWithId(tournament, gameId)
    const seconds = Math.floor(length / SECOND)
    return {
      act: { kind: 'extension', game: game.id, seconds, reason },
      recipients: playersOf(match),
      apply: () => extendDeadline({ ...context, db: tx }, game.id, seconds),
    }
  })

/** In a knock-out, only until the winner's next match has begun. */
export function mayRuleOn({ terms, matches }: Tournament, match: Match): boolean {
  if (terms.kind !== 'knock-out') return true
  const next = matches.find((later) => leadsTo(match, later))
  return !next || !hasBegun(next)
}

/**
 * Names a game's winner, or with `null` calls it drawn. A running game ends at once. A finished
 * one keeps its protocol, and the ruling counts only in the table.
 */
export const rule = (
  context: PlayContext,
  by: Account,
  id: number,
  gameId: string,
  winner: string | null,
  reason: string,
): Promise<void> =>
  applyAct(context, by, id, (tournament, tx) => {
    requireOrganiser(tournament, by)
    const { match, game } = gameWithId(tournament, gameId)
    const playerId = winner === null ? null : entrantNamed(tournament, winner).accountId
    if (playerId && !playersOf(match).includes(playerId)) {
      throw failure('invalid', 'not-in-that-game', { name: winner ?? '' })
    }
    if (!mayRuleOn(tournament, match)) throw failure('conflict', 'too-late-to-rule')
    const apply = async (): Promise<void> => {
      const wasRunning = await ruleOnGame({ ...context, db: tx }, game.id, playerId)
      if (wasRunning) return
      const where = pairingKey(id, match)
      const pairing = await tx.pairing.findUniqueOrThrow({ where })
      const rulings = {
        ...rulingsSchema.parse(pairing.rulings),
        [game.letter]: playerId ?? RULED_DRAW,
      }
      await tx.pairing.update({ where, data: { rulings } })
    }
    return {
      act: { kind: 'ruling', game: game.id, playerId, reason },
      recipients: playersOf(match),
      apply,
    }
  })

/** A player may withdraw themselves; before the start that leaves no trace. */
export const withdraw = (
  context: PlayContext,
  by: Account,
  id: number,
  name: string,
  reason: string,
): Promise<void> =>
  applyAct(context, by, id, (tournament, tx) => {
    const isOwn = nameKeyOf(name) === by.nameKey
    if (!isOwn) requireOrganiser(tournament, by)
    const { accountId, status } = entrantNamed(tournament, name)
    const where = { tournamentId: id, accountId }
    if (status === 'withdrawn') return { act: null, recipients: [], apply: async () => {} }
    if (isOwn && tournament.status === 'entry') {
      const apply = (): Promise<unknown> =>
        tournament.terms.entry === 'open'
          ? tx.entrant.deleteMany({ where })
          : tx.entrant.updateMany({ where, data: { status: 'invited' } })
      return { act: null, recipients: [], apply }
    }
    if (tournament.endedAt) throw failure('conflict', 'not-running')
    const recipients = playerIdsIn(tournament)
    return {
      act: { kind: 'withdrawal', playerId: accountId, reason },
      recipients,
      apply: () => tx.entrant.updateMany({ where, data: { status: 'withdrawn' } }),
    }
  })

/** Starts a tournament before its day, or calls it off. */
export const settleStart = (
  context: PlayContext,
  by: Account,
  id: number,
  kind: 'start' | 'cancellation',
  reason: string,
): Promise<void> =>
  applyAct(context, by, id, (tournament, tx) => {
    requireOrganiser(tournament, by)
    const apply = async (): Promise<unknown> => {
      requireEntryOpen(tournament)
      if (kind === 'cancellation') return endTournament(tx, context.now(), tournament, 'cancelled')
      if (!hasEnoughSides(tournament)) throw failure('conflict', 'too-few-entrants')
      return tx.tournament.update({ where: { id }, data: { startsAt: context.now() } })
    }
    return { act: { kind, reason }, recipients: [], apply }
  })

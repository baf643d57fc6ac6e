/** Announcing a tournament, inviting players, and who may enter or run it. */

import { z } from 'zod'
import { type Account, requireConfirmed } from '../../accounts/account.js'
import { playerCalled } from '../../accounts/bots.js'
import { clubSetting } from '../../accounts/club-settings.js'
import { nameKeyOf, plainLine } from '../../accounts/fields.js'
import { asJson, type Context } from '../../db/database.js'
import { lockAccount } from '../../db/locks.js'
import { enqueue } from '../../db/queue.js'
import type { Tx } from '../../db/transaction.js'
import { transaction } from '../../db/transaction.js'
import { failure } from '../../support/failure.js'
import { DAY, withinLast } from '../../support/time.js'
import { hasRoundsToPair } from './rounds.js'
import { MOST_ENTRANTS, requireFittingTerms, type Terms } from './terms.js'
import {
  newsFor,
  officialsOf,
  readTournament,
  type Tournament,
  withTournament,
} from './tournament.js'

const TOURNAMENTS_A_DAY = 5
const FURTHEST_START_DAYS = 366

export const teamField = plainLine(40).min(1)
export const inviteesSchema = z
  .array(z.strictObject({ name: plainLine(40), team: teamField.optional() }))
  .max(MOST_ENTRANTS['knock-out'])
export type Invitee = z.infer<typeof inviteesSchema>[number]

export const mayOrganise = (tournament: Tournament, account: Account | null): boolean =>
  account !== null && (officialsOf(tournament).includes(account.id) || account.isKeeper)

/** Whether this account may enter. For `null`, whether anyone may after signing in. */
export function isWelcome(
  { entrants, terms, organiser }: Tournament,
  account: Account | null,
): boolean {
  const own = entrants.find(({ accountId }) => accountId === account?.id)
  return own ? own.status === 'invited' : terms.entry === 'open' || organiser.id === account?.id
}

export function requireOrganiser(tournament: Tournament, account: Account): void {
  if (!mayOrganise(tournament, account)) throw failure('forbidden', 'not-the-organiser')
}

/** A Swiss takes late entries until its last round is paired. */
export const takesEntries = (tournament: Tournament): boolean =>
  tournament.status === 'entry' || (tournament.status === 'running' && hasRoundsToPair(tournament))

export function requireEntryOpen(tournament: Tournament): void {
  if (!takesEntries(tournament)) throw failure('conflict', 'entry-closed')
}

/** Names of teams that differ only in case are one team, spelt as it was first. */
function teamNamed(typed: string | undefined, others: readonly { team: string | null }[]): string {
  if (!typed) throw failure('invalid', 'no-team')
  const member = others.find(({ team }) => nameKeyOf(team ?? '') === nameKeyOf(typed))
  return member?.team ?? typed
}

export async function addEntrant(
  tx: Tx,
  { id: tournamentId, terms }: Tournament,
  accountId: number,
  typed: string | undefined,
  status: 'invited' | 'entered',
): Promise<void> {
  const others = await tx.entrant.findMany({
    where: { tournamentId, accountId: { not: accountId } },
  })
  const most = MOST_ENTRANTS[terms.kind]
  if (others.length >= most) throw failure('conflict', 'tournament-full', { count: most })
  const team = terms.kind === 'teams' ? teamNamed(typed, others) : null
  await tx.entrant.upsert({
    where: { tournamentId_accountId: { tournamentId, accountId } },
    create: { tournamentId, accountId, team, status },
    update: { team, status },
  })
}

export async function memberNamed(tx: Tx, name: string): Promise<Account> {
  const account = await playerCalled(tx, name)
  if (!account || account.botLevel || account.blockedAt) {
    throw failure('invalid', 'unknown-player', { name })
  }
  return account
}

/**
 * Refuses all that `addInvitees` would, before the insert: a rollback would leave a gap in the
 * tournaments' numbers.
 */
async function checkInvitees(tx: Tx, { kind }: Terms, invitees: readonly Invitee[]): Promise<void> {
  const ids = new Set<number>()
  for (const { name, team } of invitees) {
    const account = await memberNamed(tx, name)
    ids.add(account.id)
    if (kind === 'teams' && !team) throw failure('invalid', 'no-team')
  }
  if (ids.size > MOST_ENTRANTS[kind]) {
    throw failure('conflict', 'tournament-full', { count: MOST_ENTRANTS[kind] })
  }
}

async function addInvitees(
  tx: Tx,
  now: Date,
  tournament: Tournament,
  invitees: readonly Invitee[],
): Promise<void> {
  for (const { name, team } of invitees) {
    const account = await memberNamed(tx, name)
    const own = tournament.entrants.find(({ accountId }) => accountId === account.id)
    if (own?.status === 'entered') continue
    if (own?.seed) throw failure('conflict', 'has-withdrawn', { name })
    const isOrganiser = account.id === tournament.organiser.id && tournament.status === 'entry'
    await addEntrant(tx, tournament, account.id, team, isOrganiser ? 'entered' : 'invited')
    if (!isOrganiser) {
      await enqueue(tx, now, newsFor([account.id], { tournament: tournament.id, what: 'invited' }))
    }
  }
}

export interface Announcement {
  readonly terms: Terms
  readonly startsAt: Date
  readonly invitees: readonly Invitee[]
  readonly arbiter?: string | undefined
}

/** The same tournament again. Where entry is by invitation or by team, the same players are invited. */
export function copyOf(past: Tournament, organiser: Account): Omit<Announcement, 'startsAt'> {
  const { terms, entrants, arbiter } = past
  const isClosed = terms.entry === 'invited' || terms.kind === 'teams'
  const invited = isClosed ? entrants.filter(({ isGone }) => !isGone) : []
  return {
    terms,
    invitees: invited.map(({ name, team }) => ({ name, team: team ?? undefined })),
    arbiter: arbiter && arbiter.id !== organiser.id ? arbiter.name : undefined,
  }
}

/** Returns the tournament's number. A repeat with the same key returns the same one. */
export function announceTournament(
  { db, now }: Context,
  organiser: Account,
  { terms, startsAt, invitees, arbiter }: Announcement,
  idempotencyKey?: string,
): Promise<number> {
  const organiserId = organiser.id
  return transaction(db, async (tx) => {
    requireConfirmed(organiser)
    await lockAccount(tx, organiserId)
    const earlier =
      idempotencyKey && (await tx.tournament.findFirst({ where: { organiserId, idempotencyKey } }))
    if (earlier) return earlier.id
    const wait = startsAt.getTime() - now().getTime()
    if (wait <= 0 || wait > FURTHEST_START_DAYS * DAY) throw failure('invalid', 'bad-start')
    const createdAt = withinLast(DAY, now())
    const recent = await tx.tournament.count({ where: { organiserId, createdAt } })
    if (recent >= TOURNAMENTS_A_DAY) {
      throw failure('too-many', 'too-many-tournaments', { count: TOURNAMENTS_A_DAY })
    }
    requireFittingTerms(terms)
    await checkInvitees(tx, terms, invitees)
    const named = arbiter ? await memberNamed(tx, arbiter) : organiser
    const arbiterId = named.id === organiserId ? null : named.id
    const kvabs = terms.kvabs === undefined ? await clubSetting(tx, 'kvabScale') : terms.kvabs
    const { id } = await tx.tournament.create({
      data: {
        organiserId,
        arbiterId,
        terms: asJson({ ...terms, kvabs }),
        status: 'entry',
        startsAt,
        createdAt: now(),
        idempotencyKey,
      },
    })
    const tournament = await readTournament({ db: tx }, id)
    await addInvitees(tx, now(), tournament, invitees)
    if (arbiterId)
      await enqueue(tx, now(), newsFor([arbiterId], { tournament: id, what: 'appointed' }))
    return id
  })
}

export function inviteTo(
  context: Context,
  account: Account,
  id: number,
  invitees: readonly Invitee[],
): Promise<void> {
  return withTournament(context, id, async (tx, tournament) => {
    requireOrganiser(tournament, account)
    requireEntryOpen(tournament)
    await addInvitees(tx, context.now(), tournament, invitees)
  })
}

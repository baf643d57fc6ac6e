/** A tournament as stored, with its matches worked out from the games. All of it is public. */

import { z } from 'zod'
import type { Context } from '../../db/database.js'
import type { Act } from '../../db/generated/client.js'
import type { NewJob, Payloads } from '../../db/jobs.js'
import { lockTournament } from '../../db/locks.js'
import type { Tx } from '../../db/transaction.js'
import { transaction } from '../../db/transaction.js'
import { findResults } from '../../play/read/results.js'
import { rulingsSchema } from '../../play/read/set-report.js'
import { Failure, failure } from '../../support/failure.js'
import { refuse } from '../../support/outcome.js'
import { type Match, matchOf } from './scoring.js'
import { expectedFinish, type Terms, termsSchema } from './terms.js'

export const statusSchema = z.enum(['entry', 'running', 'finished', 'cancelled'])

export interface Entrant {
  readonly accountId: number
  readonly name: string
  readonly team: string | null
  readonly status: string
  readonly seed: number | null
}

export interface TournamentHeading {
  readonly id: number
  readonly terms: Terms
  readonly status: z.infer<typeof statusSchema>
  readonly organiser: { readonly id: number; readonly name: string }
  readonly startsAt: Date
  readonly endedAt: Date | null
}

export interface Tournament extends TournamentHeading {
  /** In the order of entry, and by seed once it has started. */
  readonly entrants: readonly Entrant[]
  readonly matches: readonly Match[]
  readonly acts: readonly (Omit<Act, 'tournamentId'> & { readonly by: string })[]
}

const ID_AND_NAME = { select: { id: true, name: true } }

const headingOf = (
  row: Omit<TournamentHeading, 'terms' | 'status'> & { terms: unknown; status: string },
): TournamentHeading => ({
  id: row.id,
  terms: termsSchema.parse(row.terms),
  status: statusSchema.parse(row.status),
  organiser: row.organiser,
  startsAt: row.startsAt,
  endedAt: row.endedAt,
})

export async function readTournament({ db }: Pick<Context, 'db'>, id: number): Promise<Tournament> {
  const row = await db.tournament.findUnique({
    where: { id },
    include: {
      organiser: ID_AND_NAME,
      entrants: { include: { account: ID_AND_NAME }, orderBy: [{ seed: 'asc' }, { id: 'asc' }] },
      pairings: { orderBy: [{ round: 'asc' }, { slot: 'asc' }] },
      acts: { include: { by: ID_AND_NAME }, orderBy: { id: 'asc' } },
    },
  })
  if (!row) {
    const { refusal } = refuse('tournament-not-found', 'scores.no-tournament', { id: String(id) })
    throw new Failure('not-found', refusal)
  }
  const heading = headingOf(row)
  const results = await findResults(db, { set: { tournamentId: id } })
  return {
    ...heading,
    entrants: row.entrants.map(({ accountId, account, team, status, seed }) => ({
      accountId,
      name: account.name,
      team,
      status,
      seed,
    })),
    matches: row.pairings.map(({ tournamentId: _, rulings, ...pairing }) => {
      const games = results
        .filter(({ setNumber }) => setNumber === pairing.setNumber)
        .sort((a, b) => a.rowId - b.rowId)
      return matchOf({ ...pairing, rulings: rulingsSchema.parse(rulings) }, games, heading.terms)
    }),
    acts: row.acts.map((act) => ({ ...act, by: act.by.name })),
  }
}

/** Every writer starts here, and locks games only afterwards. */
export function withTournament<T>(
  { db }: Context,
  id: number,
  work: (tx: Tx, tournament: Tournament) => Promise<T>,
): Promise<T> {
  return transaction(db, async (tx) => {
    await lockTournament(tx, id)
    return work(tx, await readTournament({ db: tx }, id))
  })
}

interface TournamentQuery {
  readonly limit: number
  readonly cursor?: string | undefined
  readonly status?: string | undefined
  /** Only the unfinished tournaments that this account organises or plays in. */
  readonly playerId?: number
}

/** The newest first. */
export async function listTournaments(
  { db }: Context,
  { limit, cursor, status, playerId }: TournamentQuery,
): Promise<{ tournaments: TournamentHeading[]; next: string | null }> {
  if (cursor !== undefined && !/^\d{1,9}$/.test(cursor)) throw failure('invalid', 'bad-cursor')
  const own = playerId && {
    endedAt: null,
    OR: [
      { organiserId: playerId },
      { entrants: { some: { accountId: playerId, status: { not: 'withdrawn' } } } },
    ],
  }
  const rows = await db.tournament.findMany({
    where: { status, ...own, ...(cursor && { id: { lt: Number(cursor) } }) },
    include: { organiser: ID_AND_NAME },
    orderBy: { id: 'desc' },
    take: limit + 1,
  })
  return {
    tournaments: rows.slice(0, limit).map(headingOf),
    next: rows.length > limit ? String(rows[limit - 1]?.id) : null,
  }
}

/** Those who have entered, and not withdrawn. */
export const playersIn = ({ entrants }: Tournament): Entrant[] =>
  entrants.filter(({ status }) => status === 'entered')

export const playerIdsIn = (tournament: Tournament): number[] =>
  playersIn(tournament).map(({ accountId }) => accountId)

/** Those who were drawn: one who was withdrawn before the start has no seed. */
export const seededIn = ({ entrants }: Tournament): Entrant[] =>
  entrants.filter(({ seed }) => seed !== null)

export const nameIn = ({ entrants }: Tournament, id: number | null): string =>
  entrants.find(({ accountId }) => accountId === id)?.name ?? ''

/** A side is a player, or a whole team. */
export const countSides = (entrants: readonly Entrant[]): number =>
  new Set(entrants.map(({ team, accountId }) => team ?? accountId)).size

/** Those who are only invited count too. */
export const sidesIn = ({ entrants }: Tournament): number => countSides(entrants)

export const finishOf = (tournament: Tournament): ReturnType<typeof expectedFinish> =>
  expectedFinish(tournament.terms, tournament.startsAt, sidesIn(tournament))

export const newsFor = (
  accountIds: readonly number[],
  payload: Payloads['tournament-news'],
): NewJob[] =>
  accountIds.map((accountId) => ({
    kind: 'tournament-news',
    key: `${Object.values(payload).join(':')}:${accountId}`,
    accountId,
    payload,
  }))

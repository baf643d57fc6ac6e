/** A tournament as stored, with its matches worked out from the games. All of it is public. */

import { z } from 'zod'
import type { Context } from '../../db/database.js'
import type { Act } from '../../db/generated/client.js'
import type { NewJob, Payloads } from '../../db/jobs.js'
import { lockTournament } from '../../db/locks.js'
import type { Db, Tx } from '../../db/transaction.js'
import { transaction } from '../../db/transaction.js'
import { parseGameId } from '../../play/game-id.js'
import { findResults, type GameResult } from '../../play/read/results.js'
import { chunks } from '../../protocol/lists.js'
import { Failure } from '../../support/failure.js'
import { refuse } from '../../support/outcome.js'
import { newestFirst, type PageRequest } from '../paging.js'
import { calendarOf, expectedFinish, type Finish, type RoundDates } from './calendar.js'
import { type Match, matchOf } from './scoring.js'
import { playerTable, type Standing, teamTable } from './standings.js'
import { roundCountOf, type Terms, termsSchema } from './terms.js'

export const statusSchema = z.enum(['entry', 'running', 'finished', 'cancelled'])

export interface Entrant {
  readonly accountId: number
  readonly name: string
  readonly team: string | null
  readonly status: string
  readonly seed: number | null
  /** Their account is blocked or deleted. */
  readonly isGone: boolean
}

interface Official {
  readonly id: number
  readonly name: string
}

export type RecordedAct = Act & { readonly by: string }

export interface TournamentHeading {
  readonly id: number
  readonly terms: Terms
  readonly status: z.infer<typeof statusSchema>
  readonly organiser: Official
  /** Runs it beside the organiser. */
  readonly arbiter: Official | null
  readonly createdAt: Date
  readonly startsAt: Date
  readonly endedAt: Date | null
}

export interface Tournament extends TournamentHeading {
  /** In the order of entry, and by seed once it has started. */
  readonly entrants: readonly Entrant[]
  readonly matches: readonly Match[]
  /** Those that have begun, if rounds have deadlines. */
  readonly rounds: readonly RoundDates[]
  readonly acts: readonly RecordedAct[]
  /** The numbers of the sets in which a ruling stands. */
  readonly ruledSets: ReadonlySet<number | undefined>
  /** The entrants, and any others whom its acts name. */
  readonly people: readonly Pick<Entrant, 'accountId' | 'name'>[]
}

const SETS_AT_ONCE = 64
const ID_AND_NAME = { select: { id: true, name: true } }

export const ACT_PARTS = { include: { by: ID_AND_NAME }, orderBy: { id: 'asc' } } as const

export const recordedAct = (act: Act & { by: Official }): RecordedAct => ({
  ...act,
  by: act.by.name,
})

/** Those that have not been withdrawn, oldest first. */
export function standingRulings(acts: readonly RecordedAct[]): RecordedAct[] {
  const withdrawn = new Set(acts.map(({ retractsId }) => retractsId))
  return acts.filter(({ id, kind }) => kind === 'ruling' && !withdrawn.has(id))
}

const headingOf = (
  row: Omit<TournamentHeading, 'terms' | 'status'> & { terms: unknown; status: string },
): TournamentHeading => ({
  id: row.id,
  terms: termsSchema.parse(row.terms),
  status: statusSchema.parse(row.status),
  organiser: row.organiser,
  arbiter: row.arbiter,
  createdAt: row.createdAt,
  startsAt: row.startsAt,
  endedAt: row.endedAt,
})

/** Such as an arbiter, who need not play. */
async function othersNamedIn(
  db: Db,
  acts: readonly RecordedAct[],
  entrants: readonly Entrant[],
): Promise<Tournament['people']> {
  const named = acts.flatMap(({ playerId }) => playerId ?? [])
  const others = named.filter((id) => !entrants.some(({ accountId }) => accountId === id))
  if (others.length === 0) return []
  const accounts = await db.account.findMany({ where: { id: { in: others } }, ...ID_AND_NAME })
  return accounts.map(({ id, name }) => ({ accountId: id, name }))
}

/** By set. A few sets are read at a time, so that thousands of games hold up no other request. */
async function gamesOf(
  db: Db,
  pairings: readonly Pick<Match, 'setNumber'>[],
): Promise<Map<number | null, GameResult[]>> {
  const gamesBySet = new Map<number | null, GameResult[]>()
  const setNumbers = pairings.flatMap(({ setNumber }) => setNumber ?? [])
  for (const some of chunks(setNumbers, SETS_AT_ONCE)) {
    const results = await findResults(db, { setNumber: { in: some } })
    for (const game of results.sort((a, b) => a.letter.localeCompare(b.letter))) {
      gamesBySet.set(game.setNumber, [...(gamesBySet.get(game.setNumber) ?? []), game])
    }
  }
  return gamesBySet
}

export async function readTournament({ db }: Pick<Context, 'db'>, id: number): Promise<Tournament> {
  const row = await db.tournament.findUnique({
    where: { id },
    include: {
      organiser: ID_AND_NAME,
      arbiter: ID_AND_NAME,
      rounds: { orderBy: { number: 'asc' } },
      entrants: {
        include: { account: { select: { name: true, blockedAt: true } } },
        orderBy: [{ seed: 'asc' }, { id: 'asc' }],
      },
      pairings: { orderBy: [{ round: 'asc' }, { slot: 'asc' }] },
      acts: ACT_PARTS,
    },
  })
  if (!row) {
    const { refusal } = refuse('tournament-not-found', 'scores.no-tournament', { id: String(id) })
    throw new Failure('not-found', refusal)
  }
  const heading = headingOf(row)
  const gamesBySet = await gamesOf(db, row.pairings)
  const entrants = row.entrants.map(({ accountId, account, team, status, seed }) => {
    return { accountId, name: account.name, team, status, seed, isGone: account.blockedAt !== null }
  })
  const matches = row.pairings.map(({ tournamentId: _, ...pairing }) =>
    matchOf(pairing, gamesBySet.get(pairing.setNumber) ?? [], heading.terms, entrants),
  )
  const acts = row.acts.map(recordedAct)
  const people = [...entrants, ...(await othersNamedIn(db, acts, entrants))]
  const ruledSets = new Set(
    standingRulings(acts).map(({ game }) => parseGameId(game ?? '')?.setNumber),
  )
  return { ...heading, entrants, matches, rounds: row.rounds, acts, ruledSets, people }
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

interface TournamentQuery extends PageRequest {
  readonly status?: string | undefined
  /** Only the unfinished tournaments that this account runs or plays in. */
  readonly playerId?: number
  readonly organiserId?: number
}

/** What is left of a removed spammer's announcement. */
const ORPHANED = { status: 'cancelled', organiser: { isDeleted: true } }

/** The newest first. */
export async function listTournaments(
  { db }: Context,
  { status, playerId, organiserId, ...page }: TournamentQuery,
): Promise<{ tournaments: TournamentHeading[]; next: string | null }> {
  const own = playerId && {
    endedAt: null,
    OR: [
      { organiserId: playerId },
      { arbiterId: playerId },
      { entrants: { some: { accountId: playerId, status: { not: 'withdrawn' } } } },
    ],
  }
  const include = { organiser: ID_AND_NAME, arbiter: ID_AND_NAME }
  const { rows, next } = await newestFirst(page, ({ where, ...window }) =>
    db.tournament.findMany({
      ...window,
      where: { ...where, status, organiserId, NOT: ORPHANED, ...own },
      include,
    }),
  )
  return { tournaments: rows.map(headingOf), next }
}

/** Those who have entered, and not withdrawn. */
export const playersIn = ({ entrants }: Tournament): Entrant[] =>
  entrants.filter(({ status }) => status === 'entered')

export const playerIdsIn = (tournament: Tournament): number[] =>
  playersIn(tournament).map(({ accountId }) => accountId)

/** Those who were drawn: one who was withdrawn before the start has no seed. */
export const seededIn = ({ entrants }: Tournament): Entrant[] =>
  entrants.filter(({ seed }) => seed !== null)

export const nameIn = ({ people }: Tournament, id: number | null): string =>
  people.find(({ accountId }) => accountId === id)?.name ?? ''

/** A side is a player, or a whole team. */
export const countSides = (entrants: readonly Entrant[]): number =>
  new Set(entrants.map(({ team, accountId }) => team ?? accountId)).size

/** Those who are only invited count too. */
export const sidesIn = ({ entrants }: Tournament): number => countSides(entrants)

export const lastRoundOf = ({ matches }: Tournament): number => matches.at(-1)?.round ?? 0

/** A Swiss is paired a round at a time, and before the start nothing is. */
export function roundCountIn(tournament: Tournament): number {
  const { terms, status, endedAt } = tournament
  const isDrawn = endedAt || (status === 'running' && terms.kind !== 'swiss')
  return isDrawn ? lastRoundOf(tournament) : roundCountOf(terms, sidesIn(tournament))
}

export function calendarIn(tournament: Tournament): RoundDates[] {
  const { terms, startsAt, rounds } = tournament
  return calendarOf(terms, startsAt, roundCountIn(tournament), rounds)
}

export const finishOf = (tournament: Tournament): Finish =>
  expectedFinish(tournament.terms, tournament.startsAt, sidesIn(tournament), tournament.rounds)

export const unfinishedIn = ({ matches }: Tournament, round: number): Match[] =>
  matches.filter((match) => match.round === round && !match.isOver)

/** The table that gives the places: of the teams if there are any, and else of the players. */
export function standingsOf(tournament: Tournament): (Standing & { readonly name: string })[] {
  const { terms, matches } = tournament
  if (terms.kind !== 'teams') return playerTable(seededIn(tournament), matches, terms)
  return teamTable(seededIn(tournament), matches, terms).map((row) => ({ ...row, name: row.team }))
}

/** The names in first place. Empty until it has finished. */
export function championsOf(tournament: Tournament): string[] {
  const rows = tournament.status === 'finished' ? standingsOf(tournament) : []
  return rows.filter(({ place }) => place === 1).map(({ name }) => name)
}

export const officialsOf = ({ organiser, arbiter }: TournamentHeading): number[] =>
  arbiter ? [organiser.id, arbiter.id] : [organiser.id]

/** Its officials, and all who have entered or been invited. */
export const everyoneIn = (tournament: Tournament): number[] => [
  ...new Set([
    ...officialsOf(tournament),
    ...tournament.entrants.map(({ accountId }) => accountId),
  ]),
]

/** `occasion` tells apart news that may come more than once, such as of a deadline that has moved. */
export const newsFor = (
  accountIds: readonly number[],
  payload: Payloads['tournament-news'],
  occasion?: number,
): NewJob[] => {
  const { tournament, what, about } = payload
  const parts = [tournament, what, about, occasion].filter((part) => part !== undefined)
  return accountIds.map((accountId) => {
    return { kind: 'tournament-news', key: [...parts, accountId].join(':'), accountId, payload }
  })
}

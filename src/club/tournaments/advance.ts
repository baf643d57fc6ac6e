/**
 * Does whatever is due in a tournament. It works from the stored state under the lock, so running
 * it twice is harmless.
 */

import type { InTransaction } from '../../db/database.js'
import type { NewJob } from '../../db/jobs.js'
import { lockTournament } from '../../db/locks.js'
import { enqueue } from '../../db/queue.js'
import { type Tx, transaction } from '../../db/transaction.js'
import type { PlayContext } from '../../play/context.js'
import { saveAwards } from '../ratings/awards.js'
import { NEWCOMER_POINTS } from '../ratings/ratings.js'
import { beginMatches } from './begin-matches.js'
import { drawPairings } from './draw.js'
import { pairNextRound, setDeadlines, tellOfDeadlines } from './rounds.js'
import { applyRulings, forfeitMatches, promoteWinners } from './settle-matches.js'
import {
  countSides,
  everyoneIn,
  newsFor,
  playersIn,
  readTournament,
  type Tournament,
} from './tournament.js'

type Locked = InTransaction<PlayContext>

export async function endTournament(
  tx: Tx,
  now: Date,
  tournament: Tournament,
  status: 'finished' | 'cancelled',
): Promise<void> {
  const { id, acts } = tournament
  await tx.tournament.update({ where: { id }, data: { status, endedAt: now } })
  // After a withdrawn ruling it may finish a second time.
  const occasion = acts.findLast(({ kind }) => kind === 'retraction')?.id
  await enqueue(
    tx,
    now,
    newsFor(everyoneIn(tournament), { tournament: id, what: status }, occasion),
  )
}

export const hasEnoughSides = (tournament: Tournament): boolean =>
  countSides(playersIn(tournament)) >= 2

/** Equal ratings are seeded in the order of entry. */
async function start(tx: Tx, now: Date, tournament: Tournament): Promise<void> {
  const { id: tournamentId, terms } = tournament
  if (!hasEnoughSides(tournament)) return endTournament(tx, now, tournament, 'cancelled')
  const entered = playersIn(tournament)
  const ids = entered.map(({ accountId }) => accountId)
  const ratings = await tx.rating.findMany({
    where: { ruleset: terms.game, accountId: { in: ids } },
  })
  const pointsOf = (id: number): number =>
    ratings.find(({ accountId }) => accountId === id)?.points ?? NEWCOMER_POINTS
  const seeded = entered.toSorted((a, b) => pointsOf(b.accountId) - pointsOf(a.accountId))
  // In a Swiss an invitation can still be taken up.
  if (terms.kind !== 'swiss') {
    await tx.entrant.deleteMany({ where: { tournamentId, status: 'invited' } })
  }
  for (const [index, { accountId }] of seeded.entries()) {
    await tx.entrant.updateMany({ where: { tournamentId, accountId }, data: { seed: index + 1 } })
  }
  await tx.pairing.createMany({
    data: drawPairings(terms, seeded).map((pairing) => ({ ...pairing, tournamentId })),
  })
  await tx.tournament.update({ where: { id: tournamentId }, data: { status: 'running' } })
  await enqueue(tx, now, newsFor(ids, { tournament: tournamentId, what: 'started' }))
}

/** It finishes with its last match, and goes on again if a withdrawn ruling opens one. */
async function settleStatus({ db, now }: Locked, tournament: Tournament): Promise<boolean> {
  const { id, status, matches } = tournament
  const isOver = matches.every((match) => match.isOver)
  if (isOver === (status === 'finished')) return false
  if (isOver) await endTournament(db, now(), tournament, 'finished')
  else await db.tournament.update({ where: { id }, data: { status: 'running', endedAt: null } })
  return true
}

const STEPS = [
  applyRulings,
  forfeitMatches,
  promoteWinners,
  pairNextRound,
  settleStatus,
  setDeadlines,
]

/**
 * Does all but start games, so that a preview can run it and roll back. The caller holds the lock.
 * After each change it starts again from the stored state.
 */
export async function settle(context: Locked, id: number): Promise<Tournament> {
  const tournament = await readTournament(context, id)
  const { status, startsAt } = tournament
  if (status === 'entry' && startsAt <= context.now()) {
    await start(context.db, context.now(), tournament)
    return settle(context, id)
  }
  if (status === 'entry' || status === 'cancelled') return tournament
  for (const step of STEPS) {
    if (await step(context, tournament)) return settle(context, id)
  }
  return tournament
}

/** What follows for a tournament that is settled. */
export async function goOn(context: Locked, tournament: Tournament): Promise<void> {
  await saveAwards(context.db, tournament)
  if (tournament.status !== 'running') return
  await beginMatches(context, tournament)
  await tellOfDeadlines(context, tournament)
}

export const advance = (outer: PlayContext, id: number): Promise<void> =>
  transaction(outer.db, async (db) => {
    const context = { ...outer, db }
    await lockTournament(db, id)
    await goOn(context, await settle(context, id))
  })

export async function queueDueStarts({ db, now }: PlayContext): Promise<void> {
  const due = await db.tournament.findMany({
    where: { status: 'entry', startsAt: { lte: now() } },
    select: { id: true },
  })
  const jobs = due.map(
    ({ id }): NewJob => ({ kind: 'tournament-due', key: String(id), payload: { tournament: id } }),
  )
  await enqueue(db, now(), jobs)
}

/**
 * Does whatever is due in a tournament. It works from the stored state under the lock, so running
 * it twice is harmless.
 */

import type { InTransaction } from '../../db/database.js'
import type { NewJob } from '../../db/jobs.js'
import { enqueue } from '../../db/queue.js'
import type { Tx } from '../../db/transaction.js'
import type { PlayContext } from '../../play/context.js'
import { insertSet } from '../../play/setup/insert-set.js'
import type { Invitee } from '../../play/setup/opponents.js'
import { resignFor, ruleOnGame, stopSet } from '../../play/turns/organiser-commands.js'
import { rulesetOf } from '../../rules/catalogue.js'
import { NEWCOMER_POINTS } from '../ratings/ratings.js'
import { drawPairings } from './draw.js'
import { leadsTo, type Match, playersOf, survivorOf } from './scoring.js'
import {
  countSides,
  nameIn,
  newsFor,
  playerIdsIn,
  playersIn,
  readTournament,
  type Tournament,
  withTournament,
} from './tournament.js'

/** Keeps each transaction short; the rest follow at once. */
const MATCHES_AT_ONCE = 4

export const pairingKey = (
  tournamentId: number,
  { round, slot }: Pick<Match, 'round' | 'slot'>,
): { tournamentId_round_slot: { tournamentId: number; round: number; slot: number } } => ({
  tournamentId_round_slot: { tournamentId, round, slot },
})

export async function endTournament(
  tx: Tx,
  now: Date,
  tournament: Tournament,
  status: 'finished' | 'cancelled',
): Promise<void> {
  const { id, organiser } = tournament
  await tx.tournament.update({ where: { id }, data: { status, endedAt: now } })
  const recipients = [...playerIdsIn(tournament), organiser.id]
  await enqueue(tx, now, newsFor(recipients, { tournament: id, what: status }))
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
  await tx.entrant.deleteMany({ where: { tournamentId, status: 'invited' } })
  for (const [index, { accountId }] of seeded.entries()) {
    await tx.entrant.updateMany({ where: { tournamentId, accountId }, data: { seed: index + 1 } })
  }
  await tx.pairing.createMany({
    data: drawPairings(terms.kind, seeded).map((pairing) => ({ ...pairing, tournamentId })),
  })
  await tx.tournament.update({ where: { id: tournamentId }, data: { status: 'running' } })
  await enqueue(tx, now, newsFor(ids, { tournament: tournamentId, what: 'started' }))
}

/** Ends a match's running games, as lost by those who withdrew. */
async function forfeitMatch(
  context: InTransaction<PlayContext>,
  { id, acts }: Tournament,
  match: Match,
  forfeited: number[],
): Promise<void> {
  await context.db.pairing.update({ where: pairingKey(id, match), data: { forfeited } })
  if (match.setNumber) await stopSet(context, match.setNumber)
  const winner = playersOf(match).find((player) => !forfeited.includes(player)) ?? null
  // One who left of their own will resigns. One whom the organiser removed loses by a ruling.
  const ownWithdrawal = acts.find(
    ({ kind, byId, playerId }) =>
      kind === 'withdrawal' && playerId === byId && forfeited.includes(byId),
  )
  for (const game of runningGamesOf(match)) {
    if (winner && ownWithdrawal) await resignFor(context, game.id, ownWithdrawal.byId)
    else await ruleOnGame(context, game.id, winner)
  }
}

const runningGamesOf = ({ games }: Match): Match['games'] => games.filter(({ reason }) => !reason)

/** Returns whether any match was changed. */
async function forfeitMatches(
  context: InTransaction<PlayContext>,
  tournament: Tournament,
): Promise<boolean> {
  const withdrawn = tournament.entrants.filter(({ status }) => status === 'withdrawn')
  const hasWithdrawn = (id: number): boolean => withdrawn.some(({ accountId }) => accountId === id)
  let hasChanged = false
  for (const match of tournament.matches) {
    const players = playersOf(match)
    const forfeited = match.isOver ? [...match.forfeited] : players.filter(hasWithdrawn)
    const isSettled = match.isOver && runningGamesOf(match).length === 0
    if (players.length < 2 || forfeited.length === 0 || isSettled) continue
    await forfeitMatch(context, tournament, match, forfeited)
    hasChanged = true
  }
  return hasChanged
}

/** Puts a knock-out's winners into their next matches. Returns whether any match was changed. */
async function promoteWinners(
  tx: Tx,
  { id, terms, entrants, matches }: Tournament,
): Promise<boolean> {
  if (terms.kind !== 'knock-out') return false
  const waiting = matches.filter(({ round, setNumber }) => round > 1 && !setNumber)
  let hasChanged = false
  for (const match of waiting) {
    const earlier = matches.filter((each) => leadsTo(each, match))
    const [oneId = null, otherId = null] = earlier.map((each) => survivorOf(each, entrants))
    if (oneId === match.oneId && otherId === match.otherId) continue
    await tx.pairing.update({
      where: pairingKey(id, match),
      data: { oneId, otherId, forfeited: [] },
    })
    hasChanged = true
  }
  return hasChanged
}

const accepted = (accountId: number): Invitee => ({
  accountId,
  answer: 'accepted',
  byAddress: false,
})

async function startMatch(
  context: InTransaction<PlayContext>,
  tournament: Tournament,
  match: Match,
): Promise<void> {
  const { id, terms } = tournament
  const proposal = {
    rules: rulesetOf(terms.game),
    options: terms.options,
    timeControl: terms.clock,
    forum: terms.forum,
    opponents: [nameIn(tournament, match.otherId)],
    sets: terms.sets,
    isParallel: terms.together,
    isPrivate: false,
    isCasual: false,
    isRated: !terms.engines,
  }
  const accountIds = playersOf(match)
  const [oneId = 0, otherId = 0] = accountIds
  const players = [accepted(oneId), accepted(otherId)] as const
  const origin = { tournamentId: id, tournamentName: terms.name }
  const setNumber = await insertSet(context, proposal, players, origin)
  await context.db.pairing.update({ where: pairingKey(id, match), data: { setNumber } })
  const news = newsFor(accountIds, { tournament: id, what: 'paired', about: setNumber })
  await enqueue(context.db, context.now(), news)
}

/** The matches that have both their players and may begin. */
function dueMatches({ terms, matches }: Tournament): Match[] {
  const open = matches.filter(({ isOver }) => !isOver)
  const ready = open.filter((match) => playersOf(match).length === 2 && !match.setNumber)
  const goesByRounds = terms.kind !== 'knock-out' && !terms.allAtOnce
  return goesByRounds ? ready.filter(({ round }) => round === open[0]?.round) : ready
}

/** For a caller that holds the lock. After each change it starts again from the stored state. */
export async function advanceLocked(outer: PlayContext, tx: Tx, id: number): Promise<void> {
  const context = { ...outer, db: tx }
  const now = context.now()
  const tournament = await readTournament(context, id)
  if (tournament.status === 'entry' && tournament.startsAt <= now) {
    await start(tx, now, tournament)
    return advanceLocked(outer, tx, id)
  }
  if (tournament.status !== 'running') return
  if (await forfeitMatches(context, tournament)) return advanceLocked(outer, tx, id)
  if (await promoteWinners(tx, tournament)) return advanceLocked(outer, tx, id)
  if (tournament.matches.every(({ isOver }) => isOver)) {
    return endTournament(tx, now, tournament, 'finished')
  }
  const due = dueMatches(tournament)
  for (const match of due.slice(0, MATCHES_AT_ONCE)) await startMatch(context, tournament, match)
  if (due.length > MATCHES_AT_ONCE) {
    await enqueue(tx, now, [{ kind: 'tournament-due', payload: { tournament: id } }])
  }
}

export const advance = (context: PlayContext, id: number): Promise<void> =>
  withTournament(context, id, (tx) => advanceLocked(context, tx, id))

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

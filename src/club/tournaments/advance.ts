/** Does whatever is due in a tournament. It works from the stored state under the lock, so running it twice is harmless. */

import type { InTransaction } from '../../db/database.js'
import { enqueue } from '../../db/queue.js'
import type { Tx } from '../../db/transaction.js'
import type { PlayContext } from '../../play/context.js'
import { insertSet } from '../../play/setup/insert-set.js'
import { resignFor, ruleOnGame, stopSet } from '../../play/turns/organiser-commands.js'
import { rulesetOf } from '../../rules/catalogue.js'
import { NEWCOMER_POINTS } from '../ratings/ratings.js'
import { drawPairings } from './draw.js'
import { type Match, survivorOf } from './scoring.js'
import {
  nameIn,
  newsFor,
  playersIn,
  readTournament,
  type Tournament,
  withTournament,
} from './tournament.js'

/** Keeps each transaction short; the rest follow at once. */
const MATCHES_AT_ONCE = 4

export const keyOf = (
  tournamentId: number,
  { round, slot }: Pick<Match, 'round' | 'slot'>,
): { tournamentId_round_slot: { tournamentId: number; round: number; slot: number } } => ({
  tournamentId_round_slot: { tournamentId, round, slot },
})

export async function close(
  tx: Tx,
  now: Date,
  tournament: Tournament,
  status: 'finished' | 'cancelled',
): Promise<void> {
  const { id, organiser } = tournament
  await tx.tournament.update({ where: { id }, data: { status, endedAt: now } })
  const told = playersIn(tournament).map(({ accountId }) => accountId)
  await enqueue(tx, now, newsFor([...told, organiser.id], { tournament: id, what: status }))
}

export const hasEnough = (tournament: Tournament): boolean =>
  new Set(playersIn(tournament).map(({ team, accountId }) => team ?? accountId)).size >= 2

/** Equal ratings are seeded in the order of entry. */
async function start(tx: Tx, now: Date, tournament: Tournament): Promise<void> {
  const { id: tournamentId, terms } = tournament
  if (!hasEnough(tournament)) return close(tx, now, tournament, 'cancelled')
  const entered = playersIn(tournament)
  const ids = entered.map(({ accountId }) => accountId)
  const ratings = await tx.rating.findMany({
    where: { ruleset: terms.game, accountId: { in: ids } },
  })
  const pointsOf = (id: number): number =>
    ratings.find(({ accountId }) => accountId === id)?.points ?? NEWCOMER_POINTS
  const seeded = entered.toSorted((a, b) => pointsOf(b.accountId) - pointsOf(a.accountId))
  await tx.entrant.deleteMany({ where: { tournamentId, status: 'invited' } })
  for (const [at, { accountId }] of seeded.entries())
    await tx.entrant.updateMany({ where: { tournamentId, accountId }, data: { seed: at + 1 } })
  await tx.pairing.createMany({
    data: drawPairings(terms.kind, seeded).map((pairing) => ({ ...pairing, tournamentId })),
  })
  await tx.tournament.update({ where: { id: tournamentId }, data: { status: 'running' } })
  await enqueue(tx, now, newsFor(ids, { tournament: tournamentId, what: 'started' }))
}

/** Each of these gives whether it changed anything. */
async function forfeit(
  context: InTransaction<PlayContext>,
  { id, entrants, matches, acts }: Tournament,
): Promise<boolean> {
  const gone = entrants
    .filter(({ status }) => status === 'withdrawn')
    .map(({ accountId }) => accountId)
  let hasChanged = false
  for (const match of matches) {
    const sides = [match.oneId, match.otherId].flatMap((side) => side ?? [])
    const forfeited = match.isOver
      ? [...match.forfeited]
      : sides.filter((side) => gone.includes(side))
    const running = match.games.filter(({ reason }) => !reason)
    if (sides.length < 2 || forfeited.length === 0 || (match.isOver && running.length === 0))
      continue
    await context.db.pairing.update({ where: keyOf(id, match), data: { forfeited } })
    if (match.setNumber) await stopSet(context, match.setNumber)
    const winner = sides.find((side) => !forfeited.includes(side)) ?? null
    const leaver = acts.find(
      ({ kind, byId, playerId }) =>
        kind === 'withdrawal' && playerId === byId && forfeited.includes(byId),
    )
    for (const game of running)
      await (winner && leaver
        ? resignFor(context, game.id, leaver.byId)
        : ruleOnGame(context, game.id, winner))
    hasChanged = true
  }
  return hasChanged
}

async function promote(tx: Tx, { id, terms, entrants, matches }: Tournament): Promise<boolean> {
  let hasChanged = false
  for (const match of terms.kind === 'knock-out'
    ? matches.filter(({ round, setNumber }) => round > 1 && !setNumber)
    : []) {
    const feeders = matches.filter(
      ({ round, slot }) => round === match.round - 1 && slot >> 1 === match.slot,
    )
    const [oneId = null, otherId = null] = feeders.map((feeder) => survivorOf(feeder, entrants))
    if (oneId === match.oneId && otherId === match.otherId) continue
    await tx.pairing.update({ where: keyOf(id, match), data: { oneId, otherId, forfeited: [] } })
    hasChanged = true
  }
  return hasChanged
}

async function startMatch(
  context: PlayContext,
  tx: Tx,
  tournament: Tournament,
  match: Match,
  [oneId, otherId]: readonly [number, number],
): Promise<void> {
  const { id, terms } = tournament
  const proposal = {
    ...{
      rules: rulesetOf(terms.game),
      options: terms.options,
      timeControl: terms.clock,
      forum: terms.forum,
    },
    ...{
      opponents: [nameIn(tournament, otherId)],
      sets: terms.sets,
      isParallel: terms.together,
      isPrivate: false,
      isCasual: false,
    },
    isRated: !terms.engines,
  }
  const player = (
    accountId: number,
  ): { accountId: number; answer: 'accepted'; byAddress: false } => ({
    accountId,
    answer: 'accepted',
    byAddress: false,
  })
  const setNumber = await insertSet(
    { ...context, db: tx },
    proposal,
    [player(oneId), player(otherId)],
    {
      tournamentId: id,
      tournamentName: terms.name,
    },
  )
  await tx.pairing.update({ where: keyOf(id, match), data: { setNumber } })
  await enqueue(
    tx,
    context.now(),
    newsFor([oneId, otherId], { tournament: id, what: 'paired', about: setNumber }),
  )
}

/** For a caller that holds the lock. */
export async function advanceLocked(context: PlayContext, tx: Tx, id: number): Promise<void> {
  const now = context.now()
  const tournament = await readTournament({ db: tx }, id)
  const { status, terms, matches } = tournament
  if (status === 'entry' && tournament.startsAt <= now) await start(tx, now, tournament)
  else if (status !== 'running') return
  if (
    status === 'entry' ||
    (await forfeit({ ...context, db: tx }, tournament)) ||
    (await promote(tx, tournament))
  )
    return advanceLocked(context, tx, id)
  const open = matches.filter(({ isOver }) => !isOver)
  if (open.length === 0) return close(tx, now, tournament, 'finished')
  const waitsForRound = terms.kind !== 'knock-out' && !terms.allAtOnce
  const due = open.filter(
    ({ round, oneId, otherId, setNumber }) =>
      oneId && otherId && !setNumber && (!waitsForRound || round === open[0]?.round),
  )
  for (const match of due.slice(0, MATCHES_AT_ONCE))
    await startMatch(context, tx, tournament, match, [match.oneId ?? 0, match.otherId ?? 0])
  if (due.length > MATCHES_AT_ONCE)
    await enqueue(tx, now, [{ kind: 'tournament-due', payload: { tournament: id } }])
}

export const advance = (context: PlayContext, id: number): Promise<void> =>
  withTournament(context, id, (tx) => advanceLocked(context, tx, id))

export async function queueDueStarts({ db, now }: PlayContext): Promise<void> {
  const due = await db.tournament.findMany({
    where: { status: 'entry', startsAt: { lte: now() } },
    select: { id: true },
  })
  await enqueue(
    db,
    now(),
    due.map(({ id }) => ({ kind: 'tournament-due', key: String(id), payload: { tournament: id } })),
  )
}

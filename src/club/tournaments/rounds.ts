/** Pairs a Swiss round by round, and keeps the deadlines of any tournament's rounds. */
import type { Context, InTransaction } from '../../db/database.js'
import type { NewJob } from '../../db/jobs.js'
import { enqueue } from '../../db/queue.js'
import { dueMatches } from './begin-matches.js'
import { type RoundDates, reminderOf, roundAfter } from './calendar.js'
import { playersOf } from './scoring.js'
import { playerTable } from './standings.js'
import { type Pair, pairSwissRound } from './swiss.js'
import { lastRoundOf, newsFor, seededIn, type Tournament, unfinishedIn } from './tournament.js'

type Locked = InTransaction<Context>

export const hasRoundsToPair = (tournament: Tournament): boolean =>
  lastRoundOf(tournament) < (tournament.terms.rounds ?? 0)

/** Gives whether a round was paired. None is when no new pairs are left, and the Swiss then ends. */
export async function pairNextRound({ db, now }: Locked, tournament: Tournament): Promise<boolean> {
  const { id: tournamentId, terms, matches } = tournament
  if (!hasRoundsToPair(tournament) || matches.some(({ isOver }) => !isOver)) return false
  const round = lastRoundOf(tournament) + 1
  const table = playerTable(seededIn(tournament), matches, terms)
  const players = table.filter(({ status }) => status === 'entered')
  const earlier = matches.map(({ oneId, otherId }): Pair => [oneId ?? 0, otherId])
  const pairs = await pairSwissRound(
    players,
    earlier,
    terms.matchesPerRound,
    round === terms.rounds,
  )
  await db.pairing.createMany({
    data: pairs.map(([oneId, otherId], slot) => ({ tournamentId, round, slot, oneId, otherId })),
  })
  const resting = pairs.filter(([, otherId]) => otherId === null).map(([oneId]) => oneId)
  await enqueue(
    db,
    now(),
    newsFor(resting, { tournament: tournamentId, what: 'bye', about: round }),
  )
  return pairs.length > 0
}

/** Has the tournament looked at again when the round's reminder and its deadline come. */
export async function watchRound({ db }: Locked, id: number, round: RoundDates): Promise<void> {
  for (const moment of [reminderOf(round), round.deadline]) {
    const key = `${id}:${round.number}:${moment.getTime()}`
    await enqueue(db, moment, [{ kind: 'tournament-due', key, payload: { tournament: id } }])
  }
}

/** Gives a deadline to each round up to the last whose matches are about to begin. */
export async function setDeadlines(context: Locked, tournament: Tournament): Promise<boolean> {
  const { id: tournamentId, terms, rounds } = tournament
  const last = Math.max(0, ...dueMatches(tournament).map(({ round }) => round))
  if (!terms.roundDays || last <= rounds.length) return false
  let round = rounds.at(-1)
  while ((round?.number ?? 0) < last) {
    round = roundAfter(round, context.now(), terms.roundDays, terms)
    await context.db.round.create({ data: { ...round, tournamentId } })
    await watchRound(context, tournamentId, round)
  }
  return true
}

function newsOfRound(tournament: Tournament, round: RoundDates, now: Date): NewJob[] {
  const { id, organiser, arbiter } = tournament
  const players = new Set(unfinishedIn(tournament, round.number).flatMap(playersOf))
  if (players.size === 0 || now < reminderOf(round)) return []
  const occasion = round.deadline.getTime()
  const news = { tournament: id, about: round.number }
  if (now < round.deadline) return newsFor([...players], { ...news, what: 'reminder' }, occasion)
  return newsFor([(arbiter ?? organiser).id], { ...news, what: 'deadline' }, occasion)
}

/** Reminds those who have games left, and at the deadline tells the arbiter. Play goes on meanwhile. */
export async function tellOfDeadlines({ db, now }: Locked, tournament: Tournament): Promise<void> {
  const news = tournament.rounds.flatMap((round) => newsOfRound(tournament, round, now()))
  await enqueue(db, now(), news)
}

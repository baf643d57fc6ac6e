/** Starts the matches whose turn has come, and the games that are to be played again. */
import type { InTransaction } from '../../db/database.js'
import { enqueue } from '../../db/queue.js'
import type { PlayContext } from '../../play/context.js'
import { insertSet } from '../../play/setup/insert-set.js'
import type { Invitee } from '../../play/setup/opponents.js'
import { LETTERS } from '../../play/setup/sets.js'
import { playAgain } from '../../play/turns/organiser-commands.js'
import { rulesetOf } from '../../rules/catalogue.js'
import { failure } from '../../support/failure.js'
import { type Match, playersOf } from './scoring.js'
import { pairingKey } from './settle-matches.js'
import { gamesInAMatch, startsAllRoundsAtOnce } from './terms.js'
import { nameIn, newsFor, type Tournament } from './tournament.js'

/** Keeps each transaction short; the rest follow at once. */
const MATCHES_AT_ONCE = 16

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
export function dueMatches({ terms, matches }: Tournament): Match[] {
  const open = matches.filter(({ isOver }) => !isOver)
  const ready = open.filter((match) => playersOf(match).length === 2 && !match.setNumber)
  const runsFreely =
    startsAllRoundsAtOnce(terms) || (terms.kind === 'knock-out' && !terms.roundDays)
  // A withdrawn ruling can open an earlier round again, and that must not hold up a later one's rest.
  const latestBegun = matches.findLast(({ setNumber }) => setNumber)?.round ?? 0
  const current = Math.max(latestBegun, open[0]?.round ?? 0)
  return runsFreely ? ready : ready.filter(({ round }) => round <= current)
}

/**
 * The void games that have no other in their place yet, each with a letter for that one. Seats
 * alternate with the letters, so it takes the next free letter that gives the same seats.
 */
export function dueReplays({ terms }: Tournament, match: Match): { id: string; letter: string }[] {
  if (match.isOver || !match.games.some(({ ruling }) => ruling === 'void')) return []
  return [0, 1].flatMap((parity) => {
    const letters = [...LETTERS].filter((_, index) => index % 2 === parity)
    const spare = letters.slice(gamesInAMatch(terms) / 2)
    const games = match.games.filter(({ letter }) => letters.includes(letter))
    const replaced = games.filter(({ letter }) => spare.includes(letter)).length
    const waiting = games.filter(({ ruling }) => ruling === 'void').slice(replaced)
    return waiting.map(({ id }, index) => {
      const letter = spare[replaced + index]
      if (!letter) throw failure('conflict', 'too-many-replays')
      return { id, letter }
    })
  })
}

export async function beginMatches(
  context: InTransaction<PlayContext>,
  tournament: Tournament,
): Promise<void> {
  const replays = tournament.matches.flatMap((match) => dueReplays(tournament, match))
  for (const { id, letter } of replays) await playAgain(context, id, letter)
  const due = dueMatches(tournament)
  for (const match of due.slice(0, MATCHES_AT_ONCE)) await startMatch(context, tournament, match)
  if (due.length <= MATCHES_AT_ONCE) return
  const payload = { tournament: tournament.id }
  await enqueue(context.db, context.now(), [{ kind: 'tournament-due', payload }])
}

/** A set or a match with its games and its outcome. */

import type { Context } from '../../db/database.js'
import type { Db } from '../../db/transaction.js'
import { readGamesOfSet } from '../../play/read/lists.js'
import type { GameHeading } from '../../play/read/report.js'
import { matchRulesOf } from '../tournaments/scoring.js'
import { termsSchema } from '../tournaments/terms.js'
import { ACT_PARTS, type RecordedAct, recordedAct } from '../tournaments/tournament.js'
import { type CountedGame, type MatchRules, type Outcome, outcomeOf } from './outcome.js'

/** What a tournament has decided about one of its matches. */
interface Decisions {
  readonly rules: MatchRules
  /** The rulings and withdrawals that touch it, oldest first. */
  readonly acts: readonly RecordedAct[]
  readonly round: { readonly number: number; readonly deadline: Date } | null
}

export interface SetReport extends Decisions, Outcome {
  readonly number: number
  /** Those that have begun; `games[0].set` says how many there will be. */
  readonly games: readonly [GameHeading, ...GameHeading[]]
}

export function asCounted({ result, ruling, endedAt, players }: GameHeading): CountedGame {
  return {
    reason: result?.reason ?? null,
    ruling,
    endedAt,
    players: players.map(({ accountId, seat }) => ({
      accountId,
      seat: seat ?? 0,
      place: result?.places[(seat ?? 0) - 1] ?? 0,
      score: result?.scores[(seat ?? 0) - 1] ?? 0,
    })),
  }
}

/** A single set can be drawn. In a match, capital decides between equal points. */
function friendlyDecisions({ set, players }: GameHeading): Decisions {
  const { gameCount } = set
  return { rules: { gameCount, capitalDecides: gameCount > players.length }, acts: [], round: null }
}

async function decisionsOn(db: Db, games: SetReport['games']): Promise<Decisions> {
  const [first] = games
  const where = { setNumber: first.set.number }
  const entrants = { where: { accountId: { in: first.players.map(({ accountId }) => accountId) } } }
  const include = { tournament: { include: { entrants, rounds: true } } }
  const pairing = first.tournament && (await db.pairing.findUnique({ where, include }))
  if (!pairing) return friendlyDecisions(first)
  const { tournament, tournamentId, forfeited } = pairing
  const acts = await db.act.findMany({
    where: {
      tournamentId,
      OR: [
        { kind: { in: ['ruling', 'retraction'] }, game: { in: games.map(({ id }) => id) } },
        { kind: 'withdrawal', playerId: { in: forfeited } },
      ],
    },
    ...ACT_PARTS,
  })
  return {
    rules: matchRulesOf(termsSchema.parse(tournament.terms), tournament.entrants, forfeited),
    acts: acts.map(recordedAct),
    round: tournament.rounds.find(({ number }) => number === pairing.round) ?? null,
  }
}

export async function readSet(
  context: Context,
  number: number,
  readerId: number | null,
): Promise<SetReport> {
  const games = await readGamesOfSet(context, number, readerId)
  const decisions = await decisionsOn(context.db, games)
  const accountIds = games[0].players.map(({ accountId }) => accountId)
  const outcome = outcomeOf(accountIds, games.map(asCounted), decisions.rules)
  return { ...decisions, ...outcome, number, games }
}

export const nameInSet = ({ games: [{ players }] }: SetReport, accountId: number): string =>
  players.find((player) => player.accountId === accountId)?.name ?? ''

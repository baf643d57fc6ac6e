/** Brings the matches into line with the record. Each step gives whether it changed anything. */
import type { InTransaction } from '../../db/database.js'
import type { PlayContext } from '../../play/context.js'
import type { GameResult } from '../../play/read/results.js'
import { annulGame, resignFor, ruleOnGame, stopSet } from '../../play/turns/organiser-commands.js'
import { leadsTo, type Match, playersOf, runningGamesOf } from './scoring.js'
import { type RecordedAct, standingRulings, type Tournament } from './tournament.js'

type Locked = InTransaction<PlayContext>

export const pairingKey = (
  tournamentId: number,
  { round, slot }: Pick<Match, 'round' | 'slot'>,
): { tournamentId_round_slot: { tournamentId: number; round: number; slot: number } } => ({
  tournamentId_round_slot: { tournamentId, round, slot },
})

/**
 * The last ruling that stands counts. A game that a withdrawn ruling ended is void: it cannot go on,
 * since its cards have been shown.
 */
function overrulingOf(game: GameResult, acts: readonly RecordedAct[]): string | null {
  const standing = standingRulings(acts).at(-1)
  if (!standing) return acts.some(({ hasEndedGame }) => hasEndedGame) ? 'void' : null
  if (standing.hasEndedGame) return null
  const winner = game.players.find(({ accountId }) => accountId === standing.playerId)
  return winner ? String(winner.seat) : 'draw'
}

export async function applyRulings(
  { db }: Locked,
  { matches, acts }: Tournament,
): Promise<boolean> {
  const ruled = new Set(acts.map(({ game }) => game))
  let hasChanged = false
  for (const game of matches.flatMap(({ games }) => games).filter(({ id }) => ruled.has(id))) {
    const own = acts.filter((act) => act.game === game.id)
    const ruling = overrulingOf(game, own)
    if (ruling === game.ruling) continue
    await db.game.update({ where: { id: game.rowId }, data: { ruling } })
    hasChanged = true
  }
  return hasChanged
}

/** Ends a match's running games, as lost by those who withdrew. */
async function forfeitMatch(
  context: Locked,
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

/** Those of a match's players who lose it by having withdrawn. */
function leaversOf({ terms, entrants, acts }: Tournament, match: Match): number[] {
  if (match.isOver) return [...match.forfeited]
  const leftAt = (id: number): number =>
    acts.findLastIndex(({ kind, playerId }) => kind === 'withdrawal' && playerId === id)
  const leavers = entrants
    .filter(
      ({ status, accountId }) => status === 'withdrawn' && playersOf(match).includes(accountId),
    )
    .map(({ accountId }) => accountId)
    .sort((a, b) => leftAt(a) - leftAt(b))
  // A withdrawn ruling can open a match again after both have left. It ended when the first did.
  const wasNeverPaired = terms.kind === 'knock-out' && !match.setNumber
  return wasNeverPaired ? leavers : leavers.slice(0, 1)
}

export async function forfeitMatches(context: Locked, tournament: Tournament): Promise<boolean> {
  let hasChanged = false
  for (const match of tournament.matches) {
    const isSettled = match.isOver && runningGamesOf(match).length === 0
    const forfeited = isSettled || playersOf(match).length < 2 ? [] : leaversOf(tournament, match)
    if (forfeited.length === 0) continue
    await forfeitMatch(context, tournament, match, forfeited)
    hasChanged = true
  }
  return hasChanged
}

/** Puts a knock-out's winners into their next matches. One that a ruling has changed starts anew. */
export async function promoteWinners(
  context: Locked,
  { id, terms, matches }: Tournament,
): Promise<boolean> {
  if (terms.kind !== 'knock-out') return false
  let hasChanged = false
  for (const match of matches.filter(({ round }) => round > 1)) {
    const earlier = matches.filter((each) => leadsTo(each, match))
    const [oneId = null, otherId = null] = earlier.map(({ winnerId }) => winnerId)
    if (oneId === match.oneId && otherId === match.otherId) continue
    for (const game of runningGamesOf(match)) await annulGame(context, game.id, 'superseded')
    await context.db.pairing.update({
      where: pairingKey(id, match),
      data: { oneId, otherId, forfeited: [], setNumber: null },
    })
    hasChanged = true
  }
  return hasChanged
}

/** Ruling on games, and withdrawing a ruling. */
import { findResults } from '../../../play/read/results.js'
import { ruleOnGame } from '../../../play/turns/organiser-commands.js'
import { failure } from '../../../support/failure.js'
import { requireOrganiser } from '../entry.js'
import { leadsTo, type Match, playersOf } from '../scoring.js'
import { standingRulings, type Tournament } from '../tournament.js'
import { entrantNamed, gameWithId } from './find.js'
import type { Action, Locked, NewAct } from './perform.js'

/** In a knock-out, only until a move is made in a match that depends on this one. */
export function mayRuleOn(tournament: Tournament, match: Match): boolean {
  const { terms, matches } = tournament
  const next = terms.kind === 'knock-out' && matches.find((later) => leadsTo(match, later))
  if (!next) return true
  const hasPlay = next.games.some(({ turn }) => turn > 1)
  return !hasPlay && mayRuleOn(tournament, next)
}

export interface Ruling {
  readonly game: string
  /** `null` for a draw. */
  readonly winner: string | null
}

async function makeRuling(
  context: Locked,
  tournament: Tournament,
  { game: id, winner }: Ruling,
  reason: string,
): Promise<NewAct> {
  const { match, game } = gameWithId(tournament, id)
  const playerId = winner === null ? null : entrantNamed(tournament, winner).accountId
  const touches = playersOf(match)
  if (playerId && !touches.includes(playerId)) {
    throw failure('invalid', 'not-in-that-game', { name: winner ?? '' })
  }
  if (game.ruling === 'void') throw failure('conflict', 'void-game', { game: game.id })
  if (!mayRuleOn(tournament, match)) throw failure('conflict', 'too-late-to-rule')
  const hasEndedGame = await ruleOnGame(context, game.id, playerId)
  return { kind: 'ruling', game: game.id, playerId, hasEndedGame, reason, touches }
}

/**
 * A running game ends at once. A finished one keeps its protocol, and the ruling counts in its match.
 * The ruling that stands already is not made again.
 */
export const rule =
  (ruling: Ruling, reason: string): Action =>
  async (context, tournament, by) => {
    requireOrganiser(tournament, by)
    const act = await makeRuling(context, tournament, ruling, reason)
    const standing = standingRulings(tournament.acts).findLast(({ game }) => game === act.game)
    return standing?.playerId === act.playerId && standing?.reason === reason ? [] : [act]
  }

/** Where games go one after another, ending one starts the next, which gets the same ruling. */
async function ruleOnFollowing(context: Locked, match: Match, first: NewAct): Promise<NewAct[]> {
  const known = match.games.map(({ letter }) => letter)
  const where = { setNumber: match.setNumber ?? 0, endedAt: null, letter: { notIn: known } }
  const [next] = await findResults(context.db, where)
  if (!next) return []
  await ruleOnGame(context, next.id, first.playerId ?? null)
  return [{ ...first, game: next.id }, ...(await ruleOnFollowing(context, match, first))]
}

/** For the games left at a round's deadline. One that has been finished meanwhile stops it all. */
export const ruleOnUnfinished =
  (rulings: readonly Ruling[], reason: string): Action =>
  async (context, tournament, by) => {
    requireOrganiser(tournament, by)
    const acts: NewAct[] = []
    for (const ruling of rulings) {
      const act = await makeRuling(context, tournament, ruling, reason)
      if (!act.hasEndedGame) throw failure('conflict', 'ended-meanwhile', { game: ruling.game })
      const { match } = gameWithId(tournament, ruling.game)
      acts.push(act, ...(await ruleOnFollowing(context, match, act)))
    }
    return acts
  }

/** Both acts stay on the record. A game that the ruling ended is played again. */
export const retract =
  (actId: number, reason: string): Action =>
  async (_, tournament, by) => {
    requireOrganiser(tournament, by)
    const ruling = tournament.acts.find(({ id, kind }) => id === actId && kind === 'ruling')
    if (!ruling?.game) throw failure('invalid', 'no-such-ruling')
    if (!standingRulings(tournament.acts).includes(ruling)) return []
    const { match } = gameWithId(tournament, ruling.game)
    if (!mayRuleOn(tournament, match)) throw failure('conflict', 'too-late-to-rule')
    const { game, playerId } = ruling
    const touches = playersOf(match)
    return [{ kind: 'retraction', game, playerId, retractsId: actId, reason, touches }]
  }

/** A tournament's matches, and the points that they give. */

import type { GameResult } from '../../play/read/results.js'
import { type MatchRules, type Outcome, outcomeOf, type Side } from '../matches/outcome.js'
import { gamesInAMatch, type Scoring, type Terms } from './terms.js'

interface Pairing {
  readonly round: number
  readonly slot: number
  readonly oneId: number | null
  readonly otherId: number | null
  readonly setNumber: number | null
  readonly forfeited: readonly number[]
}

export interface Match extends Pairing, Outcome {
  readonly games: readonly GameResult[]
}

export interface Seeded {
  readonly accountId: number
  readonly team: string | null
  readonly seed: number | null
}

export const playersOf = ({ oneId, otherId }: Pairing): number[] =>
  [oneId, otherId].filter((id) => id !== null)

export const hasBegun = ({ setNumber, isOver }: Match): boolean => Boolean(setNumber) || isOver

export const runningGamesOf = ({ games }: Match): GameResult[] =>
  games.filter(({ endedAt }) => !endedAt)

/** In a knock-out: whether the winner of `match` plays in `next`. */
export const leadsTo = (match: Match, next: Match): boolean =>
  next.round === match.round + 1 && next.slot === Math.floor(match.slot / 2)

export function matchRulesOf(
  terms: Terms,
  entrants: readonly Seeded[],
  forfeited: readonly number[],
): MatchRules {
  const { cap, capitalDecides } = terms.scoring
  const bySeed = entrants.toSorted((a, b) => (a.seed ?? 0) - (b.seed ?? 0))
  const seeding = terms.kind === 'knock-out' ? bySeed.map(({ accountId }) => accountId) : undefined
  return {
    gameCount: gamesInAMatch(terms),
    capitalDecides,
    tournament: { cap, forfeited, seeding },
  }
}

export function matchOf(
  pairing: Pairing,
  games: readonly GameResult[],
  terms: Terms,
  entrants: readonly Seeded[],
): Match {
  const rules = matchRulesOf(terms, entrants, pairing.forfeited)
  const match = { ...pairing, games, ...outcomeOf(playersOf(pairing), games, rules) }
  // Later in a knock-out, a missing player is one who is not known yet.
  const isBye = pairing.otherId === null && (pairing.round === 1 || terms.kind === 'swiss')
  return isBye ? { ...match, isOver: true, verdict: 'bye', winnerId: pairing.oneId } : match
}

/** The player's own side first. */
export const sidesFor = ({ sides }: Match, accountId: number | null): readonly Side[] =>
  sides[0]?.accountId === accountId ? sides : sides.toReversed()

export const isDrawn = ({ verdict }: Match): boolean => verdict === 'drawn' || verdict === 'on-seed'

type Scale = Pick<Scoring, 'matchWin' | 'matchDraw'>

/** Nobody earns anything in a match that was not played, or that both players left. */
export function matchPoints(match: Match, accountId: number, scale: Scale): number {
  if (isDrawn(match)) return scale.matchDraw
  return match.winnerId === accountId && match.verdict !== 'both-out' ? scale.matchWin : 0
}

export const differenceIn = (match: Match, accountId: number): number =>
  sidesFor(match, accountId)[0]?.difference ?? 0

export const matchesOf = (matches: readonly Match[], accountId: number): Match[] =>
  matches.filter(({ oneId, otherId }) => oneId === accountId || otherId === accountId)

export const opponentIn = ({ oneId, otherId }: Pairing, accountId: number): number | null =>
  oneId === accountId ? otherId : oneId

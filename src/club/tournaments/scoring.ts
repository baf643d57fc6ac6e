/** The score of a match from its games, and who goes on from it. */

import type { GameResult } from '../../play/read/results.js'
import { sumOf } from '../../rules/numbers.js'
import { gamesInAMatch, type Scoring, type Terms } from './terms.js'

export interface Match {
  readonly round: number
  readonly slot: number
  readonly oneId: number | null
  readonly otherId: number | null
  readonly setNumber: number | null
  readonly forfeited: readonly number[]
  readonly games: readonly GameResult[]
  readonly isOver: boolean
  /** The two sides' points in games. */
  readonly score: readonly [number, number]
  /**
   * Their capital differences, each game's within the cap. They are opposite, unless both withdrew.
   */
  readonly difference: readonly [number, number]
  /** Once it is over: above 0 if the first side won, and 0 for a draw. */
  readonly lead: number
}

type Pairing = Pick<Match, 'round' | 'slot' | 'oneId' | 'otherId' | 'setNumber' | 'forfeited'> & {
  readonly rulings: Readonly<Record<string, number>>
}

/** In a pairing's rulings, which give the winner's account by the game's letter. */
export const RULED_DRAW = 0

export const playersOf = ({ oneId, otherId }: Match): number[] =>
  [oneId, otherId].filter((id) => id !== null)

export const hasBegun = ({ setNumber, isOver }: Match): boolean => Boolean(setNumber) || isOver

/** In a knock-out: whether the winner of `match` plays in `next`. */
export const leadsTo = (match: Match, next: Match): boolean =>
  next.round === match.round + 1 && next.slot === Math.floor(match.slot / 2)

/** A finished game, for the match's first side. */
interface GameOutcome {
  /** 1 for a win, 0 for a draw and −1 for a loss. */
  readonly sign: number
  readonly margin: number
}

/** Only a game that was played out has a margin of its own. Any other win is worth the cap. */
function outcomeOf(
  { reason, players, letter }: GameResult,
  { oneId, rulings }: Pairing,
  cap: number,
): GameOutcome {
  const ruledWinner = rulings[letter]
  if (ruledWinner === RULED_DRAW) return { sign: 0, margin: 0 }
  if (ruledWinner !== undefined) {
    const sign = ruledWinner === oneId ? 1 : -1
    return { sign, margin: sign * cap }
  }
  const [one, other] = players[1]?.accountId === oneId ? players.toReversed() : players
  const sign = Math.sign((other?.place ?? 0) - (one?.place ?? 0))
  const isPlayedOut = reason === 'played-out' || reason === 'bankruptcy'
  return { sign, margin: isPlayedOut ? (one?.score ?? 0) - (other?.score ?? 0) : sign * cap }
}

interface Totals {
  readonly score: number
  /** The sum of the margins, each within the cap. */
  readonly difference: number
  /** The sum of the whole margins. */
  readonly capital: number
}

/** `forfeits` counts unplayed games: above 0 if the side is given them, below if it loses them. */
function totalsOf(outcomes: readonly GameOutcome[], forfeits: number, cap: number): Totals {
  const capped = ({ margin }: GameOutcome): number => Math.max(-cap, Math.min(cap, margin))
  return {
    score: sumOf(outcomes, ({ sign }) => (1 + sign) / 2) + Math.max(0, forfeits),
    difference: sumOf(outcomes, capped) + forfeits * cap,
    capital: sumOf(outcomes, ({ margin }) => margin) + forfeits * cap,
  }
}

export function matchOf(pairing: Pairing, games: readonly GameResult[], terms: Terms): Match {
  const { rulings: _, ...drawn } = pairing
  const { oneId, otherId, forfeited, round } = pairing
  const { cap, capitalDecides } = terms.scoring
  const outcomes = games.filter(({ reason }) => reason).map((game) => outcomeOf(game, pairing, cap))
  const reversed = outcomes.map(({ sign, margin }) => ({ sign: -sign, margin: -margin }))
  const unplayed = gamesInAMatch(terms) - outcomes.length
  const forfeitsOf = (id: number | null): number => {
    if (forfeited.length === 0) return 0
    return id !== null && forfeited.includes(id) ? -unplayed : unplayed
  }
  const one = totalsOf(outcomes, forfeitsOf(oneId), cap)
  const other = totalsOf(reversed, forfeitsOf(otherId), cap)
  const leadOnGames = Math.sign(one.score - other.score)
  const leadOnCapital = capitalDecides ? Math.sign(one.capital - other.capital) : 0
  const isBye = round === 1 && otherId === null
  return {
    ...drawn,
    games,
    isOver: isBye || unplayed === 0 || forfeited.length > 0,
    score: [one.score, other.score],
    difference: [one.difference, other.difference],
    lead: isBye ? 1 : leadOnGames || leadOnCapital,
  }
}

export function pointsFor(lead: number, forWin: number, forDraw: number): number {
  if (lead < 0) return 0
  return lead > 0 ? forWin : forDraw
}

export interface Side {
  readonly points: number
  readonly difference: number
  /** The player's own first. */
  readonly score: [number, number]
  readonly lead: number
}

/** A match from the side of one of its players. */
export function sideOf(match: Match, accountId: number, { matchWin, matchDraw }: Scoring): Side {
  const side = match.oneId === accountId ? 0 : 1
  const lead = side ? -match.lead : match.lead
  const earnsPoints = match.isOver && match.forfeited.length < 2
  return {
    lead,
    points: earnsPoints ? pointsFor(lead, matchWin, matchDraw) : 0,
    difference: match.difference[side],
    score: [match.score[side], match.score[side ? 0 : 1]],
  }
}

export const matchesOf = (matches: readonly Match[], accountId: number): Match[] =>
  matches.filter(({ oneId, otherId }) => oneId === accountId || otherId === accountId)

export interface Seeded {
  readonly accountId: number
  readonly team: string | null
  readonly seed: number | null
}

/**
 * In a knock-out someone must go on: one who has not withdrawn, then the winner, then the higher
 * seed.
 */
export function survivorOf(
  { isOver, oneId, otherId, lead, forfeited }: Match,
  entrants: readonly Seeded[],
): number | null {
  if (!isOver) return null
  if (forfeited.length === 1) return forfeited[0] === oneId ? otherId : oneId
  const seedOf = (id: number | null): number =>
    entrants.find(({ accountId }) => accountId === id)?.seed ?? 0
  const leadBySeed = seedOf(otherId) - seedOf(oneId)
  return (lead || leadBySeed) > 0 ? oneId : otherId
}

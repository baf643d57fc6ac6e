/**
 * Finishes a game with a guess at both hands. The outcome is side 0's lead, which is the logarithm
 * of the ratio of the capitals.
 */
import { Board, type Terms } from './board.js'
import type { EngineCard } from './plays.js'
import type { Policy } from './policy.js'

export type Hands = readonly [first: readonly EngineCard[], second: readonly EngineCard[]]

/** The lead that stands for a bankruptcy, and the largest that counts. */
export const RUIN = 8
/** How uncertain a lead is, for each square root of the turns left. */
const BLUR = 0.08
/** These boards are used again and again, since a search plays millions of turns. */
const [afterFirst, afterSecond, running] = [new Board(), new Board(), new Board()]

export const signOf = (side: number): number => 1 - 2 * side

function leadIn(board: Board): number {
  const ratio = (1 + board.capital(0)) / (1 + board.capital(1))
  return Math.max(-RUIN, Math.min(RUIN, Math.log(ratio)))
}

export const isRuined = (board: Board, side: number, terms: Terms): boolean =>
  !terms.isCalm && board.isBroke(side)

/** The last round has no trades, so every way to play its cards is tried. */
export function lastRound(
  board: Board,
  first: EngineCard | undefined,
  second: EngineCard | undefined,
  terms: Terms,
): number {
  const side = first ? 0 : 1
  const card = first ?? second
  if (!card) return leadIn(board)
  if (isRuined(board, side, terms)) return -RUIN * signOf(side)
  const next = first ? afterFirst : afterSecond
  const reply = first && second
  let best = -RUIN
  for (const play of card.plays) {
    next.copy(board).play(side, play, terms, true)
    const lead = lastRound(next, undefined, reply, terms)
    best = Math.max(best, signOf(side) * lead)
  }
  return signOf(side) * best
}

/** Whoever holds more cards moves, and side 0 when they hold as many. */
export function playOut(
  start: Board,
  hands: Hands,
  terms: Terms,
  policies: readonly [Policy, Policy],
): number {
  const board = running.copy(start)
  const first = hands[0].slice()
  const second = hands[1].slice()
  while (second.length > 1) {
    const side = first.length < second.length ? 1 : 0
    if (isRuined(board, side, terms)) return -RUIN * signOf(side)
    policies[side].move(board, side, side ? second : first, terms)
  }
  return lastRound(board, first[0], second[0], terms)
}

/** A lead as winning chances. The further off the end is, the less a playout's lead is trusted. */
export function chancesOf(lead: number, turnsLeft: number): number {
  if (turnsLeft <= 2) return (1 + Math.sign(lead)) / 2
  return 1 / (1 + Math.exp(-lead / (BLUR * Math.sqrt(turnsLeft - 2))))
}

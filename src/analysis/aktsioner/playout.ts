/** Finishes a game in which both hands are supposed. An outcome is side 0's lead: the logarithm of the capitals' ratio. */
import { Board, type Terms } from './board.js'
import type { EngineCard } from './plays.js'
import type { Policy } from './policy.js'

export type Hands = readonly [first: readonly EngineCard[], second: readonly EngineCard[]]

/** The lead that stands for a bankruptcy, and the largest that counts. */
export const RUIN = 8
const BLUR = 0.08
const [afterFirst, afterSecond, running] = [new Board(), new Board(), new Board()]

export const signOf = (side: number): number => 1 - 2 * side

const leadIn = (board: Board): number =>
  Math.max(-RUIN, Math.min(RUIN, Math.log((1 + board.capital(0)) / (1 + board.capital(1)))))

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
  let best = -RUIN
  for (const play of card.plays) {
    next.copy(board).play(side, play, terms, true)
    best = Math.max(best, signOf(side) * lastRound(next, undefined, first && second, terms))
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

/** A lead as winning chances. The quick player's results are blurred, the more the further the end is. */
export function chancesOf(lead: number, turnsLeft: number): number {
  if (turnsLeft <= 2) return (1 + Math.sign(lead)) / 2
  return 1 / (1 + Math.exp(-lead / (BLUR * Math.sqrt(turnsLeft - 2))))
}

/** How a side stands against the others, by capital alone. */
import type { Board } from './board.js'

/** The lead of one whose rivals are all out, and the largest that counts. */
export const GREATEST_LEAD = 6

/** Gives -1 if no rival is left. */
export function greatestRivalCapital(board: Board, side: number): number {
  let greatest = -1
  for (let rival = 0; rival < board.terms.sides; rival++) {
    if (rival !== side && board.isIn(rival)) greatest = Math.max(greatest, board.capital(rival))
  }
  return greatest
}

/** The logarithm of a side's capital over that of its richest rival. */
export function leadOf(board: Board, side: number): number {
  if (!board.isIn(side)) return -GREATEST_LEAD
  const lead = Math.log((1 + board.capital(side)) / (1 + greatestRivalCapital(board, side)))
  return Math.max(-GREATEST_LEAD, Math.min(GREATEST_LEAD, lead))
}

export function countRivals(board: Board, side: number): number {
  let count = 0
  for (let rival = 0; rival < board.terms.sides; rival++) {
    if (rival !== side && board.isIn(rival)) count++
  }
  return count
}

/** In a game that is over: 1 for a win, and an equal part of it for a draw. */
export function shareOfWin(board: Board, side: number): number {
  if (!board.isIn(side)) return 0
  const own = board.capital(side)
  let winners = 1
  for (let rival = 0; rival < board.terms.sides; rival++) {
    if (rival === side || !board.isIn(rival)) continue
    const theirs = board.capital(rival)
    if (theirs > own) return 0
    if (theirs === own) winners++
  }
  return 1 / winners
}

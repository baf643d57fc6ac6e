/** Reads, tries and prints a move, from the mover's view alone. */
import { type Outcome, ok } from '../../support/outcome.js'
import type { MoveRules, Preview } from '../ruleset.js'
import type { BreakingBlack, Move, View } from './model.js'
import { parseMove } from './notation.js'
import { printActions } from './print.js'
import { playTurn } from './turn.js'

function preview(view: View, move: Move): Outcome<Preview<BreakingBlack>> {
  const played = playTurn(view, view.you ?? 0, move)
  if (!played.ok) return played
  const { state, consequences } = played.value
  return ok({ view: { ...state, you: view.you }, consequences })
}

export const breakingBlackMoves: MoveRules<BreakingBlack> = {
  parseMove,
  printMove: (_, move, language) => printActions(move, language),
  preview,
}

/** Reads, tries and prints a move, from the mover's view alone. */
import { type Outcome, ok } from '../../support/outcome.js'
import type { MoveRules, Preview } from '../ruleset.js'
import type { Move, View } from './model.js'
import { parseMove, printMove } from './notation.js'
import { type Aktsioner, stateFromView, viewOf } from './state.js'
import { playTurn } from './turn.js'

export function preview(view: View, move: Move): Outcome<Preview<Aktsioner>> {
  const before = stateFromView(view)
  const played = playTurn(before, before.mover, move)
  if (!played.ok) return played
  const { state, consequences } = played.value
  return ok({ view: viewOf(state, view.you), consequences })
}

export const aktsionerMoves: MoveRules<Aktsioner> = { parseMove, printMove, preview }

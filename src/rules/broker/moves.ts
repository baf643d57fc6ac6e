/** Reads, tries and prints a move, from the mover's view alone. */
import { type Outcome, ok } from '../../support/outcome.js'
import type { MoveRules, Preview } from '../ruleset.js'
import { keepShares, unsettled } from './keep-shares.js'
import type { Keep, Move, View } from './model.js'
import { parseMove, printMove } from './notation.js'
import { type Broker, stateFromView, viewOf } from './state.js'
import { apply } from './turn.js'

/** Shows the reader's own answer alone, since the others' are sealed. */
function previewAnswer(
  view: View,
  question: NonNullable<View['question']>,
  keep: Keep,
): Outcome<Preview<Broker>> {
  const state = stateFromView(view)
  const kept = keepShares(unsettled(state.position), state.mover, question.colours, keep)
  if (!kept.ok) return kept
  const { position, effects } = kept.value
  const seats = question.seats.filter((seat) => seat !== view.you)
  const after = viewOf({ ...state, position }, view.you)
  return ok({
    view: { ...after, question: { ...question, seats } },
    consequences: [
      { type: 'settled', round: view.round, seat: question.mover, effects: [...effects], position },
    ],
  })
}

export function preview(view: View, move: Move): Outcome<Preview<Broker>> {
  if (view.question && !('card' in move)) return previewAnswer(view, view.question, move.keep)
  const before = stateFromView(view)
  const played = apply(before, before.mover, move)
  if (!played.ok) return played
  const { state, consequences } = played.value
  return ok({ view: viewOf(state, view.you), consequences })
}

export const brokerMoves: MoveRules<Broker> = { parseMove, printMove, preview }

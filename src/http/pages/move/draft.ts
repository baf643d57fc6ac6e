/** A move that is being entered, worked out from the address by the server and the browser alike. */

import type { Entered, MoveForm } from '../../../protocol/games/move-form.js'
import type { MoveContext, TypedMove, Verdict } from './judge.js'
import { judgeMove, judgeTyped } from './judge.js'
import type { Fields } from './query.js'
import { fieldsAfterTap } from './query.js'
import type { SideEffects } from './side-effects.js'
import { sideEffectsOf } from './side-effects.js'

export interface MoveDraft {
  readonly turn: number
  readonly parts: MoveForm['parts']
  /** All that has been entered. `typed`, a move in notation or in words, overrides the rest. */
  readonly entered: Fields
  readonly sideEffects: SideEffects | null
  readonly verdict: Verdict
  /** The player has pressed the form's main button. */
  readonly wantsReview: boolean
}

/** What was entered for another turn is dropped. */
export const queryForTurn = (query: Entered, turn: number): Entered =>
  query.turn === String(turn) ? query : { turn: String(turn) }

export function draftMove(context: MoveContext, query: Entered, read: TypedMove | null): MoveDraft {
  const { presenter, position, words } = context
  const { view, turn } = position.game
  const current = queryForTurn(query, turn)
  const entered = fieldsAfterTap(current)
  const { parts, move } = presenter.moveForm(view, entered, words)
  const typed = entered.typed?.trim()
  const judgeFields = (): Verdict =>
    'missing' in move ? { kind: 'incomplete', text: move.missing } : judgeMove(context, move.text)
  return {
    turn,
    parts,
    entered,
    sideEffects: sideEffectsOf(context, current, parts),
    verdict: typed ? judgeTyped(context, typed, read) : judgeFields(),
    wantsReview: Boolean(current.review),
  }
}

/** A turn in progress, and what its two kinds of action share. */

import type { Figure } from '../../support/figures.js'
import type { Outcome, Refused } from '../../support/outcome.js'
import type { FiguresArgument, KeyUnder } from '../../support/sentence-types.js'
import type { Seat } from '../seat.js'
import type { Action, ActionResult, Market } from './model.js'
import { printActions } from './print.js'

/** A turn so far. */
export interface Ledger {
  readonly market: Market
  readonly seat: Seat
  /** The corporation whose turn the seat is running; `null` in an opening turn or a manager's. */
  readonly running: string | null
  readonly results: readonly ActionResult[]
}

/** What one action does: the market after it, and its entry in the ledger. */
export type ActionOutcome = Outcome<{ market: Market; result: Omit<ActionResult, 'action'> }>

/** The figures by which a refusal's sentence names the action at fault. */
type ActionFigures = { number: number; action: Figure }

/** The sentence is not whole until `blameAction` has added which action was refused. */
export function refuseAction<Cause extends KeyUnder<'breaking-black.cause'>>(
  code: string,
  cause: Cause,
  ...[figures]: FiguresArgument<`breaking-black.cause.${Cause}`, ActionFigures>
): Refused {
  const anyCause: KeyUnder<'breaking-black.cause'> = cause
  const sentence = `breaking-black.cause.${anyCause}` as const
  return { ok: false, refusal: { code, sentence, figures: figures ?? {} } }
}

export function blameAction({ refusal }: Refused, action: Action, index: number): Refused {
  const move = { actions: [action] }
  const blamed: ActionFigures = {
    number: index + 1,
    action: { en: printActions(move, 'en'), ru: printActions(move, 'ru') },
  }
  return { ok: false, refusal: { ...refusal, figures: { ...refusal.figures, ...blamed } } }
}

export function unknownCorporation({ corporations }: Market, name: string): Refused {
  const open = corporations.map((each) => each.name).join(', ') || '—'
  return refuseAction('no-such-corporation', 'no-such-corporation', { name, open })
}

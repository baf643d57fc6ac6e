/** What can be done in a game, and the record of it. */
import type { Language } from '../support/language.js'
import type { GameTypes, Withdrawal } from './ruleset.js'
import type { Seat } from './seat.js'

export type EarlyEnding =
  | { readonly kind: 'draw' }
  | { readonly kind: 'cancel' }
  | { readonly kind: 'ruling'; readonly winners: readonly Seat[] }

export type MoveAction<T extends GameTypes = GameTypes> = {
  readonly kind: 'move'
  readonly seat: Seat
  readonly move: T['move']
}

export type Action<T extends GameTypes = GameTypes> =
  | MoveAction<T>
  | { readonly kind: Withdrawal | 'resume' | 'takeback'; readonly seat: Seat }
  | EarlyEnding

export interface UndoneMove {
  readonly turn: number
  readonly round: number
  readonly seat: Seat
  readonly text: Readonly<Record<Language, string>>
}

export interface Step<T extends GameTypes = GameTypes> {
  readonly action: Action<T>
  readonly turn: number
  readonly round: number
  /** A move's canonical text; for any other step, its kind. */
  readonly text: string
  readonly consequences: readonly T['consequence'][]
  /** Such a move stays on record, since it has been seen, but has no consequences. */
  readonly isTakenBack?: true
  /** On a take-back: the seat's own move, and then any that had followed it. */
  readonly undone?: readonly UndoneMove[]
  /** On an answer that was taken back unopened, and on its take-back. */
  readonly staysSealed?: true
}

export type MoveStep<T extends GameTypes = GameTypes> = Step<T> & { readonly action: MoveAction<T> }

/** False for a take-back and for the moves that it undid, which cancel each other out. */
export const stands = ({ action, isTakenBack }: Step): boolean =>
  !isTakenBack && action.kind !== 'takeback'

export const isStandingMove = <T extends GameTypes>(step: Step<T>): step is MoveStep<T> =>
  step.action.kind === 'move' && stands(step)

export const lastMoveOf = <T extends GameTypes>(
  steps: readonly Step<T>[],
  seat: Seat | null,
): MoveStep<T> | undefined =>
  steps.filter(isStandingMove).findLast(({ action }) => action.seat === seat)

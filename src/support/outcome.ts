import type { Figures } from './figures.js'
import type { FiguresArgument, SentenceKey } from './sentence-types.js'

export interface Refusal {
  /** Stable, for programs. */
  readonly code: string
  /** The key of the sentence that explains it. */
  readonly sentence: SentenceKey
  readonly figures: Figures
  /** Which of several moves is at fault, from 1. */
  readonly place?: number
}

export interface Refused {
  readonly ok: false
  readonly refusal: Refusal
}

export type Outcome<T> = { readonly ok: true; readonly value: T } | Refused

export const ok = <T>(value: T): Outcome<T> => ({ ok: true, value })

export function refuse<Key extends SentenceKey>(
  code: string,
  sentence: Key,
  ...[figures]: FiguresArgument<Key>
): Refused {
  return { ok: false, refusal: { code, sentence, figures: figures ?? {} } }
}

/** For what was accepted once already, so that a refusal can only be a fault of ours. */
export function unwrap<T>(outcome: Outcome<T>): T {
  if (!outcome.ok) {
    throw new Error(`The rules refused what they had accepted: ${outcome.refusal.code}`)
  }
  return outcome.value
}

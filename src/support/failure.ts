import type { Refusal } from './outcome.js'
import type { FiguresArgument, KeyUnder, SentenceKey } from './sentence-types.js'

export type FailureKind =
  | 'invalid'
  | 'unauthorised'
  | 'forbidden'
  | 'not-found'
  | 'conflict'
  | 'refused'
  | 'too-many'
  | 'unavailable'

/** A use case saying no. Each door puts it in its own form, in the user's language. */
export class Failure extends Error {
  readonly kind: FailureKind
  readonly refusal: Refusal

  constructor(kind: FailureKind, refusal: Refusal) {
    super(refusal.code)
    this.kind = kind
    this.refusal = refusal
  }
}

/** Too much was asked in too short a time. */
export class RateLimited extends Failure {
  /** The milliseconds until it can be asked again. */
  readonly wait: number

  constructor(refusal: Refusal, wait: number) {
    super('too-many', refusal)
    this.wait = wait
  }
}

/** Its sentence is `error.<code>`. */
export function failure<Code extends KeyUnder<'error'>>(
  kind: FailureKind,
  code: Code,
  ...[figures]: FiguresArgument<`error.${Code}`>
): Failure {
  const plainCode: KeyUnder<'error'> = code
  return new Failure(kind, { code, sentence: `error.${plainCode}`, figures: figures ?? {} })
}

/** For one case of a code, which has a sentence of its own. */
export function failureSaying<Key extends SentenceKey>(
  kind: FailureKind,
  code: KeyUnder<'error'>,
  sentence: Key,
  ...[figures]: FiguresArgument<Key>
): Failure {
  return new Failure(kind, { code, sentence, figures: figures ?? {} })
}

/** Something that whoever ran the command must put right. Its message is all that is shown. */
export class SetupError extends Error {}

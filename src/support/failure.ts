import { type Figures, type Refusal, refuse } from './outcome.js'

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

export const failure = (kind: FailureKind, code: string, figures?: Figures): Failure =>
  new Failure(kind, refuse(code, `error.${code}`, figures).refusal)

/** Something that whoever ran the command must put right. Its message is all that is shown. */
export class SetupError extends Error {}

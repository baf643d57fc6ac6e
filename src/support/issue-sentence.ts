import type { PlainKey } from './sentence-types.js'

/** The options of a Zod `refine` that name the sentence to show when it fails. */
export const explainedBy = (sentence: PlainKey): { params: { sentence: PlainKey } } => ({
  params: { sentence },
})

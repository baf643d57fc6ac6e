/** What the tests on random input share. */
import assert from 'node:assert/strict'
import { wordsIn } from '../../../src/support/words.js'

/** A count for `npm test`, and a larger one for `npm run test:long`. */
export const runs = (usual, long) => (process.env.RUN_MODE === 'long' ? long : usual)

/** Each language has a sentence of its own for the refusal, with every figure filled in. */
export function checkExplained(refusal) {
  const en = wordsIn('en').explain(refusal)
  const ru = wordsIn('ru').explain(refusal)
  assert.match(en, /[a-z]{3}/)
  assert.match(ru, /[а-я]{3}/)
  assert.notEqual(en, ru)
  assert.doesNotMatch(`${en} ${ru}`, /undefined|NaN|\[object/)
}

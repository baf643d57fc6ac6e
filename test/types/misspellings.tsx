/**
 * `npm run typecheck` is the test here, and nothing runs this file. Each slip stands below the
 * same code spelt right, so that only the slip can be what the compiler refuses.
 */
import type { Job, NewJob } from '../../src/db/jobs.js'
import { InputField } from '../../src/http/pages/forms/fields.js'
import { Layout } from '../../src/http/pages/site/layout.js'
import { failure } from '../../src/support/failure.js'
import type { Words } from '../../src/support/words.js'

export const sentences = (words: Words): unknown[] => [
  words.say('letter.gift.title', { id: '17-A' }),
  // @ts-expect-error: the key is misspelt.
  words.say('letter.gift.titel', { id: '17-A' }),
  // @ts-expect-error: the figure is misspelt.
  words.say('letter.gift.title', { di: '17-A' }),
  // @ts-expect-error: the figure is missing.
  words.say('letter.gift.title'),

  words.under('letter.gift', { id: '17-A' })('title'),
  // @ts-expect-error: the key is misspelt.
  words.under('letter.gift', { id: '17-A' })('titel'),

  failure('not-found', 'game-not-found'),
  // @ts-expect-error: the code is misspelt.
  failure('not-found', 'game-not-fuond'),
]

export const queuedJobs: NewJob[] = [
  { kind: 'result-in', payload: { game: '17-A' } },
  // @ts-expect-error: the kind is misspelt.
  { kind: 'results-in', payload: { game: '17-A' } },
  // @ts-expect-error: the field is misspelt.
  { kind: 'result-in', payload: { gaem: '17-A' } },
  // @ts-expect-error: the payload is that of another kind.
  { kind: 'result-in', payload: { tournament: 1 } },
]

export const jobFields = ({ payload }: Job<'time-given'>): unknown[] => [
  payload.from,
  // @ts-expect-error: the field is misspelt.
  payload.form,
]

export const pages = (): unknown[] => [
  <Layout key="right" title="Rules" isEmbedded>
    Text
  </Layout>,
  // @ts-expect-error: the property is misspelt.
  <Layout key="wrong" title="Rules" isEmbeded>
    Text
  </Layout>,

  <InputField key="right-field" name="forum" isOptional />,
  // @ts-expect-error: the property is misspelt.
  <InputField key="wrong-field" name="forum" isOptinal />,
]

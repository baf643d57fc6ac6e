/** The reading of brought games, for a worker thread. A fault comes back as data. */
import type { Language } from '../../support/language.js'
import { wordsIn } from '../../support/words.js'
import type { ReadGame } from '../games/library.js'
import { type Fault, orFault } from '../text/lines.js'
import { readSource } from './read.js'
import { type Source, splitGames } from './split.js'

export type OrFault<T> = T | { readonly fault: Fault }

export const split = (bytes: Uint8Array): OrFault<Source[]> => orFault(() => splitGames(bytes))

export const read = (task: { source: Source; language: Language }): OrFault<ReadGame> =>
  orFault(() => readSource(task.source, wordsIn(task.language)))

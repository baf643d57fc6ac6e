/** The reading of brought games, for a worker thread. A fault comes back as data. */
import type { Language } from '../../support/language.js'
import type { Refusal } from '../../support/outcome.js'
import { wordsIn } from '../../support/words.js'
import type { ReadGame } from '../games/library.js'
import { type Fault, orFault } from '../text/lines.js'
import { commentsFault } from './limits.js'
import { readSource } from './read.js'
import { type Source, splitGames } from './split.js'

export type OrFault<T> = T | { readonly fault: Fault } | { readonly invalid: Refusal }

export const split = (bytes: Uint8Array): OrFault<Source[]> => orFault(() => splitGames(bytes))

export function read(task: { source: Source; language: Language }): OrFault<ReadGame> {
  const game = orFault(() => readSource(task.source, wordsIn(task.language)))
  // Sending countless comments back would hold up the main thread.
  const invalid = 'protocol' in game && commentsFault(game.protocol)
  return invalid ? { invalid } : game
}

export { understandMove } from './move-task.js'

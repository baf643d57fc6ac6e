/** The games of the file that a command is given: one, or many with a result for each. */
import type { Protocol } from '../protocol/protocol.js'
import { readSource } from '../protocol/sources/read.js'
import { type Source, splitGames } from '../protocol/sources/split.js'
import { errorOf, type Fault, orFault } from '../protocol/text/lines.js'
import { SetupError } from '../support/failure.js'
import type { Words } from '../support/words.js'
import { readInput } from './files.js'

export interface GamesAsked {
  readonly path: string
  /** Chooses one of a file's several games, from 1. */
  readonly number?: number | undefined
}

/** Which of several games this is. It is `null` for a game that is taken alone. */
export type Place = { readonly number: number; readonly name: string } | null

async function sourcesIn({ path, number }: GamesAsked, words: Words): Promise<Source[]> {
  const bytes = await readInput(path, words)
  const found = orFault(() => splitGames(bytes))
  if ('fault' in found) return [{ name: '', ...found }]
  if (number === undefined) return found
  const chosen = found[number - 1]
  if (!chosen) throw new SetupError(words.say('command.which-game', { count: found.length }))
  return [chosen]
}

interface GameWork {
  onGame(protocol: Protocol, place: Place): unknown
  onFault?(fault: Fault, place: Place): void
  /** The command has one answer, so a file of several games needs `number`. */
  readonly takesOne?: boolean
}

/** One bad game stops no other, but the command then fails. Warnings go to standard error. */
export async function forEachGame(
  asked: GamesAsked,
  words: Words,
  { onGame, onFault, takesOne }: GameWork,
): Promise<void> {
  const sources = await sourcesIn(asked, words)
  const count = sources.length
  if (takesOne && count > 1) throw new SetupError(words.say('command.which-game', { count }))
  let refused = 0
  for (const [index, source] of sources.entries()) {
    const place = count > 1 ? { number: index + 1, name: source.name } : null
    const warn = (text: string): void => console.error(place ? `${place.name}: ${text}` : text)
    const read = orFault(() => readSource(source, words))
    if ('fault' in read) {
      onFault?.(read.fault, place)
      const cause = errorOf(read.fault).explain(words)
      if (!place) throw new SetupError(cause)
      warn(cause)
      refused++
    } else {
      read.warnings.forEach(warn)
      await onGame(read.protocol, place)
    }
  }
  if (refused > 0) throw new SetupError(words.say('command.refused-games', { refused, count }))
}

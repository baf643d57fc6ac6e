/** Reads a letter, from its bytes to its requests. This runs in a worker thread. */

import { rulesetOf } from '../../../rules/catalogue.js'
import type { Lexicon } from '../../../rules/plain/lexicon.js'
import { joinAnnouncement } from '../commands/announce/join-lines.js'
import { readLines } from './body.js'
import { headingIn, sectionsIn } from './game-sections.js'
import { type OwnText, ownText } from './quotes.js'
import { hasMove, type Requests, readRequests } from './requests.js'
import { isRequest } from './sort-lines.js'

export interface LetterTask {
  readonly raw: Uint8Array
  readonly ruleset: string
  /** Lines of the letter that is replied to, by which a quotation of it is known. */
  readonly ourLines: readonly string[]
  readonly offersChoice: boolean
  /** The games of a notice of several, each of which the reply may answer. */
  readonly games?: readonly string[]
}

export interface ReadLetter {
  readonly lines: readonly string[]
  /** With sections, only those above the first. */
  readonly requests: Requests
  readonly sections: readonly { readonly game: string; readonly requests: Requests }[]
}

function readBySections(
  text: OwnText,
  lexicon: Lexicon,
  games: readonly string[],
): Omit<ReadLetter, 'lines'> | null {
  const parted = sectionsIn(text.lines, games)
  if (!parted) return null
  const requests = readRequests({ ...text, lines: [...parted.opening] }, lexicon, false)
  // A move above the first game may mean that each id stands below its move, and not above.
  if (hasMove(requests) || requests.conditions.length > 0) return null
  const sections = [...parted.linesByGame].map(([game, lines]) => {
    const own = { lines: [...lines], doubtful: [], isCut: text.isCut }
    return { game, requests: readRequests(own, lexicon, false) }
  })
  return { requests, sections }
}

/** Gives `null` for a letter that is past the limits, encrypted or broken. */
export async function readLetter(task: LetterTask): Promise<ReadLetter | null> {
  const lines = await readLines(Buffer.from(task.raw))
  if (!lines) return null
  const { lexicon } = rulesetOf(task.ruleset).plainWords
  const { games, ourLines } = task
  const withoutGame = (line: string): string => (games && headingIn(line)?.rest) || line
  const clues = { ourLines, isRequest: (line: string) => isRequest(withoutGame(line), lexicon) }
  const own = ownText(lines, clues)
  const text = { ...own, lines: joinAnnouncement(own.lines, clues.isRequest) }
  const bySections = games && readBySections(text, lexicon, games)
  if (bySections) return { lines, ...bySections }
  return { lines, requests: readRequests(text, lexicon, task.offersChoice), sections: [] }
}

export { understandMove } from '../../../protocol/sources/move-task.js'

/** Reads a letter, from its bytes to its requests. This runs in a worker thread. */

import { rulesetOf } from '../../../rules/catalogue.js'
import { joinAnnouncement } from '../commands/announce/join-lines.js'
import { readLines } from './body.js'
import { ownText } from './quotes.js'
import { type Requests, readRequests } from './requests.js'
import { isRequest } from './sort-lines.js'

export interface LetterTask {
  readonly raw: Uint8Array
  readonly ruleset: string
  /** Lines of the letter that is replied to, by which a quotation of it is known. */
  readonly ourLines: readonly string[]
  readonly offersChoice: boolean
}

export interface ReadLetter {
  readonly lines: readonly string[]
  readonly requests: Requests
}

/** Gives `null` for a letter that is past the limits, encrypted or broken. */
export async function readLetter(task: LetterTask): Promise<ReadLetter | null> {
  const lines = await readLines(Buffer.from(task.raw))
  if (!lines) return null
  const { lexicon } = rulesetOf(task.ruleset).plainWords
  const clues = { ourLines: task.ourLines, isRequest: (line: string) => isRequest(line, lexicon) }
  const own = ownText(lines, clues)
  const text = { ...own, lines: joinAnnouncement(own.lines, clues.isRequest) }
  return { lines, requests: readRequests(text, lexicon, task.offersChoice) }
}

/**
 * Makes one line of an announcement that takes several. Otherwise the terms on its later lines
 * would be lost, and a tournament announced without them.
 */
import { commandIn } from '../../read/command-words.js'
import { splitTerms } from './read-terms.js'

/** A mail program wraps no line shorter than this. */
const WRAPPED_FROM = 55
/** Past what 64 invitees can take. A longer one gets an ellipsis, which is refused as a term. */
const LONGEST_JOINED = 4000
/** A quotation or a phone's signature. */
const NOT_OWN = /^(?:>|sent (?:from|with|via)|get outlook|отправлено (?:с|из))/i
/** A finished sentence, or a short greeting. */
const LEAVES_NOTHING_OPEN = /^$|^>|[.!?]$|^\S+(?: \S+)?,$/

type IsRequest = (line: string) => boolean

const isAnnouncement = (line: string): boolean => commandIn(line)?.name === 'announce'

/** Only whether the words fit matters here, so any day will do. */
const isTerms = (line: string): boolean => splitTerms(line, new Date(0)).unread === ''

/** In its own paragraph, even a line that is not understood belongs to it, and so stops it. */
function continues(line: string, above: string): boolean {
  if (NOT_OWN.test(line)) return false
  if (line === '') return true
  if (above !== '') return isTerms(line) || above.length >= WRAPPED_FROM || !commandIn(line)
  return isTerms(line) && !commandIn(line)
}

/** A semicolon ends a list of names, so a line that was only wrapped gets none. */
function separatorAfter(above: string): string {
  return above.length >= WRAPPED_FROM || /[,:]$/.test(above) ? ' ' : '; '
}

export function joinAnnouncement(lines: readonly string[], isRequest: IsRequest): string[] {
  const joined: string[] = []
  let isOpen = false
  for (const [index, line] of lines.entries()) {
    const above = lines[index - 1] ?? ''
    const begins = isAnnouncement(line)
    if (isOpen && !begins && continues(line, above)) {
      if (line === '') continue
      const whole = `${joined.pop()}${separatorAfter(above)}${line}`
      isOpen = whole.length <= LONGEST_JOINED
      joined.push(isOpen ? whole : `${whole}; …`)
      continue
    }
    // The empty lines under an announcement were skipped, and one must still end its paragraph.
    if (isOpen) joined.push('')
    isOpen = begins
    // The start of a sentence that runs on into the announcement is refused with it, as a term.
    const isInSentence = begins && !LEAVES_NOTHING_OPEN.test(above) && !isRequest(above)
    joined.push(isInSentence ? `${line}; ${above}…` : line)
  }
  return joined
}

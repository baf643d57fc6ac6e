/** Cuts what someone brings into games: a text of one or many, the site's report, or a ZIP of those. */
import { unzipSync } from 'fflate'
import { decodeText } from '../../support/decode-text.js'
import { refuse } from '../../support/outcome.js'
import { splitSiteReport } from '../games/libraries.js'
import { joinPresent } from '../lists.js'
import { COMMON_KEYS, keyOf } from '../text/keys.js'
import { type Fault, faultAt, LINE_BREAK, orFault, readField, tidy } from '../text/lines.js'
import { MAX_PROTOCOL_BYTES } from '../text/read.js'
import { MAX_FILE_BYTES, MAX_UNPACKED_BYTES, MOST_GAMES } from './limits.js'

/** One game, not yet read. `firstLine` is where it starts in its file. */
export interface GameText {
  readonly text: string
  readonly firstLine: number
}

/** `name` tells it from the others, and is empty if there are none. */
export type Source = { readonly name: string } & (GameText | { readonly fault: Fault })

const ZIP_SIGNATURE = Buffer.from('PK\x03\x04')
/** What an archiver or a system adds by itself. */
const NOT_THE_USERS = /\/$|(?:^|\/)(?:__MACOSX\/|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/i
const NOT_TEXT = /\.(?:pdf|png|jpe?g|gif|svg|zip|rar|7z|gz|docx?|xlsx?|od[st])$/i
/** A spreadsheet's or a word processor's file is a ZIP too. */
const OFFICE_PARTS = ['[Content_Types].xml', 'mimetype']
const CLOSED_COMMENT = /\{(?:\\.|[^{}\\])*\}/g
const LONGEST_NAME = 200

export const isZip = (bytes: Uint8Array): boolean =>
  ZIP_SIGNATURE.equals(bytes.subarray(0, ZIP_SIGNATURE.length))

export const isSiteReport = (text: string): boolean => /^\s*\{\s*"/.test(text)

const tooMany = (): Error => faultAt(null, 'too-large', 'old.too-many', { count: MOST_GAMES })

/** A game begins at its `Game` line, or at the header lines and the title just above that. */
function startsIn(text: string): number[] {
  const withoutComments = text.replace(CLOSED_COMMENT, (comment) =>
    comment.replace(/[^\r\n\u0085\u2028\u2029]/g, '{'),
  )
  const rows = withoutComments.split(LINE_BREAK)
  const fieldAt = (at: number): ReturnType<typeof readField> =>
    /[:：]/.test(rows[at] ?? '') ? readField(tidy(rows[at] ?? ''), at) : null
  const isTitle = (at: number): boolean =>
    !fieldAt(at) &&
    !/^(?:[>\d{]|draw|cancel|ruling|ничья|отмена|решение)/i.test(tidy(rows[at] ?? '0'))
  const gameLines = rows.flatMap((_, at) => {
    const field = fieldAt(at)
    return field && keyOf(field, COMMON_KEYS) === 'Game' ? at : []
  })
  return gameLines.map((line, index) => {
    const previous = gameLines[index - 1]
    if (previous === undefined) return 0
    let start = line
    while (fieldAt(start - 1) && start - 1 > previous) start--
    // With no gap above them, such lines are the end of the game before.
    if (!isTitle(start - 1)) start = line
    while (isTitle(start - 1) && start - 1 > previous) start--
    return start
  })
}

function splitText(text: string): Source[] {
  if (isSiteReport(text)) return splitSiteReport(text).map((game) => ({ ...game, firstLine: 1 }))
  const starts = startsIn(text)
  if (starts.length <= 1) return [{ name: '', text, firstLine: 1 }]
  if (starts.length > MOST_GAMES) throw tooMany()
  const rows = text.split(LINE_BREAK)
  return starts.map((start, index) => {
    const own = rows.slice(start, starts[index + 1])
    return { name: String(index + 1), text: own.join('\n'), firstLine: start + 1 }
  })
}

/** A ZIP that does not say that its names are UTF-8 gives each byte as a character. */
const fileNameOf = (stored: string): string =>
  /[^\0-\xff]/.test(stored) ? stored : decodeText(Buffer.from(stored, 'latin1'))

function unpack(bytes: Uint8Array): Record<string, Uint8Array | null> {
  const skipped: Record<string, null> = {}
  let size = 0
  let count = 0
  // Unpacking never gives more bytes than a file declares, so the declared sizes are the limit.
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (OFFICE_PARTS.includes(name)) throw faultAt(null, 'bad-protocol', 'old.office-file')
    if (NOT_THE_USERS.test(name)) return false
    if (++count > MOST_GAMES) throw tooMany()
    if (NOT_TEXT.test(name)) skipped[name] = null
    else size += originalSize
    if (size > MAX_UNPACKED_BYTES) {
      throw faultAt(null, 'too-large', 'old.unpacks-too-large', {
        megabytes: MAX_UNPACKED_BYTES / 1e6,
      })
    }
    return !NOT_TEXT.test(name)
  }
  try {
    return { ...unzipSync(bytes, { filter }), ...skipped }
  } catch (error) {
    throw 'refusal' in Object(error) ? error : faultAt(null, 'bad-protocol', 'old.bad-zip')
  }
}

function splitZip(bytes: Uint8Array): Source[] {
  const files = Object.entries(unpack(bytes)).map(([name, content]) => ({
    name: fileNameOf(name),
    content,
  }))
  if (files.length === 0) throw faultAt(null, 'bad-protocol', 'old.empty-zip')
  files.sort((one, other) => one.name.localeCompare(other.name, 'en', { numeric: true }))
  return files.flatMap(({ name, content }) => {
    const found = orFault(() => {
      if (!content) throw faultAt(null, 'bad-protocol', 'old.not-text')
      return splitText(decodeText(content))
    })
    const sources = 'fault' in found ? [{ name: '', ...found }] : found
    const file = tidy(name).slice(-LONGEST_NAME)
    return sources.map((source) => ({ ...source, name: joinPresent([file, source.name], ', ') }))
  })
}

function withinLimit(source: Source): Source {
  if ('fault' in source || Buffer.byteLength(source.text) <= MAX_PROTOCOL_BYTES) return source
  const { refusal } = refuse('too-large', 'protocol.too-large')
  return { name: source.name, fault: { refusal, line: null, turn: null } }
}

/** A fault in the file as a whole is thrown as a `ProtocolError`. */
export function splitGames(bytes: Uint8Array): Source[] {
  if (bytes.length > MAX_FILE_BYTES) {
    throw faultAt(null, 'too-large', 'old.too-large', { megabytes: MAX_FILE_BYTES / 1e6 })
  }
  const sources = isZip(bytes) ? splitZip(bytes) : splitText(decodeText(bytes))
  if (sources.length > MOST_GAMES) throw tooMany()
  return sources.map(withinLimit)
}

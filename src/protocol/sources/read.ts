/** Reads one game, in whichever form it came. Any fault is thrown as a `ProtocolError`. */
import type { Words } from '../../support/words.js'
import { readPaperBlank, readSiteGame } from '../games/libraries.js'
import type { ReadGame } from '../games/library.js'
import { errorOf, orFault } from '../text/lines.js'
import { readProtocol } from '../text/read.js'
import { warningsOn } from '../text/warnings.js'
import { type GameText, isSiteReport, type Source } from './split.js'

/** A text that reads as a protocol is one, whatever its comments look like. */
function readText({ text, firstLine }: GameText, words: Words): ReadGame {
  const protocol = orFault(() => readProtocol(text, firstLine))
  if (!('fault' in protocol)) return { protocol, warnings: [] }
  const blank = readPaperBlank(text, firstLine, words)
  if (!blank) throw errorOf(protocol.fault)
  return blank
}

/** What is inferred or found wrong in a game stays in its comments, in the language of `words`. */
export function readSource(source: Source, words: Words): ReadGame {
  if ('fault' in source) throw errorOf(source.fault)
  const { text } = source
  const { protocol, warnings } = isSiteReport(text)
    ? readSiteGame(text, words)
    : readText(source, words)
  return { protocol, warnings: [...warningsOn(protocol, words), ...warnings] }
}

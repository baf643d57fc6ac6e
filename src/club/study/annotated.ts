/** A protocol with the club's comments and the engine's marks in it. */
import { stepsUpTo, withComments, withReview } from '../../protocol/engine-notes.js'
import type { Protocol } from '../../protocol/protocol.js'
import { playVariation } from '../../protocol/variation.js'
import { unwrap } from '../../support/outcome.js'
import type { Words } from '../../support/words.js'
import type { Services } from '../services.js'
import { analysisOf } from './analyses.js'
import { type Comment, commentsOn } from './comments.js'
import type { GameRecord } from './records.js'

export async function withEngineNotes(
  services: Services,
  record: GameRecord,
  protocol: Protocol,
  words: Words,
): Promise<Protocol> {
  const analysis = await analysisOf(services, record)
  if (analysis.status !== 'done') return protocol
  return withReview(protocol, analysis.review, words)
}

function printComment(
  protocol: Protocol,
  { turn, name, text, variation }: Comment,
  words: Words,
): string {
  const parts = text ? [text] : []
  if (variation.length > 0) {
    const played = unwrap(playVariation(protocol, turn, variation))
    parts.push(words.say('sheet.variation', { moves: played.lines(words).join('; ') }))
  }
  return `${words.name(name)}: ${parts.join('\n')}`
}

export async function annotated(
  services: Services,
  record: GameRecord,
  words: Words,
): Promise<Protocol> {
  const { protocol } = record
  const comments = await commentsOn(services, record)
  const printed = comments.map((comment) => ({
    after: stepsUpTo(protocol, comment.turn),
    text: printComment(protocol, comment, words),
  }))
  const withNotes = await withEngineNotes(services, record, protocol, words)
  return withComments(withNotes, printed)
}

/** A protocol with the club's comments and the engine's marks in it. */
import { stepsUpTo, withComments, withReview } from '../../protocol/engine-notes.js'
import { withoutMoves } from '../../protocol/excerpt.js'
import { joinPresent } from '../../protocol/lists.js'
import type { Protocol, Comment as ProtocolComment } from '../../protocol/protocol.js'
import { signIn } from '../../protocol/sheet/lay-out-sheet.js'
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

/** The sign that a comment puts on its turn's row. An answer puts none. */
const markOf = ({ text, replyTo }: Comment): string => (replyTo ? '' : signIn(text))

/** A study's own author needs no name before their words. */
function printComment({ chapter, owner }: GameRecord, comment: Comment, words: Words): string {
  const { name, text, variation, printed } = comment
  const authorId = chapter && owner?.id
  const sign = markOf(comment)
  const rest = text.slice(sign.length).trim()
  const parts = rest ? [rest] : []
  if (variation.length > 0) {
    parts.push(words.say('sheet.variation', { moves: printed[words.language].join('; ') }))
  }
  const isUnsigned = comment.accountId === authorId || parts.length === 0
  return joinPresent([sign, !isUnsigned && `${words.name(name)}:`, parts.join('\n')], ' ')
}

/** A variation that goes on from the last turn stands under that turn. */
export function printComments(
  record: GameRecord,
  comments: readonly Comment[],
  words: Words,
): ProtocolComment[] {
  return comments.map((comment) => ({
    after: stepsUpTo(record.protocol, comment.turn),
    text: printComment(record, comment, words),
  }))
}

export async function annotated(
  services: Services,
  record: GameRecord,
  words: Words,
): Promise<Protocol> {
  const comments = await commentsOn(services, record)
  const withNotes = await withEngineNotes(services, record, record.protocol, words)
  return withComments(withNotes, printComments(record, comments, words))
}

/** What is said of a problem before its answer. A variation would give that away. */
export const isQuestion = ({ turn, variation, replyTo }: Comment): boolean =>
  turn === 0 && variation.length === 0 && replyTo === null

/** It has no engine's notes, since even their summary tells how the game went. */
export async function asProblem(
  services: Services,
  record: GameRecord,
  words: Words,
): Promise<Protocol> {
  const comments = await commentsOn(services, record)
  const question = printComments(record, comments.filter(isQuestion), words)
  return withComments(withoutMoves(record.protocol), question)
}

/** Sends a game's protocol as a file, for the API and the pages alike. */
import contentDisposition from 'content-disposition'
import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { languageField } from '../accounts/fields.js'
import type { Services } from '../club/services.js'
import { annotated, asProblem, withEngineNotes } from '../club/study/annotated.js'
import { type GameRecord, readRecord } from '../club/study/records.js'
import { protocolOf, readGame } from '../play/read/report.js'
import {
  excerptSchema,
  optional,
  rangeFault,
  shownField,
  withoutMoves,
  withoutNames,
} from '../protocol/excerpt.js'
import type { Export } from '../protocol/exports.js'
import { fileNameOf } from '../protocol/file-name.js'
import type { Protocol } from '../protocol/protocol.js'
import { writeProtocol } from '../protocol/text/write.js'
import { Failure } from '../support/failure.js'
import type { Words } from '../support/words.js'
import { sendTagged } from './entity-tag.js'

export const downloadQuery = excerptSchema.extend({
  lang: languageField.optional(),
  answer: shownField.describe('With `hide`, the starting position alone, as a problem.'),
  annotated: optional(z.stringbool()).describe(
    "With `true`, adds the comments and the engine's marks.",
  ),
})
export type DownloadQuery = Partial<z.infer<typeof downloadQuery>>

async function withNotesAsAsked(
  services: Services,
  record: GameRecord,
  query: DownloadQuery,
  words: Words,
): Promise<Protocol> {
  if (query.names !== 'hide') {
    return query.annotated ? annotated(services, record, words) : record.protocol
  }
  const nameless = withoutNames(record.protocol, words)
  return query.annotated ? withEngineNotes(services, record, nameless, words) : nameless
}

async function problemAsAsked(
  services: Services,
  record: GameRecord,
  query: DownloadQuery,
  words: Words,
): Promise<Protocol> {
  if (query.names === 'hide') return withoutNames(withoutMoves(record.protocol), words)
  return query.annotated ? asProblem(services, record, words) : withoutMoves(record.protocol)
}

export async function protocolAsAsked(
  services: Services,
  record: GameRecord,
  query: DownloadQuery,
  words: Words,
): Promise<Protocol> {
  const write = query.answer === 'hide' ? problemAsAsked : withNotesAsAsked
  const protocol = await write(services, record, query, words)
  const fault = rangeFault(protocol, query)
  if (fault) throw new Failure('invalid', fault)
  return protocol
}

/**
 * Lets other sites show a picture of a public game. A short life in browsers' caches saves drawing
 * it for every view.
 */
export function allowShowing(reply: FastifyReply, { isPrivate, isOver }: GameRecord): void {
  if (isPrivate) return
  reply.header('cross-origin-resource-policy', 'cross-origin')
  if (!reply.request.account) {
    reply.header('cache-control', `private, max-age=${isOver ? 3600 : 60}`)
  }
}

export async function sendProtocol(
  services: Services,
  reply: FastifyReply,
  id: string,
  [ending, { mediaType, write, isForForums }]: [string, Export],
  words: Words,
  query: DownloadQuery,
): Promise<FastifyReply> {
  const readerId = reply.request.account?.id ?? null
  const record = await readRecord(services, id, readerId)
  const showsOwnHand = !record.isOver && !isForForums && query.hands !== 'hide'
  const shown = { ...record }
  if (showsOwnHand) {
    shown.protocol = protocolOf(await readGame(services, id, readerId), services.publicUrl)
  }
  const protocol = await protocolAsAsked(services, shown, query, words)
  const isPicture = mediaType.startsWith('image/')
  // The fallback is for programs that cannot take a name in Cyrillic.
  const options = {
    type: isPicture ? 'inline' : 'attachment',
    fallback: `${protocol.game.ruleset}-${record.id}.${ending}`,
  }
  const disposition = contentDisposition(fileNameOf(protocol, words, ending), options)
  reply.header('cache-control', 'no-store')
  if (isPicture) allowShowing(reply, record)
  const madeFrom = [writeProtocol(protocol), protocol.chances, words.language, query]
  return sendTagged(reply, madeFrom, async () => {
    const file = await write(protocol, words, services.renderer, query)
    reply.type(mediaType).header('content-disposition', disposition)
    return file
  })
}

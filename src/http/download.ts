/** Sends a game's protocol as a file, for the API and the pages alike. */
import contentDisposition from 'content-disposition'
import type { FastifyReply } from 'fastify'
import { protocolOf, readGame } from '../play/report.js'
import type { Export } from '../protocol/exports.js'
import { fileNameOf } from '../protocol/file-name.js'
import type { Services } from '../services.js'
import type { Words } from '../text/words.js'

export async function sendProtocol(
  services: Services,
  reply: FastifyReply,
  id: string,
  [ending, { mediaType, write }]: [string, Export],
  words: Words,
): Promise<FastifyReply> {
  const report = await readGame(services, id, reply.request.account?.id ?? null)
  const protocol = protocolOf(report, services.publicUrl)
  // The fallback is for programs that cannot take a name in Cyrillic.
  const fallback = `${report.ruleset}-${report.id}.${ending}`
  const file = await write(protocol, words, services.printer)
  return reply
    .type(mediaType)
    .header('cache-control', 'no-store')
    .header('content-disposition', contentDisposition(fileNameOf(protocol, words, ending), { fallback }))
    .send(file)
}

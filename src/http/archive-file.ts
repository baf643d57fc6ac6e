/** Sends all the games that a search finds as one text, for the API and the pages alike. */
import { Readable } from 'node:stream'
import contentDisposition from 'content-disposition'
import type { FastifyReply } from 'fastify'
import { type Search, textOfFound } from '../club/archive/search.js'
import type { Services } from '../club/services.js'

export async function sendFoundGames(
  services: Services,
  reply: FastifyReply,
  search: Search,
): Promise<FastifyReply> {
  const protocols = await textOfFound(services, search)
  return reply
    .type('text/plain; charset=utf-8')
    .header('content-disposition', contentDisposition('games.txt'))
    .send(Readable.from(protocols, { objectMode: false }))
}

/** Downloading a game's protocol. */
import { EXPORTS } from '../../protocol/exports.js'
import { downloadQuery, sendProtocol } from '../download.js'
import { NOT_MODIFIED } from '../entity-tag.js'
import { wordsForFile } from '../language.js'
import { DRAWING } from '../limits.js'
import { fileResponse, gameParams, type Routes } from '../routes.js'
import { ANYONE } from '../sign-in.js'

export const protocolRoutes: Routes = async (app, { services }) => {
  for (const format of Object.entries(EXPORTS)) {
    const [ending, { mediaType, summary, isDrawn, isForForums }] = format
    const hands = isForForums ? 'no hand' : 'only your own hand'
    const schema = {
      tags: ['Protocols'],
      summary,
      description: `While the game runs, it shows ${hands}. Imports have these too.`,
      security: ANYONE,
      params: gameParams,
      querystring: downloadQuery,
      response: { ...fileResponse(summary, mediaType), ...NOT_MODIFIED },
    }
    const config = isDrawn ? DRAWING : {}
    app.get(`/games/:id/protocol.${ending}`, { schema, config }, (request, reply) => {
      const { params, query } = request
      const words = wordsForFile(request, query.lang)
      return sendProtocol(services, reply, params.id, format, words, query)
    })
  }
}

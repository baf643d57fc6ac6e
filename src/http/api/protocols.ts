/** Downloading a game's protocol. */
import { EXPORTS } from '../../protocol/exports.js'
import { wordsIn } from '../../support/words.js'
import { downloadQuery, sendProtocol } from '../download.js'
import { languageFor } from '../language.js'
import { DRAWING } from '../limits.js'
import { fileResponse, gameParams, type Routes } from '../routes.js'
import { ANYONE } from '../sign-in.js'

export const protocolRoutes: Routes = async (app, { services }) => {
  for (const format of Object.entries(EXPORTS)) {
    const [ending, { mediaType, summary, isDrawn, isForForums }] = format
    const schema = {
      tags: ['Protocols'],
      summary,
      description: `While the game runs, it shows ${isForForums ? 'no hand' : 'only your own hand'}. Imports have these too.`,
      security: ANYONE,
      params: gameParams,
      querystring: downloadQuery,
      response: fileResponse(summary, mediaType),
    }
    app.get(
      `/games/:id/protocol.${ending}`,
      { schema, config: isDrawn ? DRAWING : {} },
      (request, reply) =>
        sendProtocol(
          services,
          reply,
          request.params.id,
          format,
          wordsIn(request.query.lang ?? languageFor(request, 'ru')),
          request.query,
        ),
    )
  }
}

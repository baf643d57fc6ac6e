/** Downloading a game's protocol. */
import contentDisposition from 'content-disposition'
import { z } from 'zod'
import { languageField } from '../../accounts/fields.js'
import { protocolOf, readGame } from '../../play/report.js'
import { EXPORTS } from '../../protocol/exports.js'
import { fileNameOf } from '../../protocol/file-name.js'
import { wordsIn } from '../../text/words.js'
import { languageFor } from '../language.js'
import { DRAWING } from '../limits.js'
import { gameParams, type Routes } from '../routes.js'
import { ANYONE } from '../sign-in.js'

export const protocolRoutes: Routes = async (app, { services }) => {
  for (const [ending, { mediaType, summary, write }] of Object.entries(EXPORTS)) {
    const schema = {
      tags: ['Protocols'],
      summary,
      description: 'While the game runs, it shows only your own hand.',
      security: ANYONE,
      params: gameParams,
      querystring: z.object({ lang: languageField.optional() }),
      response: { 200: { description: summary, content: { [mediaType.replace(/;.*/, '')]: { schema: z.unknown() } } } },
    }
    app.get(
      `/games/:id/protocol.${ending}`,
      { schema, config: ending === 'pdf' ? DRAWING : {} },
      async (request, reply) => {
        const report = await readGame(services, request.params.id, request.account?.id ?? null)
        const protocol = protocolOf(report, services.publicUrl)
        const words = wordsIn(request.query.lang ?? languageFor(request, 'ru'))
        // The fallback is for programs that cannot take a name in Cyrillic.
        const fallback = `${report.ruleset}-${report.id}.${ending}`
        const file = await write(protocol, words, services.printer)
        return reply
          .type(mediaType)
          .header('content-disposition', contentDisposition(fileNameOf(protocol, words, ending), { fallback }))
          .send(file)
      },
    )
  }
}

/** Games played elsewhere. */
import { z } from 'zod'
import {
  importGame,
  importNumberIn,
  listImports,
  removeImport,
} from '../../../club/study/imports.js'
import { gameLink } from '../../../play/read/report.js'
import { threadField } from '../../../play/talk/threads.js'
import { MAX_PROTOCOL_BYTES } from '../../../protocol/text/read.js'
import { failure } from '../../../support/failure.js'
import { DRAWING } from '../../limits.js'
import { acknowledgement, gameParams, paging, type Routes } from '../../routes.js'
import { ANYONE, accountOf, SIGNED_IN } from '../../sign-in.js'
import { moment, stamp } from '../moment.js'

const tags = ['Study']

export const importRoutes: Routes = async (app, { services }) => {
  // A file comes as it was saved, under whatever type the client guessed.
  app.addContentTypeParser(/^(?!application\/json)/i, { parseAs: 'buffer' }, (_, body, done) =>
    done(null, { text: body }),
  )

  app.post(
    '/imports',
    {
      config: DRAWING,
      bodyLimit: MAX_PROTOCOL_BYTES + 24_000,
      schema: {
        tags,
        summary: 'Import a protocol',
        description:
          'The body may also be the file itself, under any other content type. ' +
          'The id works under `/games/{id}/`.',
        security: SIGNED_IN,
        body: z.strictObject({
          text: z.union([
            z.string(),
            z.instanceof(Uint8Array).meta({ type: 'string', format: 'binary' }),
          ]),
        }),
        response: { 201: z.object({ id: z.string(), link: z.string() }) },
      },
    },
    async (request, reply) => {
      const id = await importGame(services, accountOf(request), request.body.text)
      return reply.code(201).send({ id, link: gameLink(services.publicUrl, id) })
    },
  )

  const heading = z.object({
    id: z.string(),
    game: z.string(),
    names: z.array(z.string()),
    by: z.string(),
    at: moment,
  })
  app.get(
    '/imports',
    {
      schema: {
        tags,
        summary: 'Imported games, the newest first',
        security: ANYONE,
        querystring: paging.extend({ forum: threadField.optional() }),
        response: { 200: z.object({ imports: z.array(heading), next: z.string().nullable() }) },
      },
    },
    async ({ query }) => {
      const { imports, next } = await listImports(services, query)
      return { imports: imports.map((each) => ({ ...each, at: stamp(each.at) })), next }
    },
  )

  app.delete(
    '/imports/:id',
    {
      schema: {
        tags,
        summary: 'Remove my import, with its comments',
        security: SIGNED_IN,
        params: gameParams,
        response: { 200: acknowledgement },
      },
    },
    async (request) => {
      const number = importNumberIn(request.params.id)
      if (!number) throw failure('not-found', 'game-not-found')
      await removeImport(services, accountOf(request), number)
      return {}
    },
  )
}

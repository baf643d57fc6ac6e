/** Bodies are JSON, in whatever encoding the terminal used. An empty one is no body, whatever its type. */
import { errorCodes, type FastifyInstance } from 'fastify'
import { decodeText } from '../../support/decode-text.js'
import { failure } from '../../support/failure.js'

export function acceptJsonOnly(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error')
  app.removeAllContentTypeParsers()
  app.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, (request, body, done) => {
    const isJson = /^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')
    if (body.length === 0) done(null, undefined)
    else if (!isJson) done(new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE())
    else
      parseJson(request, decodeText(body), (error, json) =>
        done(error && failure('invalid', 'bad-json'), json),
      )
  })
}

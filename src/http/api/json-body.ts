/**
 * Bodies are JSON, in whatever encoding the client's terminal used. An empty body counts as none,
 * whatever its type.
 */
import { errorCodes, type FastifyInstance } from 'fastify'
import { decodeText } from '../../support/decode-text.js'
import { failure } from '../../support/failure.js'

export function acceptJsonOnly(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error')
  app.removeAllContentTypeParsers()
  app.addContentTypeParser<Buffer>('*', { parseAs: 'buffer' }, (request, body, done) => {
    const isJson = /^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')
    if (body.length === 0) return done(null, undefined)
    if (!isJson) return done(new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE())
    parseJson(request, decodeText(body), (error, json) => {
      if (error) done(failure('invalid', 'bad-json'))
      else done(null, json)
    })
  })
}

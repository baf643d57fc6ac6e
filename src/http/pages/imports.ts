/** Bringing an old game: a file, or pasted text. */
import multipart from '@fastify/multipart'
import type { FastifyReply } from 'fastify'
import type { z } from 'zod'
import { importGame, listImports } from '../../club/study/imports.js'
import { threadField } from '../../play/talk/threads.js'
import { optional } from '../../protocol/excerpt.js'
import { MAX_PROTOCOL_BYTES } from '../../protocol/text/read.js'
import { decodeText } from '../../support/decode-text.js'
import { failure } from '../../support/failure.js'
import { DRAWING } from '../limits.js'
import { cursorQuery, type Routes } from '../routes.js'
import { accountOf } from '../sign-in.js'
import { submit } from './forms.js'
import { importLines } from './game-lines.js'
import { sayOn, sendPage } from './page.js'
import { sendSignIn } from './session.js'

const querystring = cursorQuery.extend({ forum: optional(threadField) })

export const importPages: Routes = async (app, { services }) => {
  // One byte more than the limit, so that the reader sees that it is too large and says so.
  const size = MAX_PROTOCOL_BYTES + 1
  await app.register(multipart, {
    throwFileSizeLimit: false,
    limits: { fileSize: size, fieldSize: size, files: 1, fields: 2 },
  })

  const send = async (
    reply: FastifyReply,
    query: Partial<z.infer<typeof querystring>>,
    text = '',
    error?: string,
  ): Promise<FastifyReply> => {
    const { imports, next } = await listImports(services, { ...query, limit: 20 })
    const games = importLines(imports, reply.request)
    return sendPage(reply, 'import', {
      title: sayOn(reply.request)('import.title'),
      text,
      error,
      games,
      more:
        next &&
        `?${new URLSearchParams({ ...(query.forum && { forum: query.forum }), cursor: next })}`,
    })
  }

  app.get('/import', { schema: { querystring } }, (request, reply) => send(reply, request.query))

  app.post('/import', { config: DRAWING, bodyLimit: 2 * size }, (request, reply) => {
    if (!request.account) return sendSignIn(reply, { _next: '/import' })
    let text = ''
    return submit(
      reply,
      async () => {
        let file: Buffer | undefined
        for await (const part of request.parts()) {
          if (part.type === 'file') file = await part.toBuffer()
          else text = String(part.value)
        }
        const source = file?.length ? file : Buffer.from(text)
        // A file with a slip in it comes back in the box, to be mended there.
        text = source.length < size ? decodeText(source) : ''
        if (source.length === 0) throw failure('invalid', 'no-protocol')
        return `/games/${await importGame(services, accountOf(request), source)}`
      },
      (error) => send(reply, {}, text, error),
    )
  })
}

/** `ETag` and 304, so that a reader who has the present answer is not sent it again. */
import type { FastifyReply } from 'fastify'
import fresh from 'fresh'
import { z } from 'zod'
import { VERSION } from '../support/package-root.js'
import { versionOf } from './live/source.js'

/** For a route's schema. */
export const NOT_MODIFIED: object = {
  304: z.null().describe('The `ETag` in `If-None-Match` is still right.'),
}

/**
 * Tags the answer by all that it is made from, and sends it unless the reader has that tag.
 * `visible` must be only what the reader may see, so that a new tag gives no secret away.
 */
export async function sendTagged(
  reply: FastifyReply,
  visible: unknown,
  answer: () => unknown,
): Promise<FastifyReply> {
  const { account, headers } = reply.request
  const etag = `W/"${versionOf([VERSION, visible])}"`
  // A member's answer may hold a hand, so no browser keeps it.
  if (!account && reply.getHeader('cache-control') === 'no-store') {
    reply.header('cache-control', 'private, no-cache')
  }
  // Only this header is passed on, since `fetch` sends `Cache-Control: no-cache` along with it.
  if (fresh({ 'if-none-match': headers['if-none-match'] }, { etag })) {
    return reply.code(304).header('etag', etag).send()
  }
  const body = await answer()
  return reply.header('etag', etag).send(body)
}

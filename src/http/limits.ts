/** How much one client may ask. docs/limits.md states these figures. */

import type { RateLimitPluginOptions } from '@fastify/rate-limit'
import type { FastifyContextConfig, FastifyRequest } from 'fastify'
import { MAX_PROTOCOL_BYTES } from '../protocol/text/read.js'
import { failure } from '../support/failure.js'
import { HOUR, MINUTE, SECOND } from '../support/time.js'

declare module 'fastify' {
  interface FastifyContextConfig {
    needsNoDatabase?: boolean
    /** Whether this request gives a worker thread something to do, and so must wait its turn. */
    needsWorker?(request: FastifyRequest): boolean
  }
}

export const BODY_LIMIT_KB = 16
/** A form spends six bytes on each Russian letter. */
export const FORM_LIMIT_KB = 48
/** An import's text, at three bytes for each of its own. It may pass through the sign-in too. */
export const LARGEST_FORM_BYTES = 3 * MAX_PROTOCOL_BYTES + FORM_LIMIT_KB * 1024

export const ALL_REQUESTS: RateLimitPluginOptions = {
  max: 600,
  timeWindow: MINUTE,
  errorResponseBuilder: (_, { ttl }) =>
    failure('too-many', 'rate-limited', { seconds: Math.ceil(ttl / SECOND) }),
}

/** For what must answer even while the database is away. */
export const UNCOUNTED: FastifyContextConfig = { rateLimit: false, needsNoDatabase: true }

/** For a file of many games. */
export const ZIPPING: FastifyContextConfig = { rateLimit: { max: 10, timeWindow: HOUR } }

/** For routes that check a password, send a link, or sign in to the mail servers. */
export const GUESSABLE: FastifyContextConfig = { rateLimit: { max: 20, timeWindow: MINUTE } }

/** For routes that keep the engine busy for about a second. */
export const THINKING: FastifyContextConfig = {
  rateLimit: { max: 20, timeWindow: MINUTE },
  needsWorker: () => true,
}

export const DRAWING: FastifyContextConfig = {
  rateLimit: { max: 60, timeWindow: MINUTE },
  needsWorker: () => true,
}

/** For a page whose address may hold a move in plain words. */
export const READING_WORDS: FastifyContextConfig = {
  needsWorker: ({ query }) => Boolean(Object(query).typed),
}

/** Requests that wait for a worker thread. A forum's page may show some 20 of our pictures at once. */
export const MOST_WAITING = { ofClient: 30, ofProcess: 200 }

/** Open streams of events. Each process counts its own. */
export const MOST_STREAMS = { ofAccount: 20, ofAddress: 50, ofProcess: 5000 }

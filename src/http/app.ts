/** The HTTP server, built apart from listening. */

import helmet from '@fastify/helmet'
import rateLimit from '@fastify/rate-limit'
import Fastify, {
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  LogController,
} from 'fastify'
import { ZodError, type ZodType } from 'zod'
import type { Services } from '../club/services.js'
import { isReachable } from '../db/database.js'
import type { Counter } from '../db/rate-counts.js'
import { failure, RateLimited } from '../support/failure.js'
import { SECOND } from '../support/time.js'
import { wordsIn } from '../support/words.js'
import { API_PREFIX, api } from './api/index.js'
import { closeConnectionsOnStop } from './close-connections.js'
import { countingStore } from './counting-store.js'
import { languageFor } from './language.js'
import { ALL_REQUESTS, BODY_LIMIT_KB, UNCOUNTED } from './limits.js'
import { EVENT_STREAM } from './live/event-stream.js'
import { useStreams } from './live/open-streams.js'
import { explainCode, explainFields } from './pages/forms/explain.js'
import { pages } from './pages/index.js'
import { sendProblemPage } from './pages/site/message-page.js'
import { pageWords } from './pages/site/page-words.js'
import { problemFrom, sendProblem } from './problem.js'
import { warnOfProxy } from './proxy-warning.js'
import { useTokens } from './sign-in.js'
import { shareWorkers } from './worker-turns.js'

export interface HttpOptions {
  readonly jwtSecret: string
  readonly countRequest: Counter
  /** The proxies whose X-Forwarded-For is believed. */
  readonly trustProxy: string | undefined
  readonly isHttps: boolean
  /** Called after any request that may have queued work. */
  onWrite(): void
  onAnswer(route: string, status: number, seconds: number): void
}

const routeOf = ({ method, routeOptions }: FastifyRequest): string =>
  `${method} ${routeOptions.url ?? '?'}`

async function sendError(
  services: Services,
  error: unknown,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<FastifyReply> {
  const wantsPage =
    !request.url.startsWith(API_PREFIX) && request.headers.accept?.includes('text/html')
  const words = wantsPage ? pageWords(request) : wordsIn(languageFor(request, 'en'))
  const problem = await problemFrom(error, request, services, words)
  request.log.debug({ route: routeOf(request), code: problem.code }, 'Refused')
  if (problem.status === 503) reply.header('retry-after', 5)
  if (error instanceof RateLimited) reply.header('retry-after', Math.ceil(error.wait / SECOND))
  if (!wantsPage) return sendProblem(reply, problem)
  const isAboutFields = error instanceof ZodError && problem.errors
  const detail = isAboutFields ? explainFields(error, words) : explainCode(problem.code, words)
  return sendProblemPage(reply, { ...problem, detail: detail ?? problem.detail })
}

/** Refuses requests while the database is away, and those past the rate limit. */
async function guardRequests(
  app: FastifyInstance,
  { databaseMonitor, limitsRate }: Services,
  { countRequest }: HttpOptions,
): Promise<void> {
  app.addHook('onRequest', async ({ routeOptions }) => {
    if (databaseMonitor.isAway() && !routeOptions.config.needsNoDatabase) {
      throw failure('unavailable', 'unavailable')
    }
  })
  const store = countingStore(countRequest)
  if (limitsRate) await app.register(rateLimit, { ...ALL_REQUESTS, store })
  app.setNotFoundHandler({ preHandler: limitsRate ? app.rateLimit() : [] }, () => {
    throw failure('not-found', 'not-found')
  })
}

function reportAnswers(app: FastifyInstance, options: HttpOptions): void {
  app.addHook('onResponse', async (request, reply) => {
    const { statusCode: status, elapsedTime } = reply
    // How long a stream stayed open says nothing of the server's speed.
    if (String(reply.getHeader('content-type')).startsWith(EVENT_STREAM)) return
    request.log.debug({ req: request, status, ms: Math.round(elapsedTime) }, 'Request')
    options.onAnswer(routeOf(request), status, elapsedTime / SECOND)
    if (request.method !== 'GET') options.onWrite()
  })
}

export async function buildApp(services: Services, options: HttpOptions): Promise<FastifyInstance> {
  const log: FastifyBaseLogger = services.log
  const app = Fastify({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    trustProxy: options.trustProxy ?? false,
    bodyLimit: BODY_LIMIT_KB * 1024,
    requestTimeout: 30 * SECOND,
    // This fits a name of 40 letters when it is percent-encoded.
    routerOptions: { maxParamLength: 500 },
    frameworkErrors: (error, request, reply) => void sendError(services, error, request, reply),
  })
  app.decorateRequest('account', null)
  app.setErrorHandler((error, request, reply) => sendError(services, error, request, reply))
  app.setValidatorCompiler<ZodType>(({ schema }) => (input) => {
    const { data, error } = schema.safeParse(input, { reportInput: true })
    return error ? { error } : { value: data }
  })

  await app.register(helmet, {
    contentSecurityPolicy: { directives: { upgradeInsecureRequests: options.isHttps ? [] : null } },
    strictTransportSecurity: options.isHttps && { includeSubDomains: false },
  })
  if (!options.trustProxy) await warnOfProxy(app, services)
  await guardRequests(app, services, options)
  shareWorkers(app)
  closeConnectionsOnStop(app)
  reportAnswers(app, options)

  app.get('/health', { config: UNCOUNTED }, async (_, reply) => {
    const isWell = !services.databaseMonitor.isAway() && (await isReachable(services.db))
    return isWell ? { status: 'ok' } : reply.code(503).send({ status: 'unavailable' })
  })
  await useTokens(app, services.db, options.jwtSecret)
  useStreams(app, services)
  await app.register(api, { prefix: API_PREFIX, services })
  await app.register(pages, { services, isHttps: options.isHttps })
  return app
}

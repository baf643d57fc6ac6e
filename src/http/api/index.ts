/** The REST API. */

import cors, { type FastifyCorsOptions } from '@fastify/cors'
import type { FastifyPluginAsync, FastifyRequest } from 'fastify'
import type { ZodType } from 'zod'
import type { Services } from '../../club/services.js'
import { useBearerTokens } from '../sign-in.js'
import { accountRoutes } from './accounts.js'
import { tableRoutes } from './between-players.js'
import { archiveRoutes } from './club/archive.js'
import { clubRoutes } from './club/club.js'
import { importRoutes } from './club/imports.js'
import { puzzleRoutes } from './club/puzzles.js'
import { studiesRoutes } from './club/studies.js'
import { studyRoutes } from './club/study.js'
import { tournamentActRoutes } from './club/tournament-acts.js'
import { tournamentRoutes } from './club/tournaments.js'
import { deskRoutes } from './desk/desk.js'
import { memberRoutes } from './desk/members.js'
import { reportRoutes } from './desk/reports.js'
import { describeApi } from './document/openapi.js'
import { eventRoutes } from './events.js'
import { feedRoutes } from './feed.js'
import { gameRoutes } from './games.js'
import { acceptJsonOnly } from './json-body.js'
import { meRoutes } from './me.js'
import { moveRoutes } from './moves.js'
import { ownDataRoutes } from './own-data.js'
import { protocolRoutes } from './protocols.js'
import { rulesetRoutes } from './rulesets.js'

export const API_PREFIX = '/api/v1'

const ROUTES = [
  accountRoutes,
  meRoutes,
  ownDataRoutes,
  rulesetRoutes,
  gameRoutes,
  moveRoutes,
  eventRoutes,
  feedRoutes,
  tableRoutes,
  protocolRoutes,
  studyRoutes,
  studiesRoutes,
  importRoutes,
  archiveRoutes,
  puzzleRoutes,
  clubRoutes,
  tournamentRoutes,
  tournamentActRoutes,
  deskRoutes,
  memberRoutes,
  reportRoutes,
]

/** A script on any site may read what a stranger may. It cannot send a token, or write. */
const corsFor = async ({ method }: FastifyRequest): Promise<FastifyCorsOptions> => ({
  origin: ['GET', 'HEAD', 'OPTIONS'].includes(method) && '*',
  methods: ['GET', 'HEAD'],
  allowedHeaders: ['If-None-Match', 'Last-Event-ID'],
  exposedHeaders: ['ETag', 'X-Part-Count', 'Retry-After', 'Content-Disposition'],
})

export const api: FastifyPluginAsync<{ services: Services }> = async (app, options) => {
  const { services } = options
  // Parsing cuts an answer to its schema as the type provider's encoding would, but Zod compiles it.
  app.setSerializerCompiler<ZodType>(
    ({ schema }) =>
      (answer) =>
        JSON.stringify(schema.parse(answer)),
  )
  acceptJsonOnly(app)
  await app.register(cors, { delegator: corsFor })
  await describeApi(app)
  useBearerTokens(app, services)
  // An answer may hold a hand or a token.
  app.addHook('onRequest', async (_, reply) => void reply.header('cache-control', 'no-store'))
  for (const routes of ROUTES) await app.register(routes, { services })
}

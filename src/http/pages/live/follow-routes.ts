/** An open page follows `PATH/events`, or polls `PATH/version`. Both read the cookie, unlike the API. */
import { randomUUID } from 'node:crypto'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { z } from 'zod'
import type { Services } from '../../../club/services.js'
import { analysisOf } from '../../../club/study/analyses.js'
import { chapterKeyIn, recordIdOf } from '../../../club/study/record-ids.js'
import { readRecord } from '../../../club/study/records.js'
import { TOPICS } from '../../../db/changes/log.js'
import { SharedReads } from '../../../db/changes/watcher.js'
import { failure } from '../../../support/failure.js'
import { STREAM_ROUTE } from '../../live/open-streams.js'
import { jsonBytes, type Source, topicsOfGame, type Update, viewerOf } from '../../live/source.js'
import { gameParams, type Routes } from '../../routes.js'
import { accountOf } from '../../sign-in.js'
import { loadHomeGames } from '../club/home-routes.js'
import { type ClubGame, loadClubGame } from '../game/club-game.js'
import { gamePage } from '../game/game-routes.js'
import { gamePath } from '../site/paths.js'
import { renderPage, visitOf } from '../site/send-page.js'
import { SESSION_COOKIE } from '../site/session.js'
import type { Visit } from '../site/visit.js'
import { studyVersion } from '../study/load-study.js'
import type { PageEvent } from './page-event.js'

/** What the page that opens the stream shows, and to which account. */
const streamQuery = z.object({ version: z.string().optional(), reader: z.string().optional() })

interface GameState {
  readonly clubGame: ClubGame | null
  readonly version: string
}

async function loadGameState(
  services: Services,
  id: string,
  readerId: number | null,
): Promise<GameState> {
  const clubGame = await loadClubGame(services, id, readerId)
  if (clubGame) return { clubGame, version: clubGame.version }
  const record = await readRecord(services, id, readerId)
  return { clubGame, version: studyVersion(await analysisOf(services, record)) }
}

function pageUpdate(version: string, draw?: () => Promise<string | undefined>): Update {
  const data = async (): Promise<Buffer> =>
    jsonBytes({ version, html: await draw?.() } satisfies PageEvent)
  return { event: 'page', version, data }
}

function gamePageSource(services: Services, id: string, visit: Visit, isPlayer: boolean): Source {
  const accountId = visit.account?.id
  // A player's page also counts their other games that await them.
  const ofPlayer = isPlayer && accountId ? [TOPICS.player(accountId)] : []
  const draw = async (clubGame: ClubGame): Promise<string | undefined> => {
    const page = await gamePage(services, visit, id, clubGame)
    const fresh = { ...visit, idempotencyKey: randomUUID() }
    return 'redirectTo' in page ? undefined : renderPage(page, fresh)
  }
  return {
    topics: [...topicsOfGame(id), TOPICS.analysis(recordIdOf(id)), ...ofPlayer],
    async read(reads) {
      const viewerId = await viewerOf(services, reads, id, accountId)
      // A chapter has no players, but its author may be the only one who can read it.
      const readerId = chapterKeyIn(id) ? (accountId ?? null) : viewerId
      const load = (): Promise<GameState> => loadGameState(services, id, readerId)
      const { clubGame, version } = await reads.once(`page:${id}:${readerId}`, load)
      return pageUpdate(version, clubGame?.game.reader ? () => draw(clubGame) : undefined)
    },
  }
}

function homeSource(services: Services, accountId: number): Source {
  return {
    topics: [TOPICS.player(accountId), TOPICS.openSeats],
    async read(reads) {
      const home = await reads.once(`home:${accountId}`, () => loadHomeGames(services, accountId))
      return pageUpdate(home.version)
    },
  }
}

function openStream(
  request: FastifyRequest,
  reply: FastifyReply,
  source: Source,
): Promise<FastifyReply> {
  const { version, reader } = streamQuery.parse(request.query)
  // One who has been signed out must not go on as an onlooker without noticing.
  const isSameReader = reader === undefined || reader === String(request.account?.id ?? '')
  if (!isSameReader) throw failure('unauthorised', 'sign-in-required')
  const token = request.cookies[SESSION_COOKIE] ?? ''
  return reply.server.streams.open(reply, [{ ...source, knownVersion: version }], token)
}

export const followRoutes: Routes = async (app, { services }) => {
  app.get(
    '/games/:id/events',
    { ...STREAM_ROUTE, schema: { params: gameParams, querystring: streamQuery } },
    async (request, reply) => {
      const { id } = request.params
      const viewerId = await viewerOf(services, new SharedReads(), id, request.account?.id)
      const visit = { ...visitOf(reply), address: gamePath(id) }
      return openStream(request, reply, gamePageSource(services, id, visit, viewerId !== null))
    },
  )

  app.get(
    '/games/:id/version',
    { schema: { params: gameParams } },
    async ({ params, account }, reply) => {
      reply.header('cache-control', 'no-store')
      return (await loadGameState(services, params.id, account?.id ?? null)).version
    },
  )

  app.get('/events', { ...STREAM_ROUTE, schema: { querystring: streamQuery } }, (request, reply) =>
    openStream(request, reply, homeSource(services, accountOf(request).id)),
  )

  app.get('/version', async (request, reply) => {
    reply.header('cache-control', 'no-store')
    return (await loadHomeGames(services, accountOf(request).id)).version
  })
}

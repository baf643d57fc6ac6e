/** Following a game, or all one's games, by server-sent events. */
import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import type { Services } from '../../club/services.js'
import { TOPICS } from '../../db/changes/log.js'
import { currentGamesOf } from '../../play/read/lists.js'
import { readGame } from '../../play/read/report.js'
import { talkOf } from '../../play/talk/remarks.js'
import { EVENT_STREAM } from '../live/event-stream.js'
import { STREAM_ROUTE } from '../live/open-streams.js'
import { type Source, topicsOfGame, updateOf, viewerOf } from '../live/source.js'
import { fileResponse, gameParams, type Routes } from '../routes.js'
import { ANYONE, accountOf, bearerTokenOf, SIGNED_IN } from '../sign-in.js'
import { talkJson } from './between-players.js'
import { gameJson, gameListJson, gameListSchema, gameSchema } from './game-json.js'

const COMMON_EVENTS =
  '`ping` comes once the stream is up to date, and then every 20 seconds. ' +
  '`end`, with an error’s `code`, comes last when the token or the access is lost.'

const common = {
  tags: ['Events'],
  headers: z.looseObject({
    'last-event-id': z.string().optional().describe('Leaves out what has not changed since then.'),
  }),
  response: fileResponse('Server-sent events, each with JSON as its data', EVENT_STREAM),
}

function gameSource(services: Services, id: string, accountId: number | undefined): Source {
  return {
    topics: topicsOfGame(id),
    async read(reads) {
      const viewerId = await viewerOf(services, reads, id, accountId)
      return reads.once(`game:${id}:${viewerId}`, async () => {
        const game = await readGame(services, id, viewerId)
        // Like every answer, it is cut to its schema.
        return updateOf('game', gameSchema.parse(gameJson(game)))
      })
    },
  }
}

function talkSource(services: Services, id: string, accountId: number | undefined): Source {
  return {
    topics: topicsOfGame(id),
    async read(reads) {
      const playerId = await viewerOf(services, reads, id, accountId)
      if (playerId === null) return null
      return reads.once(`talk:${id}`, async () =>
        updateOf('talk', talkJson(await talkOf(services, playerId, id))),
      )
    },
  }
}

function ownGamesSource(services: Services, accountId: number): Source {
  return {
    topics: [TOPICS.player(accountId)],
    read: (reads) =>
      reads.once(`games:${accountId}`, async () => {
        const { open, left, ended } = await currentGamesOf(services, accountId)
        const list = gameListJson({ games: [...open, ...left, ...ended], next: null })
        return updateOf('games', { games: gameListSchema.parse(list).games })
      }),
  }
}

export const eventRoutes: Routes = async (app, { services }) => {
  const open = (reply: FastifyReply, sources: Source[]): Promise<FastifyReply> =>
    app.streams.open(reply, sources, bearerTokenOf(reply.request))

  app.get(
    '/games/:id/events',
    {
      ...STREAM_ROUTE,
      schema: {
        ...common,
        summary: 'Follow a game as I may see it',
        description:
          '`game` holds what `GET /games/{id}` gives, and for a player `talk` holds what ' +
          `\`GET /games/{id}/talk\` gives. Each comes at once, and again when it changes. ${COMMON_EVENTS}`,
        security: ANYONE,
        params: gameParams,
      },
    },
    ({ params: { id }, account }, reply) =>
      open(reply, [gameSource(services, id, account?.id), talkSource(services, id, account?.id)]),
  )

  app.get(
    '/me/events',
    {
      ...STREAM_ROUTE,
      schema: {
        ...common,
        summary: 'Follow all my games',
        description:
          '`games` holds `{games}` as in `GET /me/games`: my open games, and the last to end. ' +
          `It comes at once, and again when any of them changes. ${COMMON_EVENTS}`,
        security: SIGNED_IN,
      },
    },
    (request, reply) => open(reply, [ownGamesSource(services, accountOf(request).id)]),
  )
}

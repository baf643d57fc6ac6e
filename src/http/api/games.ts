/** Inviting, answering an invitation, and finding games. */

import { z } from 'zod'
import { plainLine } from '../../accounts/fields.js'
import { listOwnGames, listPublicGames } from '../../play/read/lists.js'
import { readGame, statusSchema } from '../../play/read/report.js'
import { createGame } from '../../play/setup/create-game.js'
import { acceptInvitation, refuseInvitation } from '../../play/setup/invitations.js'
import type { Proposal } from '../../play/setup/proposal.js'
import { MOST_SETS, SETS_IN_A_MATCH } from '../../play/setup/sets.js'
import { threadField } from '../../play/talk/threads.js'
import { RULESET_IDS, rulesetOf } from '../../rules/catalogue.js'
import { DEFAULT_TIME_CONTROL, timeControlSchema } from '../../rules/time-control.js'
import { NOT_MODIFIED, sendTagged } from '../entity-tag.js'
import { gameParams, paging, type Routes } from '../routes.js'
import { ANYONE, accountOf, SIGNED_IN } from '../sign-in.js'
import { gameJson, gameListJson, gameListSchema, gameSchema, schemaName } from './game-json.js'

const tags = ['Games']
const onOwnGame = { tags, security: SIGNED_IN, params: gameParams, response: { 200: gameSchema } }

const terms = z.strictObject({
  opponents: z
    .array(plainLine(254))
    .max(20)
    .default([])
    .describe('Their names, or their addresses.'),
  open: z.boolean().default(false).describe('Adds one seat that anyone may take.'),
  clock: timeControlSchema.default(DEFAULT_TIME_CONTROL),
  games: z
    .literal(['one', 1, 'set', 'match'])
    .default('one')
    .describe('A set is a game for each player; a match is three sets.'),
  sets: z.int().min(1).max(MOST_SETS).optional().describe('A match of so many sets.'),
  together: z.boolean().default(false).describe('Whether its games run at the same time.'),
  rated: z.boolean().default(true).describe('A private game, or one with a bot, never is.'),
  visibility: z.enum(['public', 'private']).default('public'),
  forum: threadField.optional(),
  casual: z
    .boolean()
    .default(true)
    .describe('If a player never moves, a casual game is cancelled; any other is lost.'),
})
const proposalFor = (id: string) =>
  terms
    .extend({ game: z.literal(id), options: rulesetOf(id).schemas.options.prefault({}) })
    .meta({ id: schemaName(id, 'Proposal') })
const [firstGame = '', ...otherGames] = RULESET_IDS
const proposalSchema = z
  .discriminatedUnion('game', [proposalFor(firstGame), ...otherGames.map(proposalFor)])
  .meta({ id: 'Proposal' })

const SETS_IN = { one: 0, 1: 0, set: 1, match: SETS_IN_A_MATCH }

/** The order of the fields is part of the hash that is stored with an idempotency key. */
const proposalIn = (body: z.infer<typeof proposalSchema>): Proposal => ({
  rules: rulesetOf(body.game),
  options: body.options,
  opponents: body.opponents,
  timeControl: body.clock,
  isPrivate: body.visibility === 'private',
  isCasual: body.casual,
  sets: body.sets ?? SETS_IN[body.games],
  isParallel: body.together,
  isRated: body.rated,
  isOpen: body.open,
  forum: body.forum,
})

const byStatus = paging.extend({ status: statusSchema.optional() })
const filters = byStatus.extend({
  forum: threadField.optional().describe('Any page of a forum thread.'),
  player: plainLine(40).optional(),
  game: z.enum(RULESET_IDS).optional(),
  format: plainLine(10).optional(),
  from: z.iso.date().optional().describe('The first day, by UTC, on which it may have ended.'),
  to: z.iso.date().optional(),
  open: z.stringbool().optional(),
})
const onList = { tags, querystring: byStatus, response: { 200: gameListSchema } }

export const gameRoutes: Routes = async (app, { services }) => {
  app.post(
    '/games',
    {
      schema: {
        tags,
        summary: 'Invite players to a game',
        security: SIGNED_IN,
        headers: z.looseObject({
          'idempotency-key': plainLine(200)
            .optional()
            .describe('A repeat with the same key gives the same game.'),
        }),
        body: proposalSchema,
        response: { 201: gameSchema },
      },
    },
    async (request, reply) => {
      const key = request.headers['idempotency-key']
      const game = await createGame(services, accountOf(request), proposalIn(request.body), key)
      const location = `${services.publicUrl}${app.prefix}/games/${game.id}`
      return reply.code(201).header('location', location).send(gameJson(game))
    },
  )

  app.get(
    '/games',
    {
      schema: {
        ...onList,
        querystring: filters,
        summary: 'Public games, the newest first',
        security: ANYONE,
      },
    },
    async (request) =>
      gameListJson(await listPublicGames(services, request.account?.id ?? null, request.query)),
  )

  app.get(
    '/me/games',
    { schema: { ...onList, summary: 'My games, those that await me first', security: SIGNED_IN } },
    async (request) =>
      gameListJson(await listOwnGames(services, accountOf(request).id, request.query)),
  )

  app.get(
    '/games/:id',
    {
      schema: {
        ...onOwnGame,
        summary: 'A game as I may see it',
        security: ANYONE,
        response: { 200: gameSchema, ...NOT_MODIFIED },
      },
    },
    async ({ params, account }, reply) => {
      const game = gameJson(await readGame(services, params.id, account?.id ?? null))
      return sendTagged(reply, gameSchema.parse(game), () => game)
    },
  )

  app.post(
    '/games/:id/accept',
    {
      schema: {
        ...onOwnGame,
        summary: 'Accept an invitation; the game starts when all have',
        body: z
          .strictObject({
            nonce: plainLine(100).optional().describe('Any text; it is mixed into the deal.'),
          })
          .nullish(),
      },
    },
    async (request) => {
      const { params, body } = request
      const game = await acceptInvitation(services, accountOf(request).id, params.id, body?.nonce)
      return gameJson(game)
    },
  )

  const refusals = { decline: 'Decline an invitation', withdraw: 'Withdraw my invitation' }
  for (const how of ['decline', 'withdraw'] as const) {
    app.post(
      `/games/:id/${how}`,
      { schema: { ...onOwnGame, summary: refusals[how] } },
      async (request) =>
        gameJson(await refuseInvitation(services, accountOf(request).id, request.params.id, how)),
    )
  }
}

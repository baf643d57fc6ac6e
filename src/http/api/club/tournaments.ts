/** Announcing a tournament, and reading it. */
import { z } from 'zod'
import { plainLine } from '../../../accounts/fields.js'
import { roundNumbered } from '../../../club/tournaments/acts/find.js'
import { startMomentOf } from '../../../club/tournaments/calendar.js'
import {
  announceTournament,
  copyOf,
  inviteesSchema,
  inviteTo,
  requireOrganiser,
} from '../../../club/tournaments/entry.js'
import { termsSchema } from '../../../club/tournaments/terms.js'
import {
  listTournaments,
  readTournament,
  statusSchema,
} from '../../../club/tournaments/tournament.js'
import { unfinishedGames } from '../../../club/tournaments/unfinished.js'
import { RULESET_IDS, rulesetOf } from '../../../rules/catalogue.js'
import { SECOND } from '../../../support/time.js'
import { keyedHeaders, numberParams, paging, type Routes, roundParams } from '../../routes.js'
import { ANYONE, accountOf, SIGNED_IN } from '../../sign-in.js'
import { moment, stamp } from '../moment.js'
import {
  tournamentHeadingJson,
  tournamentHeadingSchema,
  tournamentJson,
  tournamentSchema,
} from './tournament-json.js'

const tags = ['Tournaments']
const onOne = {
  tags,
  security: SIGNED_IN,
  params: numberParams,
  response: { 200: tournamentSchema },
}
const creating = {
  tags,
  security: SIGNED_IN,
  headers: keyedHeaders,
  response: { 201: tournamentSchema },
}

const startField = z
  .union([z.iso.datetime({ offset: true }), z.iso.date()])
  .describe("A date is its midnight in the tournament's time zone.")

// Its type is left to inference: each game has options of its own.
const proposalFor = (id: string) =>
  termsSchema.extend({
    game: z.literal(id),
    options: rulesetOf(id).schemas.options.prefault({}),
    startsAt: startField,
    invite: inviteesSchema.default([]),
    arbiter: plainLine(40).optional().describe('A member who runs it beside the organiser.'),
  })
const [firstGame = '', ...otherGames] = RULESET_IDS
const proposalSchema = z.discriminatedUnion('game', [
  proposalFor(firstGame),
  ...otherGames.map(proposalFor),
])

const listSchema = z.object({
  tournaments: z.array(tournamentHeadingSchema),
  next: z.string().nullable(),
})

const unfinishedSchema = z.object({
  deadline: moment,
  games: z.array(
    z.object({
      game: z.string(),
      moves: z.int(),
      players: z.array(z.object({ name: z.string(), seconds: z.int().describe('Of thinking.') })),
      winner: z.string().nullable().describe('The proposed ruling; null for a draw.'),
    }),
  ),
})

export const tournamentRoutes: Routes = async (app, { services }) => {
  const readJson = async (id: number): Promise<z.infer<typeof tournamentSchema>> =>
    tournamentJson(await readTournament(services, id))

  app.post(
    '/tournaments',
    { schema: { ...creating, summary: 'Announce a tournament', body: proposalSchema } },
    async (request, reply) => {
      const { startsAt: start, invite: invitees, arbiter, ...chosen } = request.body
      const terms = termsSchema.parse(chosen)
      const announcement = {
        terms,
        startsAt: startMomentOf(start, terms.timeZone),
        invitees,
        arbiter,
      }
      const key = request.headers['idempotency-key']
      const id = await announceTournament(services, accountOf(request), announcement, key)
      return reply.code(201).send(await readJson(id))
    },
  )

  app.post(
    '/tournaments/:id/copy',
    {
      schema: {
        ...creating,
        summary: 'Announce a new tournament on the terms of this one',
        params: numberParams,
        body: z.strictObject({ name: termsSchema.shape.name, startsAt: startField }),
      },
    },
    async (request, reply) => {
      const { params, body, headers } = request
      const organiser = accountOf(request)
      const copy = copyOf(await readTournament(services, params.id), organiser)
      const terms = { ...copy.terms, name: body.name }
      const announcement = {
        ...copy,
        terms,
        startsAt: startMomentOf(body.startsAt, terms.timeZone),
      }
      const id = await announceTournament(
        services,
        organiser,
        announcement,
        headers['idempotency-key'],
      )
      return reply.code(201).send(await readJson(id))
    },
  )

  app.get(
    '/tournaments',
    {
      schema: {
        tags,
        summary: 'Tournaments, the newest first',
        security: ANYONE,
        querystring: paging.extend({ status: statusSchema.optional() }),
        response: { 200: listSchema },
      },
    },
    async ({ query }) => {
      const { tournaments, next } = await listTournaments(services, query)
      return { tournaments: tournaments.map(tournamentHeadingJson), next }
    },
  )

  app.get(
    '/tournaments/:id',
    {
      schema: {
        ...onOne,
        security: ANYONE,
        summary: 'A tournament, with its matches, table, calendar and record',
      },
    },
    ({ params }) => readJson(params.id),
  )

  app.post(
    '/tournaments/:id/invite',
    {
      schema: {
        ...onOne,
        summary: 'Invite more players to a tournament',
        body: z.strictObject({ invite: inviteesSchema }),
      },
    },
    async (request) => {
      const { params, body } = request
      await inviteTo(services, accountOf(request), params.id, body.invite)
      return readJson(params.id)
    },
  )

  app.get(
    '/tournaments/:id/rounds/:round/unfinished',
    {
      schema: {
        ...onOne,
        summary: "A round's running games, with the time used and a proposed ruling",
        params: roundParams,
        response: { 200: unfinishedSchema },
      },
    },
    async (request) => {
      const tournament = await readTournament(services, request.params.id)
      requireOrganiser(tournament, accountOf(request))
      const round = roundNumbered(tournament, request.params.round)
      const unfinished = await unfinishedGames(services, tournament, round)
      const games = unfinished.map(({ id, movesMade, players, proposedWinner }) => ({
        game: id,
        moves: movesMade,
        players: players.map(({ name, used }) => ({ name, seconds: Math.floor(used / SECOND) })),
        winner: proposedWinner,
      }))
      return { deadline: stamp(round.deadline), games }
    },
  )
}

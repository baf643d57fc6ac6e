/** Organising a tournament, and playing in one. */
import { z } from 'zod'
import { plainLine } from '../../../accounts/fields.js'
import { extend, reasonField, rule, settleStart, withdraw } from '../../../club/tournaments/acts.js'
import {
  announceTournament,
  enter,
  inviteesSchema,
  inviteTo,
  teamField,
} from '../../../club/tournaments/entry.js'
import { termsSchema } from '../../../club/tournaments/terms.js'
import {
  listTournaments,
  readTournament,
  statusSchema,
} from '../../../club/tournaments/tournament.js'
import { RULESET_IDS, rulesetOf } from '../../../rules/catalogue.js'
import { durationSchema, millisecondsIn } from '../../../rules/time-control.js'
import { SECOND } from '../../../support/time.js'
import { numberParams, paging, type Routes } from '../../routes.js'
import { ANYONE, accountOf, SIGNED_IN } from '../../sign-in.js'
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
const reason = reasonField.default('')
const game = plainLine(20).describe('Such as 17-A.')

// Its type is left to inference: each game has options of its own.
const proposalFor = (id: string) =>
  termsSchema.extend({
    game: z.literal(id),
    options: rulesetOf(id).schemas.options.prefault({}),
    startsAt: z
      .union([z.iso.datetime({ offset: true }), z.iso.date()])
      .describe('A date is its midnight by UTC.'),
    invite: inviteesSchema.default([]),
  })
const [firstGame = '', ...otherGames] = RULESET_IDS
const proposalSchema = z
  .discriminatedUnion('game', [proposalFor(firstGame), ...otherGames.map(proposalFor)])
  .meta({ examples: [{ name: 'Spring', game: firstGame, startsAt: '2027-03-01' }] })

const ACTS_BEFORE_START = [
  { path: 'start', kind: 'start', summary: 'Start it before its day' },
  { path: 'cancel', kind: 'cancellation', summary: 'Call it off before the start' },
] as const

export const tournamentRoutes: Routes = async (app, { services }) => {
  const readJson = async (id: number): Promise<z.infer<typeof tournamentSchema>> =>
    tournamentJson(await readTournament(services, id))

  app.post(
    '/tournaments',
    {
      schema: {
        tags,
        summary: 'Announce a tournament',
        security: SIGNED_IN,
        headers: z.looseObject({ 'idempotency-key': plainLine(200).optional() }),
        body: proposalSchema,
        response: { 201: tournamentSchema },
      },
    },
    async (request, reply) => {
      const { startsAt, invite, ...terms } = request.body
      const id = await announceTournament(
        services,
        accountOf(request),
        termsSchema.parse(terms),
        new Date(startsAt),
        invite,
        request.headers['idempotency-key'],
      )
      return reply.code(201).send(await readJson(id))
    },
  )

  const listSchema = z.object({
    tournaments: z.array(tournamentHeadingSchema),
    next: z.string().nullable(),
  })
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
    { schema: { ...onOne, security: ANYONE, summary: 'Its matches, table and record' } },
    ({ params }) => readJson(params.id),
  )

  app.post(
    '/tournaments/:id/enter',
    {
      schema: {
        ...onOne,
        summary: 'Enter, or accept an invitation',
        body: z.strictObject({ team: teamField.optional() }).nullish(),
      },
    },
    async (request) => {
      const { params, body } = request
      await enter(services, accountOf(request), params.id, body?.team)
      return readJson(params.id)
    },
  )

  app.post(
    '/tournaments/:id/withdraw',
    {
      schema: {
        ...onOne,
        summary: 'Withdraw myself or, as the organiser, a player',
        body: z.strictObject({ player: plainLine(40).optional(), reason }).nullish(),
      },
    },
    async (request) => {
      const { params, body } = request
      const account = accountOf(request)
      await withdraw(services, account, params.id, body?.player ?? account.name, body?.reason ?? '')
      return readJson(params.id)
    },
  )

  app.post(
    '/tournaments/:id/invite',
    {
      schema: {
        ...onOne,
        summary: 'Invite more players',
        body: z.strictObject({ invite: inviteesSchema }),
      },
    },
    async (request) => {
      const { params, body } = request
      await inviteTo(services, accountOf(request), params.id, body.invite)
      return readJson(params.id)
    },
  )

  for (const { path, kind, summary } of ACTS_BEFORE_START) {
    app.post(
      `/tournaments/:id/${path}`,
      { schema: { ...onOne, summary, body: z.strictObject({ reason }).nullish() } },
      async (request) => {
        const { params, body } = request
        await settleStart(services, accountOf(request), params.id, kind, body?.reason ?? '')
        return readJson(params.id)
      },
    )
  }

  app.post(
    '/tournaments/:id/extend',
    {
      schema: {
        ...onOne,
        summary: "Extend a game's deadline",
        body: z.strictObject({ game, add: durationSchema(SECOND), reason }),
      },
    },
    async (request) => {
      const { params, body } = request
      const length = millisecondsIn(body.add)
      await extend(services, accountOf(request), params.id, body.game, length, body.reason)
      return readJson(params.id)
    },
  )

  app.post(
    '/tournaments/:id/rule',
    {
      schema: {
        ...onOne,
        summary: "Rule on a game's result",
        body: z.strictObject({
          game,
          winner: plainLine(40).nullable().describe('Null for a draw.'),
          reason,
        }),
      },
    },
    async (request) => {
      const { params, body } = request
      await rule(services, accountOf(request), params.id, body.game, body.winner, body.reason)
      return readJson(params.id)
    },
  )
}

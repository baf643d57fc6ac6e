/** What passes between players besides moves: offers, more time, and talk. */
import { z } from 'zod'
import { readGame } from '../../play/read/report.js'
import { offerSchema } from '../../play/store/incidents.js'
import { saveNotes } from '../../play/talk/notes.js'
import { addRemark, type Remark, talkOf } from '../../play/talk/remarks.js'
import { giveTime } from '../../play/time/gifts.js'
import { dropOffer, offer } from '../../play/turns/offers.js'
import { durationSchema, millisecondsIn } from '../../rules/time-control.js'
import { SECOND } from '../../support/time.js'
import { gameParams, type Routes } from '../routes.js'
import { accountOf, SIGNED_IN } from '../sign-in.js'
import { gameJson, gameSchema } from './game-json.js'
import { moment, stamp } from './moment.js'

const common = { tags: ['At the table'], security: SIGNED_IN, params: gameParams }
const onGame = { ...common, response: { 200: gameSchema } }
const talkSchema = z.object({
  remarks: z.array(z.object({ id: z.int(), name: z.string(), text: z.string(), at: moment })),
})
const OFFERS = { draw: 'a draw', cancel: 'cancelling the game', takeback: 'a take-back' }
const takebackSchema = z
  .strictObject({
    turn: z.int().min(1).optional().describe('That of the move, so that no other is taken back.'),
  })
  .nullish()

export const talkJson = (remarks: readonly Remark[]): z.infer<typeof talkSchema> => ({
  remarks: remarks.map(({ id, name, text, at }) => ({ id, name, text, at: stamp(at) })),
})

export const tableRoutes: Routes = async (app, { services }) => {
  for (const what of ['draw', 'cancel'] as const) {
    app.post(
      `/games/:id/${what}`,
      { schema: { ...onGame, summary: `Offer or agree to ${OFFERS[what]}` } },
      async (request) =>
        gameJson(await offer(services, accountOf(request).id, request.params.id, what)),
    )
  }

  app.post(
    '/games/:id/takeback',
    {
      schema: {
        ...onGame,
        summary: 'Ask to take my last move back, or agree to it',
        body: takebackSchema,
      },
    },
    async (request) => {
      const { params, body } = request
      const { id } = accountOf(request)
      return gameJson(await offer(services, id, params.id, 'takeback', body?.turn))
    },
  )

  for (const what of offerSchema.options) {
    app.delete(
      `/games/:id/${what}`,
      { schema: { ...onGame, summary: `Withdraw or decline the offer of ${OFFERS[what]}` } },
      async (request) =>
        gameJson(await dropOffer(services, accountOf(request).id, request.params.id, what)),
    )
  }

  app.post(
    '/games/:id/time',
    {
      schema: {
        ...onGame,
        summary: 'Give an opponent more time',
        body: z.strictObject({
          add: durationSchema(SECOND).meta({ examples: ['P2D'] }),
          seat: z
            .int()
            .optional()
            .describe('By default the opponents who are to move, or else all of them.'),
        }),
      },
    },
    async (request) => {
      const { add, seat } = request.body
      const { id } = accountOf(request)
      const game = await giveTime(services, id, request.params.id, millisecondsIn(add), { seat })
      return gameJson(game)
    },
  )

  app.put(
    '/games/:id/notes',
    {
      schema: {
        ...onGame,
        summary: 'Keep private notes on a game',
        body: z.strictObject({ text: z.string() }),
      },
    },
    async (request) => {
      const { id } = accountOf(request)
      await saveNotes(services, id, request.params.id, request.body.text)
      return gameJson(await readGame(services, request.params.id, id))
    },
  )

  app.get(
    '/games/:id/talk',
    {
      schema: {
        ...common,
        summary: 'What the players have said, oldest first',
        response: { 200: talkSchema },
      },
    },
    async (request) => talkJson(await talkOf(services, accountOf(request).id, request.params.id)),
  )

  app.post(
    '/games/:id/talk',
    {
      schema: {
        ...common,
        summary: 'Say something to the other players',
        body: z.strictObject({ text: z.string() }),
        response: { 201: talkSchema },
      },
    },
    async (request, reply) => {
      const { id } = accountOf(request)
      await addRemark(services, id, request.params.id, request.body.text)
      return reply.code(201).send(talkJson(await talkOf(services, id, request.params.id)))
    },
  )
}

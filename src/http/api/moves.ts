/** Moving, trying a move, and resigning. */
import { z } from 'zod'
import { languageOf } from '../../accounts/account.js'
import { plainLine } from '../../accounts/fields.js'
import { inSeatOrder } from '../../play/read/report.js'
import { setConditions } from '../../play/turns/conditions.js'
import { undoHeldMove } from '../../play/turns/held-moves.js'
import { previewMove, resign, resume, submitMove } from '../../play/turns/moves.js'
import { presenterOf } from '../../protocol/games/presenters.js'
import { RULESETS } from '../../rules/catalogue.js'
import { wordsIn } from '../../support/words.js'
import { gameParams, type Routes } from '../routes.js'
import { accountOf, SIGNED_IN } from '../sign-in.js'
import { byGame, gameJson, gameSchema } from './game-json.js'

const common = { tags: ['Moves'], security: SIGNED_IN, params: gameParams }

const submission = z
  .strictObject({
    turn: z.int().min(0).describe('The `turn` of the game as you last saw it.'),
    move: z.union([z.string(), ...RULESETS.map(({ schemas }) => schemas.move)]),
  })
  .meta({ id: 'Submission' })

const previewSchema = byGame('Preview', ({ schemas }) =>
  z.object({
    game: z.string(),
    turn: z.int(),
    text: z.string().describe('The canonical text of the move.'),
    summary: z.array(z.string()).describe('The move in words, in your language.'),
    view: schemas.view,
    events: z.array(schemas.consequence),
  }),
)

export const moveRoutes: Routes = async (app, { services }) => {
  app.post(
    '/games/:id/moves',
    {
      schema: {
        ...common,
        summary: 'Make a move',
        description:
          'Safe to repeat: ' +
          'the same move for the same turn is 200 and changes nothing; another is 409.',
        body: submission,
        response: { 201: gameSchema, 200: gameSchema },
      },
    },
    async (request, reply) => {
      const { params, body } = request
      const { report, isNew } = await submitMove(services, accountOf(request).id, params.id, body)
      return reply.code(isNew ? 201 : 200).send(gameJson(report))
    },
  )

  app.post(
    '/games/:id/moves/preview',
    {
      schema: {
        ...common,
        summary: 'See what a move would come to',
        body: submission,
        response: { 200: previewSchema },
      },
    },
    async (request) => {
      const account = accountOf(request)
      const { params, body } = request
      const { heading, text, preview } = await previewMove(services, account.id, params.id, body)
      const names = inSeatOrder(heading).map(({ name }) => name)
      const words = wordsIn(languageOf(account))
      const summary = presenterOf(heading.ruleset).describePreview(preview, names, words)
      return {
        game: heading.ruleset,
        turn: heading.turn,
        text: text.en,
        summary,
        view: preview.view,
        events: [...preview.consequences],
      }
    },
  )

  app.delete(
    '/games/:id/moves/held',
    {
      schema: {
        ...common,
        summary: 'Take back my mailed move while it is held',
        response: { 200: gameSchema },
      },
    },
    async (request) =>
      gameJson(await undoHeldMove(services, accountOf(request).id, request.params.id)),
  )

  app.put(
    '/games/:id/conditions',
    {
      schema: {
        ...common,
        summary: 'Leave conditional moves for my next turn, in place of any before',
        body: z.strictObject({
          lines: z.array(z.strictObject({ if: plainLine(100), play: plainLine(500) })),
        }),
        response: { 200: gameSchema },
      },
    },
    async (request) => {
      const { params, body } = request
      return gameJson(await setConditions(services, accountOf(request).id, params.id, body.lines))
    },
  )

  app.post(
    '/games/:id/resume',
    { schema: { ...common, summary: 'Withdraw my standing pass', response: { 200: gameSchema } } },
    async (request) => gameJson(await resume(services, accountOf(request).id, request.params.id)),
  )

  app.post(
    '/games/:id/resign',
    {
      schema: {
        ...common,
        summary: 'Resign; with three or more, the rest play on',
        response: { 200: gameSchema },
      },
    },
    async (request) => gameJson(await resign(services, accountOf(request).id, request.params.id)),
  )
}

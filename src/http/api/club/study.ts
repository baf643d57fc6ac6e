/** Studying a game: comments, analysis and its forum thread. */
import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { adviceSchema, reviewSchema } from '../../../analysis/review.js'
import { askForAdvice } from '../../../club/study/advice.js'
import {
  type AnalysisState,
  askForAnalysis,
  offeredAnalysis,
} from '../../../club/study/analyses.js'
import {
  addComment,
  type Comment,
  commentsOn,
  editComment,
  LONGEST_VARIATION,
  removeComment,
} from '../../../club/study/comments.js'
import { nameThread, readRecord } from '../../../club/study/records.js'
import { threadField } from '../../../play/talk/threads.js'
import { failure } from '../../../support/failure.js'
import { wordsIn } from '../../../support/words.js'
import { languageFor } from '../../language.js'
import { THINKING } from '../../limits.js'
import { acknowledgement, gameParams, type Routes, rowNumber } from '../../routes.js'
import { ANYONE, accountOf, SIGNED_IN } from '../../sign-in.js'
import { moment, stamp } from '../moment.js'

const common = { tags: ['Comments and analysis'], security: SIGNED_IN, params: gameParams }
const onComment = { ...common, params: gameParams.extend({ comment: rowNumber }) }
const variation = z.array(z.string()).describe('Moves as text, the first in place of `turn`.')
const commentSchema = z
  .object({
    id: z.int(),
    turn: z.int(),
    name: z.string(),
    text: z.string(),
    variation,
    replyTo: z.int().nullable().describe('The comment that it answers.'),
    at: moment,
    editedAt: moment.nullable(),
  })
  .meta({ id: 'Comment' })
const analysisSchema = z.object({
  status: z.string().describe('none, pending or done'),
  notice: z.string(),
  movesDone: z.int().optional().describe('How far the engine has got, while it is pending.'),
  review: reviewSchema.nullable(),
})

type CommentJson = z.infer<typeof commentSchema>

const commentJson = (comment: Comment): CommentJson => ({
  ...comment,
  at: stamp(comment.at),
  editedAt: comment.editedAt && stamp(comment.editedAt),
})
const analysisJson = (
  state: AnalysisState,
  request: FastifyRequest,
): z.infer<typeof analysisSchema> => ({
  status: state.status,
  notice: wordsIn(languageFor(request, 'en')).say('engine.estimates'),
  movesDone: state.status === 'pending' ? state.movesDone : undefined,
  review: state.status === 'done' ? state.review : null,
})

export const studyRoutes: Routes = async (app, { services }) => {
  async function commentsJson({ account }: FastifyRequest, id: string): Promise<CommentJson[]> {
    const record = await readRecord(services, id, account?.id ?? null)
    const comments = await commentsOn(services, record)
    return comments.map(commentJson)
  }

  async function oneComment(
    request: FastifyRequest,
    id: string,
    number: number,
  ): Promise<CommentJson> {
    const comments = await commentsJson(request, id)
    const comment = comments.find((each) => each.id === number)
    if (!comment) throw failure('not-found', 'not-found')
    return comment
  }

  app.get(
    '/games/:id/comments',
    {
      schema: {
        ...common,
        security: ANYONE,
        summary: 'The comments on a game, by turn',
        response: { 200: z.object({ comments: z.array(commentSchema) }) },
      },
    },
    async (request) => ({ comments: await commentsJson(request, request.params.id) }),
  )

  app.post(
    '/games/:id/comments',
    {
      schema: {
        ...common,
        summary: 'Comment on a turn of a finished game',
        body: z.strictObject({
          turn: z.int().min(0).default(0).describe('0 for the whole game.'),
          text: z.string().default(''),
          variation: variation.default([]),
          replyTo: z
            .int()
            .min(1)
            .max(2 ** 31 - 1)
            .optional()
            .describe('The comment that it answers, whose turn it takes.'),
        }),
        response: { 201: commentSchema },
      },
    },
    async (request, reply) => {
      const { params, body } = request
      const number = await addComment(services, accountOf(request), params.id, body.turn, body)
      return reply.code(201).send(await oneComment(request, params.id, number))
    },
  )

  app.patch(
    '/games/:id/comments/:comment',
    {
      schema: {
        ...onComment,
        summary: 'Edit my comment',
        body: z.strictObject({ text: z.string(), variation }).partial(),
        response: { 200: commentSchema },
      },
    },
    async (request) => {
      const { id, comment } = request.params
      await editComment(services, accountOf(request), id, comment, request.body)
      return oneComment(request, id, comment)
    },
  )

  app.delete(
    '/games/:id/comments/:comment',
    {
      schema: {
        ...onComment,
        summary: 'Delete my comment; a keeper can delete any',
        response: { 200: acknowledgement },
      },
    },
    async (request) => {
      const { id, comment } = request.params
      await removeComment(services, accountOf(request), id, comment)
      return {}
    },
  )

  app.get(
    '/games/:id/analysis',
    {
      schema: {
        ...common,
        security: ANYONE,
        summary: "The engine's notes on a finished game",
        response: { 200: analysisSchema },
      },
    },
    async (request) => {
      const record = await readRecord(services, request.params.id, request.account?.id ?? null)
      return analysisJson(await offeredAnalysis(services, record), request)
    },
  )

  app.post(
    '/games/:id/analysis',
    {
      schema: {
        ...common,
        summary: 'Have the engine analyse a finished game, in the background',
        querystring: z.object({
          again: z.stringbool().default(false).describe('Replace notes that are `isOutdated`.'),
        }),
        response: { 200: analysisSchema, 202: analysisSchema },
      },
    },
    async (request, reply) => {
      const { params, query } = request
      const state = await askForAnalysis(services, accountOf(request).id, params.id, query.again)
      return reply.code(state.status === 'done' ? 200 : 202).send(analysisJson(state, request))
    },
  )

  app.post(
    '/games/:id/advice',
    {
      config: THINKING,
      schema: {
        ...common,
        summary: "The engine's move and the chances, before a turn or after a variation",
        body: z.strictObject({
          turn: z.int().min(1),
          variation: variation.max(LONGEST_VARIATION).default([]),
        }),
        response: { 200: adviceSchema },
      },
    },
    async (request) => {
      const { turn, variation: moves } = request.body
      const record = await readRecord(services, request.params.id, accountOf(request).id)
      return askForAdvice(services, record, turn, moves)
    },
  )

  app.put(
    '/games/:id/forum',
    {
      schema: {
        ...common,
        summary: 'Name the forum thread of my game or set',
        body: z.strictObject({
          url: threadField.nullable(),
          scope: z.enum(['game', 'set']).default('set'),
        }),
        response: { 200: acknowledgement },
      },
    },
    async (request) => {
      const { params, body } = request
      await nameThread(services, accountOf(request), params.id, body.url, body.scope)
      return {}
    },
  )
}

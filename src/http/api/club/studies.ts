/** Studies and their chapters. A chapter's id works under `/games/{id}/`. */
import type { FastifyRequest } from 'fastify'
import { z } from 'zod'
import { BOT_LEVELS } from '../../../accounts/bots.js'
import { plainLine } from '../../../accounts/fields.js'
import {
  addChapter,
  changeChapter,
  type NewChapter,
  removeChapter,
  saveMainLine,
  takePosition,
} from '../../../club/study/chapters.js'
import { playOut } from '../../../club/study/play-out.js'
import { chapterIdOf } from '../../../club/study/record-ids.js'
import {
  changeStudy,
  chapterTitleField,
  listStudies,
  readStudy,
  removeStudy,
  type Study,
  titleField,
} from '../../../club/study/studies.js'
import type { Protocol } from '../../../protocol/protocol.js'
import { MAX_PROTOCOL_BYTES } from '../../../protocol/text/read.js'
import { languageFor } from '../../language.js'
import { DRAWING } from '../../limits.js'
import {
  acknowledgement,
  gameParams,
  numberParams,
  paging,
  type Routes,
  rowNumber,
} from '../../routes.js'
import { ANYONE, accountOf, SIGNED_IN } from '../../sign-in.js'
import { gameJson, gameSchema } from '../game-json.js'
import { moment, stamp } from '../moment.js'

const common = { tags: ['Studies'], security: SIGNED_IN }
const onStudy = { ...common, params: numberParams }
const onChapter = { ...common, params: numberParams.extend({ number: rowNumber }) }
const headers = z.looseObject({
  'idempotency-key': plainLine(200)
    .optional()
    .describe('A repeat with the same key makes nothing new.'),
})
const TAKES_PROTOCOL = { config: DRAWING, bodyLimit: MAX_PROTOCOL_BYTES + 24_000 }

const studySchema = z
  .object({
    id: z.int(),
    title: z.string(),
    author: z.string(),
    isPublished: z.boolean(),
    createdAt: moment,
    chapters: z.array(
      z.object({ id: z.string(), number: z.int(), title: z.string(), isProblem: z.boolean() }),
    ),
  })
  .meta({ id: 'Study' })
const answersWithStudy = { response: { 200: studySchema } }
const answersWithChapter = { response: { 201: z.object({ id: z.string(), study: studySchema }) } }

const studyJson = (study: Study): z.infer<typeof studySchema> => ({
  ...study,
  author: study.author.name,
  createdAt: stamp(study.createdAt),
  chapters: [...study.chapters],
})

const chapterSchema = z.strictObject({
  title: chapterTitleField.default(''),
  isProblem: z.boolean().default(false),
  from: z.union([
    z.strictObject({ text: z.string().describe('A protocol, which may be a position alone.') }),
    z
      .strictObject({ game: z.string(), after: z.int().min(0) })
      .describe('A turn of a finished game.'),
  ]),
})
type ChapterJson = z.infer<typeof chapterSchema>

export const studiesRoutes: Routes = async (app, { services }) => {
  const answer = async (
    { account }: FastifyRequest,
    id: number,
  ): Promise<z.infer<typeof studySchema>> =>
    studyJson(await readStudy(services, id, account?.id ?? null))

  async function protocolFrom(
    request: FastifyRequest,
    from: ChapterJson['from'],
  ): Promise<Protocol> {
    if ('game' in from) return takePosition(services, accountOf(request).id, from.game, from.after)
    const source = { name: '', text: from.text, firstLine: 1 }
    return (await services.sourcePool.read(source, languageFor(request, 'en'))).protocol
  }

  async function add(
    request: FastifyRequest,
    study: number | string,
    { from, ...rest }: ChapterJson,
    key?: string,
  ): Promise<{ id: string; study: z.infer<typeof studySchema> }> {
    const chapter: NewChapter = { ...rest, key, protocol: await protocolFrom(request, from) }
    const place = await addChapter(services, accountOf(request), study, chapter)
    return { id: chapterIdOf(place), study: await answer(request, place.studyId) }
  }

  app.get(
    '/studies',
    {
      schema: {
        ...common,
        security: ANYONE,
        summary: 'The published studies and my own, the newest first',
        querystring: paging.extend({ mine: z.stringbool().optional() }),
        response: { 200: z.object({ studies: z.array(studySchema), next: z.string().nullable() }) },
      },
    },
    async ({ account, query }) => {
      const { studies, next } = await listStudies(services, account?.id ?? null, query)
      return { studies: studies.map(studyJson), next }
    },
  )

  app.post(
    '/studies',
    {
      ...TAKES_PROTOCOL,
      schema: {
        ...common,
        ...answersWithChapter,
        summary: 'Begin a private study with its first chapter',
        headers,
        body: z.strictObject({ title: titleField, chapter: chapterSchema }),
      },
    },
    async (request, reply) => {
      const { title, chapter } = request.body
      return reply
        .code(201)
        .send(await add(request, title, chapter, request.headers['idempotency-key']))
    },
  )

  app.get(
    '/studies/:id',
    { schema: { ...onStudy, ...answersWithStudy, security: ANYONE, summary: 'A study' } },
    (request) => answer(request, request.params.id),
  )

  app.patch(
    '/studies/:id',
    {
      schema: {
        ...onStudy,
        ...answersWithStudy,
        summary: 'Rename or publish my study',
        body: z.strictObject({ title: titleField, isPublished: z.boolean() }).partial(),
      },
    },
    async (request) => {
      await changeStudy(services, accountOf(request), request.params.id, request.body)
      return answer(request, request.params.id)
    },
  )

  app.delete(
    '/studies/:id',
    {
      schema: {
        ...onStudy,
        summary: 'Delete my study; a keeper can delete any that is published',
        response: { 200: acknowledgement },
      },
    },
    async (request) => {
      await removeStudy(services, accountOf(request), request.params.id)
      return {}
    },
  )

  app.post(
    '/studies/:id/chapters',
    {
      ...TAKES_PROTOCOL,
      schema: {
        ...onStudy,
        ...answersWithChapter,
        summary: 'Add a chapter to my study',
        headers,
        body: chapterSchema,
      },
    },
    async (request, reply) => {
      const { params, body } = request
      return reply
        .code(201)
        .send(await add(request, params.id, body, request.headers['idempotency-key']))
    },
  )

  app.patch(
    '/studies/:id/chapters/:number',
    {
      schema: {
        ...onChapter,
        ...answersWithStudy,
        summary: 'Rename a chapter, or make it a problem',
        body: z.strictObject({ title: chapterTitleField, isProblem: z.boolean() }).partial(),
      },
    },
    async (request) => {
      const { id, number } = request.params
      await changeChapter(services, accountOf(request), { studyId: id, number }, request.body)
      return answer(request, id)
    },
  )

  app.delete(
    '/studies/:id/chapters/:number',
    { schema: { ...onChapter, ...answersWithStudy, summary: 'Delete a chapter' } },
    async (request) => {
      const { id, number } = request.params
      await removeChapter(services, accountOf(request), { studyId: id, number })
      return answer(request, id)
    },
  )

  app.put(
    '/studies/:id/chapters/:number/moves',
    {
      schema: {
        ...onChapter,
        summary:
          "Replace a chapter's moves from a turn on; comments on the replaced ones are deleted",
        body: z.strictObject({ turn: z.int().min(1), moves: z.array(z.string()) }),
        response: { 200: acknowledgement },
      },
    },
    async (request) => {
      const { params, body } = request
      const id = chapterIdOf({ studyId: params.id, number: params.number })
      await saveMainLine(services, accountOf(request), id, body.turn, body.moves)
      return {}
    },
  )

  app.post(
    '/games/:id/play-out',
    {
      schema: {
        ...common,
        summary: 'Play a position out against the bots, in a private game',
        params: gameParams,
        headers,
        body: z.strictObject({
          after: z.int().min(0).describe('The turn that the position comes after.'),
          seat: z.int().min(1).optional().describe('Mine; by default the one that is to move.'),
          level: z.literal(BOT_LEVELS).default(3),
        }),
        response: { 201: gameSchema },
      },
    },
    async (request, reply) => {
      const { params, body } = request
      const game = await playOut(
        services,
        accountOf(request),
        params.id,
        body,
        request.headers['idempotency-key'],
      )
      return reply.code(201).send(gameJson(game))
    },
  )
}

/** Games played elsewhere. */
import { z } from 'zod'
import { type ImportHeading, listImports, removeImport } from '../../../club/study/imports.js'
import { importNumberIn } from '../../../club/study/record-ids.js'
import {
  bringGames,
  type ImportResult,
  type ItemOutcome,
  readUpload,
  type Upload,
} from '../../../club/study/uploads.js'
import { gameLink } from '../../../play/read/report.js'
import { threadField } from '../../../play/talk/threads.js'
import { MAX_FILE_BYTES } from '../../../protocol/sources/limits.js'
import { errorOf } from '../../../protocol/text/lines.js'
import { failure } from '../../../support/failure.js'
import { type Words, wordsIn } from '../../../support/words.js'
import { languageFor } from '../../language.js'
import { DRAWING } from '../../limits.js'
import { acknowledgement, gameParams, numberParams, paging, type Routes } from '../../routes.js'
import { ANYONE, accountOf, SIGNED_IN } from '../../sign-in.js'
import { moment, stamp } from '../moment.js'

const tags = ['Study']

export const importHeadingSchema = z.object({
  id: z.string(),
  game: z.string(),
  names: z.array(z.string()),
  by: z.string(),
  at: moment,
})

export const importHeadingJson = (heading: ImportHeading): z.infer<typeof importHeadingSchema> => ({
  ...heading,
  at: stamp(heading.at),
})

const importedSchema = z.object({
  id: z.string(),
  link: z.string(),
  isRepeat: z.boolean().describe('You had imported it before, and this is that import.'),
  warnings: z
    .array(z.string())
    .describe('What did not count, was guessed, or disagrees with the rules.'),
})
type ImportedJson = z.infer<typeof importedSchema>

const faultSchema = z.object({
  code: z.string(),
  detail: z.string(),
  line: z.int().nullable(),
  turn: z.string().nullable(),
})

const uploadSchema = z
  .object({
    id: z.int(),
    isDone: z.boolean(),
    games: z.array(
      z
        .object({
          name: z.string(),
          imported: importedSchema.optional(),
          error: faultSchema.optional(),
        })
        .describe('It has neither `imported` nor `error` until it has been read.'),
    ),
  })
  .meta({ id: 'Upload' })
type UploadJson = z.infer<typeof uploadSchema>

/** If none was imported, the first game's fault is that of the request. */
function firstImported({ items }: Upload): ImportResult {
  const outcomes = items.flatMap(({ outcome }) => outcome ?? [])
  const first = outcomes.find((outcome) => 'id' in outcome) ?? outcomes[0]
  if (first && 'id' in first) return first
  throw first ? errorOf(first.fault) : failure('invalid', 'no-protocol')
}

export const importRoutes: Routes = async (app, { services }) => {
  const importedJson = ({ id, isRepeat, warnings }: ImportResult): ImportedJson => ({
    id,
    link: gameLink(services.publicUrl, id),
    isRepeat,
    warnings: [...warnings],
  })

  function outcomeJson(
    outcome: ItemOutcome | null,
    words: Words,
  ): Omit<UploadJson['games'][number], 'name'> {
    if (!outcome) return {}
    if ('id' in outcome) return { imported: importedJson(outcome) }
    const { refusal, line, turn } = outcome.fault
    return {
      error: { code: refusal.code, detail: errorOf(outcome.fault).explain(words), line, turn },
    }
  }

  function uploadJson({ id, isDone, items }: Upload, words: Words): UploadJson {
    return {
      id,
      isDone,
      games: items.map(({ name, outcome }) => ({ name, ...outcomeJson(outcome, words) })),
    }
  }

  // A file comes as it was saved, under whatever type the client guessed.
  app.addContentTypeParser(/^(?!application\/json)/i, { parseAs: 'buffer' }, (_, body, done) =>
    done(null, { text: body }),
  )

  app.post(
    '/imports',
    {
      config: DRAWING,
      bodyLimit: MAX_FILE_BYTES + 24_000,
      schema: {
        tags,
        summary: 'Import one game or many',
        description:
          "It takes a protocol, a paper blank's rows, the site's report, or many of those in a text or a ZIP. " +
          'The body may also be the file itself, under any other content type. ' +
          'An id works under `/games/{id}/`. Over 20 games are read in the background, with 202.',
        security: SIGNED_IN,
        body: z.strictObject({
          text: z.union([
            z.string(),
            z.instanceof(Uint8Array).meta({ type: 'string', format: 'binary' }),
          ]),
        }),
        response: {
          201: importedSchema.extend({
            upload: uploadSchema
              .optional()
              .describe(
                'If there were several games. The rest is then of the first that was imported.',
              ),
          }),
          202: z.object({ upload: uploadSchema }),
        },
      },
    },
    async (request, reply) => {
      const words = wordsIn(languageFor(request, 'en'))
      const brought = await bringGames(
        services,
        accountOf(request),
        Buffer.from(request.body.text),
        words.language,
      )
      if (!('items' in brought)) return reply.code(201).send(importedJson(brought))
      const upload = uploadJson(brought, words)
      if (!brought.isDone) return reply.code(202).send({ upload })
      return reply.code(201).send({ ...importedJson(firstImported(brought)), upload })
    },
  )

  app.get(
    '/uploads/:id',
    {
      schema: {
        tags,
        summary: 'What has become of each game that I brought at once',
        security: SIGNED_IN,
        params: numberParams,
        response: { 200: uploadSchema },
      },
    },
    async (request) => {
      const upload = await readUpload(services, accountOf(request).id, request.params.id)
      return uploadJson(upload, wordsIn(languageFor(request, 'en')))
    },
  )

  app.get(
    '/imports',
    {
      schema: {
        tags,
        summary: 'Imported games, the newest first',
        security: ANYONE,
        querystring: paging.extend({ forum: threadField.optional() }),
        response: {
          200: z.object({ imports: z.array(importHeadingSchema), next: z.string().nullable() }),
        },
      },
    },
    async ({ query }) => {
      const { imports, next } = await listImports(services, query)
      return { imports: imports.map(importHeadingJson), next }
    },
  )

  app.delete(
    '/imports/:id',
    {
      schema: {
        tags,
        summary: 'Remove my import, with its comments',
        security: SIGNED_IN,
        params: gameParams,
        response: { 200: acknowledgement },
      },
    },
    async (request) => {
      const number = importNumberIn(request.params.id)
      if (!number) throw failure('not-found', 'game-not-found')
      await removeImport(services, accountOf(request), number)
      return {}
    },
  )
}

/** Searching the archive, and the explorer. */
import { z } from 'zod'
import {
  cardRecords,
  cardSchema,
  choiceSchema,
  explore,
  tableSchema,
  usualStart,
} from '../../../club/archive/explorer.js'
import {
  type Found,
  MOST_COUNTED,
  searchArchive,
  searchSchema,
} from '../../../club/archive/search.js'
import { wordsIn } from '../../../support/words.js'
import { sendFoundGames } from '../../archive-file.js'
import { languageFor } from '../../language.js'
import { ZIPPING } from '../../limits.js'
import { fileResponse, paging, type Routes } from '../../routes.js'
import { ANYONE } from '../../sign-in.js'
import { gameListSchema, headingJson } from '../game-json.js'
import { moment, stamp } from '../moment.js'
import { importHeadingJson, importHeadingSchema } from './imports.js'

const common = { tags: ['Archive'], security: ANYONE }

const foundSchema = z.object({
  id: z.string(),
  endedAt: moment.describe('For an import that gives no date, the day on which it was imported.'),
  played: gameListSchema.shape.games.element.optional().describe('For a game of this club.'),
  imported: importHeadingSchema.optional(),
})

function foundJson(found: Found): z.infer<typeof foundSchema> {
  const endedAt = stamp(found.endedAt)
  if ('played' in found) return { id: found.played.id, endedAt, played: headingJson(found.played) }
  return { id: found.imported.id, endedAt, imported: importHeadingJson(found.imported) }
}

export const archiveRoutes: Routes = async (app, { services }) => {
  app.get(
    '/archive',
    {
      schema: {
        ...common,
        summary: 'Finished public games and imports, the latest to end first',
        querystring: searchSchema.extend(paging.shape),
        response: {
          200: z.object({
            games: z.array(foundSchema),
            count: z
              .int()
              .describe(`${MOST_COUNTED + 1} stands for any number above ${MOST_COUNTED}.`),
            next: z.string().nullable(),
          }),
        },
      },
    },
    async ({ account, query }) => {
      const { found, count, next } = await searchArchive(
        services,
        account?.id ?? null,
        query,
        query,
      )
      return { games: found.map(foundJson), count, next }
    },
  )

  const summary = 'All the games that a search finds, as protocols in one text'
  app.get(
    '/archive.txt',
    {
      config: ZIPPING,
      schema: {
        ...common,
        summary,
        querystring: searchSchema,
        response: fileResponse(summary, 'text/plain'),
      },
    },
    ({ query }, reply) => sendFoundGames(services, reply, query),
  )

  app.get(
    '/explorer',
    {
      schema: {
        ...common,
        summary: 'What was played from a position of the opening',
        querystring: tableSchema.extend({
          line: z
            .string()
            .max(2000)
            .default('')
            .describe('The moves that lead to it, with `;` between them.'),
          play: z
            .string()
            .max(20)
            .optional()
            .describe('The key of one of `plays`, for its whole `moves`.'),
        }),
        response: {
          200: z.object({
            games: z.int(),
            isOpening: z.boolean().describe('Later positions are not counted.'),
            plays: z.array(choiceSchema),
            moves: z.array(choiceSchema),
          }),
        },
      },
    },
    (request) => {
      const { line, play, ...table } = request.query
      const words = wordsIn(languageFor(request, 'en'))
      const moves = line.split(';').filter((move) => move.trim())
      return explore(services, usualStart(table, words), moves, play, words)
    },
  )

  app.get(
    '/explorer/cards',
    {
      schema: {
        ...common,
        summary: 'When each card is played, and how its holders fare',
        querystring: tableSchema,
        response: { 200: z.object({ cards: z.array(cardSchema) }) },
      },
    },
    async ({ query }) => ({ cards: await cardRecords(services, usualStart(query, wordsIn('en'))) }),
  )
}

/** Puzzles: positions in which one move is clearly best. */
import { z } from 'zod'
import { seenByMover, verdictSchema } from '../../../analysis/puzzle.js'
import { answerPuzzle, describeVerdict } from '../../../club/puzzles/answers.js'
import { nextPuzzleId, readPuzzle } from '../../../club/puzzles/puzzles.js'
import { wordsIn } from '../../../support/words.js'
import { languageFor } from '../../language.js'
import { THINKING } from '../../limits.js'
import { numberParams, type Routes, rowNumber } from '../../routes.js'
import { ANYONE, accountOf, SIGNED_IN } from '../../sign-in.js'

const common = { tags: ['Puzzles'], security: ANYONE }

const puzzleSchema = z
  .object({
    id: z.int(),
    text: z.string().describe("The position as a protocol, with no hand but the mover's."),
    view: z.unknown().describe("The same position, as a game's `view`."),
    isEnginesOwn: z.boolean().describe('It arose in a game of the engine against itself.'),
  })
  .meta({ id: 'Puzzle' })

export const puzzleRoutes: Routes = async (app, { services }) => {
  async function puzzleJson(id: number): Promise<z.infer<typeof puzzleSchema>> {
    const { text, position, source } = await readPuzzle(services, id)
    return { id, text, view: seenByMover(position).view, isEnginesOwn: source === null }
  }

  app.get(
    '/puzzles/next',
    {
      schema: {
        ...common,
        summary: 'The next puzzle that I have not tried',
        querystring: z.object({ after: rowNumber.optional() }),
        response: {
          200: z.object({
            puzzle: puzzleSchema.nullable().describe('Null while the engine makes more.'),
          }),
        },
      },
    },
    async ({ account, query }) => {
      const id = await nextPuzzleId(services, account?.id ?? null, query.after)
      return { puzzle: id === null ? null : await puzzleJson(id) }
    },
  )

  app.get(
    '/puzzles/:id',
    {
      schema: {
        ...common,
        summary: 'A puzzle',
        params: numberParams,
        response: { 200: puzzleSchema },
      },
    },
    ({ params }) => puzzleJson(params.id),
  )

  app.post(
    '/puzzles/:id/answer',
    {
      config: THINKING,
      schema: {
        ...common,
        security: SIGNED_IN,
        summary: 'Answer a puzzle; any move that is as good as the best counts',
        params: numberParams,
        body: z.strictObject({ move: z.string() }),
        response: { 200: verdictSchema.extend({ detail: z.string() }) },
      },
    },
    async (request) => {
      const verdict = await answerPuzzle(
        services,
        accountOf(request).id,
        request.params.id,
        request.body.move,
      )
      const lines = describeVerdict(verdict, wordsIn(languageFor(request, 'en')))
      return { ...verdict, detail: lines.join(' ') }
    },
  )
}

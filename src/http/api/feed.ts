/** What has happened in a game, in order. */
import { z } from 'zod'
import { describeEntry } from '../../play/feed/describe.js'
import type { FeedEntry } from '../../play/feed/entries.js'
import { type GameReport, readGame, resultSchema } from '../../play/read/report.js'
import { offerSchema } from '../../play/store/incidents.js'
import { marginOf } from '../../rules/result.js'
import { type Words, wordsIn } from '../../support/words.js'
import { languageFor } from '../language.js'
import { gameParams, type Routes } from '../routes.js'
import { ANYONE } from '../sign-in.js'
import { moment, stamp } from './moment.js'

const entrySchema = z
  .object({
    kind: z.string().describe('The manual lists the kinds. More may come; `text` always tells it.'),
    at: moment,
    turn: z.int().describe("The game's `turn` at the time."),
    seat: z.int().nullable().describe('Who acted; for `time`, who got it.'),
    text: z.string().describe('The entry in words, in your language.'),
    round: z.int().optional(),
    move: z.string().optional().describe('In the notation.'),
    takenBack: z.boolean().optional(),
    undone: z
      .array(z.object({ turn: z.int(), round: z.int(), seat: z.int(), move: z.string() }))
      .optional()
      .describe("The moves that were taken back; empty for another's sealed answer."),
    offer: offerSchema.optional(),
    from: z.int().nullable().optional().describe('Who gave the time; null for an organiser.'),
    seconds: z.int().optional(),
    plan: z.string().optional().describe('`held` or `conditions`.'),
    why: z.string().optional(),
    result: resultSchema.nullable().optional(),
    margin: z.int().nullable().optional().describe("With two players, the winner's lead."),
  })
  .meta({ id: 'FeedEntry' })
type EntryJson = z.infer<typeof entrySchema>

function detailsOf(entry: FeedEntry, { result, cancelReason }: GameReport): Partial<EntryJson> {
  switch (entry.kind) {
    case 'move':
      return { round: entry.round, move: entry.text, takenBack: entry.isTakenBack }
    case 'sealed':
    case 'plan-played':
      return { move: entry.move.en }
    case 'plan-illegal':
      return { move: entry.play }
    case 'plan-dropped':
      return { plan: entry.plan, why: entry.why }
    case 'takeback':
      return { undone: entry.undone.map(({ text, ...move }) => ({ ...move, move: text.en })) }
    case 'time':
      return { from: entry.from || null, seconds: entry.seconds }
    case 'finished':
      return { result, margin: result && marginOf(result) }
    case 'cancelled':
      return { why: cancelReason ?? undefined }
    default:
      return 'offer' in entry ? { offer: entry.offer } : {}
  }
}

function entryJson(entry: FeedEntry, game: GameReport, words: Words): EntryJson {
  const { kind, at, turn, seat } = entry
  const text = describeEntry(entry, game, words)
  return { kind, at: stamp(at), turn, seat, text, ...detailsOf(entry, game) }
}

export const feedRoutes: Routes = async (app, { services }) => {
  app.get(
    '/games/:id/feed',
    {
      schema: {
        tags: ['Games'],
        summary: 'What has happened in a game, as far as I may know it, oldest first',
        security: ANYONE,
        params: gameParams,
        response: { 200: z.object({ feed: z.array(entrySchema) }) },
      },
    },
    async (request) => {
      const game = await readGame(services, request.params.id, request.account?.id ?? null)
      const words = wordsIn(languageFor(request, 'en'))
      return { feed: game.feed.map((entry) => entryJson(entry, game, words)) }
    },
  )
}

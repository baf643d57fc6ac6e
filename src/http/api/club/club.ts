/** Sets, ratings, players, and the files of sets and tournaments. */
import { z } from 'zod'
import { titleSchema } from '../../../accounts/club-settings.js'
import { VERDICTS } from '../../../club/matches/outcome.js'
import { nameInSet, readSet } from '../../../club/matches/set-report.js'
import { ratingStepsIn } from '../../../club/ratings/changes.js'
import { kvabTable } from '../../../club/ratings/kvabs.js'
import { playerNamed, profileOf, profileSchema } from '../../../club/ratings/profile.js'
import { leaderboard } from '../../../club/ratings/ratings.js'
import { readGame } from '../../../play/read/report.js'
import { rematch } from '../../../play/setup/rematch.js'
import { RULESET_IDS } from '../../../rules/catalogue.js'
import { NOT_MODIFIED } from '../../entity-tag.js'
import { wordsForFile } from '../../language.js'
import { DRAWING } from '../../limits.js'
import { fileResponse, gameParams, numberParams, paging, type Routes } from '../../routes.js'
import { paramsOf, SCORE_FILES, scoreQuery, sendScoreFile } from '../../score-files.js'
import { ANYONE, accountOf, SIGNED_IN } from '../../sign-in.js'
import { gameJson, gameListJson, gameListSchema, gameSchema } from '../game-json.js'

const common = { tags: ['The club'], security: ANYONE }

const setSchema = z.object({
  number: z.int(),
  over: z.boolean(),
  verdict: z.enum(VERDICTS),
  winner: z.string().nullable(),
  scores: z.array(
    z.object({ name: z.string(), points: z.number(), capital: z.int(), place: z.int() }),
  ),
  games: gameListSchema.shape.games.describe('Those that have begun.'),
})
const leaderboardSchema = z.object({
  players: z.array(
    z.object({
      place: z.int(),
      name: z.string(),
      points: z.int(),
      games: z.int(),
      provisional: z.boolean(),
    }),
  ),
  next: z.string().nullable(),
})

const ratingStepsSchema = z.object({
  players: z
    .array(z.object({ name: z.string(), before: z.int(), after: z.int() }))
    .describe('Empty if it does not count, or has not ended.'),
})
const kvabTableSchema = z.object({
  titles: z.array(titleSchema),
  players: z.array(
    z.object({
      place: z.int(),
      name: z.string(),
      total: z.number(),
      earlier: z.number().describe('Of the total, those from before the club kept count.'),
      title: titleSchema.nullable(),
    }),
  ),
})

export const clubRoutes: Routes = async (app, { services }) => {
  app.get(
    '/sets/:id',
    {
      schema: {
        ...common,
        summary: 'A set or match, with its score',
        params: numberParams,
        response: { 200: setSchema },
      },
    },
    async ({ params, account }) => {
      const set = await readSet(services, params.id, account?.id ?? null)
      const { games } = gameListJson({ games: [...set.games], next: null })
      const { number, isOver: over, verdict, winnerId, sides } = set
      const scores = sides.map((side) => ({ ...side, name: nameInSet(set, side.accountId) }))
      const winner = winnerId === null ? null : nameInSet(set, winnerId)
      return { number, over, verdict, winner, scores, games }
    },
  )

  app.post(
    '/games/:id/rematch',
    {
      schema: {
        ...common,
        security: SIGNED_IN,
        summary: 'Propose a rematch, or accept one',
        params: gameParams,
        response: { 200: gameSchema },
      },
    },
    async (request) => gameJson(await rematch(services, accountOf(request), request.params.id)),
  )

  app.get(
    '/games/:id/rating',
    {
      schema: {
        ...common,
        summary: "How a game has changed its players' ratings",
        params: gameParams,
        response: { 200: ratingStepsSchema },
      },
    },
    async ({ params, account }) => {
      const game = await readGame(services, params.id, account?.id ?? null)
      return { players: await ratingStepsIn(services, game) }
    },
  )

  app.get(
    '/ratings/:game',
    {
      schema: {
        ...common,
        summary: "A game's leaderboard",
        params: z.object({ game: z.enum(RULESET_IDS) }),
        querystring: paging,
        response: { 200: leaderboardSchema },
      },
    },
    ({ params, query }) => leaderboard(services, params.game, query),
  )

  app.get(
    '/kvabs',
    {
      schema: {
        ...common,
        summary: 'Qualification points and titles',
        response: { 200: kvabTableSchema },
      },
    },
    () => kvabTable(services),
  )

  app.get(
    '/players/:name',
    {
      schema: {
        ...common,
        summary: "A player's ratings and figures",
        params: z.object({ name: z.string() }),
        response: { 200: profileSchema },
      },
    },
    async ({ params }) => profileOf(services, await playerNamed(services, params.name)),
  )

  for (const file of SCORE_FILES) {
    const { path, summary, mediaType } = file
    const response = { ...fileResponse(summary, mediaType), ...NOT_MODIFIED }
    app.get(
      path,
      {
        config: DRAWING,
        schema: { ...common, summary, params: paramsOf(file), querystring: scoreQuery, response },
      },
      (request, reply) => {
        const { params, query } = request
        const words = wordsForFile(request, query.lang)
        return sendScoreFile(services, reply, file, params, words, query)
      },
    )
  }
}

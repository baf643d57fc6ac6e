/** Sets, leaderboards and players' pages. */
import { z } from 'zod'
import { type Profile, playerNamed, profileOf } from '../../club/ratings/profile.js'
import { leaderboard, SETTLED_AFTER } from '../../club/ratings/ratings.js'
import { describeDecisions, layOutSet } from '../../club/set-scores.js'
import { listPublicGames, scoreBetween } from '../../play/read/lists.js'
import { readSet } from '../../play/read/set-report.js'
import { chartSvg } from '../../protocol/render/svg/chart.js'
import { DEFAULT_RULESET, RULESET_IDS } from '../../rules/catalogue.js'
import type { Language } from '../../support/language.js'
import { Words } from '../../support/words.js'
import { DRAWING } from '../limits.js'
import { cursorQuery, numberParams, type Routes } from '../routes.js'
import { SCORE_FILES, scoreQuery, sendScoreFile } from '../score-files.js'
import { linesOf } from './game-lines.js'
import { pageWords, sayOn, sendPage } from './page.js'

/** A rating is written 1500, with no gap after the thousands, in its chart as everywhere else. */
class RatingWords extends Words {
  override number(value: number): string {
    return String(value)
  }
}
const RATING_WORDS: Readonly<Record<Language, Words>> = {
  ru: new RatingWords('ru'),
  en: new RatingWords('en'),
}

function ratingChart({ history }: Profile['games'][number], words: Words): string {
  if (history.length < 2) return ''
  const figures = history.map(({ points }) => points)
  const [low, high] = [
    Math.floor(Math.min(...figures) / 100),
    Math.ceil((Math.max(...figures) + 1) / 100),
  ]
  const ticks = Array.from({ length: high - low + 1 }, (_, at) => 100 * (low + at))
  const series = [
    { label: '', ink: 2, points: figures.map((points, at) => [at + 0.5, points] as const) },
  ]
  return chartSvg(
    {
      title: words.say('page.rating.history'),
      corner: ' ',
      rounds: figures.length,
      scale: { kind: 'linear', ticks },
      series,
    },
    RATING_WORDS[words.language],
  )
}

export const standingPages: Routes = async (app, { services }) => {
  app.get('/sets/:id', { schema: { params: numberParams } }, async (request, reply) => {
    const set = await readSet(services, request.params.id, request.account?.id ?? null)
    const words = pageWords(request)
    const sheet = layOutSet(set, services.publicUrl, words)
    const games = set.games.flatMap((game) =>
      linesOf([game], request).map((line) => ({
        ...line,
        state: [line.state, ...describeDecisions(set, game, words)].join(' '),
      })),
    )
    return sendPage(reply, 'set', { title: sheet.title, sheet, set, games })
  })

  for (const file of SCORE_FILES) {
    app.get(
      file.path,
      { config: DRAWING, schema: { params: numberParams, querystring: scoreQuery } },
      (request, reply) =>
        sendScoreFile(
          services,
          reply,
          file,
          request.params.id,
          pageWords(request),
          request.query.dialect,
        ),
    )
  }

  app.get('/ratings', (_, reply) => reply.redirect(`/ratings/${DEFAULT_RULESET}`, 303))
  for (const id of RULESET_IDS) {
    app.get(`/ratings/${id}`, { schema: { querystring: cursorQuery } }, async (request, reply) => {
      const { players, next } = await leaderboard(services, id, { ...request.query, limit: 50 })
      return sendPage(reply, 'ratings', {
        title: sayOn(request)('rating.title'),
        id,
        ids: RULESET_IDS,
        players,
        settled: SETTLED_AFTER,
        more: next && `?cursor=${next}`,
      })
    })
  }

  app.get(
    '/players/:name',
    { schema: { params: z.object({ name: z.string() }), querystring: cursorQuery } },
    async (request, reply) => {
      const words = pageWords(request)
      const { account } = request
      const player = await playerNamed(services, request.params.name)
      const { games, next } = await listPublicGames(services, account?.id ?? null, {
        ...request.query,
        player: player.name,
        startedOnly: true,
        limit: 20,
      })
      const profile = await profileOf(services, player)
      return sendPage(reply, 'player', {
        title: player.name,
        isGone: player.blockedAt !== null,
        since: words.date(player.createdAt),
        score:
          account && account.id !== player.id
            ? await scoreBetween(services, account.id, player.id)
            : null,
        figures: profile.games.map((each) => ({ ...each, chart: ratingChart(each, words) })),
        headToHead: profile.headToHead,
        games: linesOf(games, request),
        more: next && `?cursor=${next}`,
      })
    },
  )
}

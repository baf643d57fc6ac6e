/** Each game's leaderboard. */

import type { JSX } from 'preact'
import type { Standing } from '../../../club/ratings/ratings.js'
import { leaderboard, SETTLED_AFTER } from '../../../club/ratings/ratings.js'
import type { Score, ScoreTable } from '../../../protocol/sheet/score-sheet.js'
import { DEFAULT_RULESET, RULESET_IDS } from '../../../rules/catalogue.js'
import type { RulesetId } from '../../../rules/ruleset.js'
import type { Words } from '../../../support/words.js'
import type { Routes } from '../../routes.js'
import { cursorQuery } from '../../routes.js'
import { NextPageLink, RulesetTabs } from '../parts/links.js'
import { ScoreTableView } from '../parts/score-table.js'
import { Layout } from '../site/layout.js'
import { playerPath } from '../site/paths.js'
import { sendPage } from '../site/send-page.js'
import { useWords } from '../site/visit.js'

const PAGE_SIZE = 50

function ratingTable(players: readonly Standing[], words: Words): ScoreTable {
  const columns = [
    { text: words.say('scores.place') },
    { text: words.say('scores.player'), isName: true },
    { text: words.say('page.rating.title') },
    { text: words.say('page.rating.games') },
  ]
  const rows = players.map(({ place, name, points, games, provisional }): Score[] => [
    { text: String(place) },
    { text: words.name(name), link: playerPath(name) },
    provisional ? { text: `${points}?`, look: 'open' } : { text: String(points), look: 'bold' },
    { text: String(games) },
  ])
  return { heading: '', columns, rows }
}

interface RatingsProps {
  readonly game: RulesetId
  readonly players: readonly Standing[]
  readonly next: string | null
}

function RatingsPage({ game, players, next }: RatingsProps): JSX.Element {
  const words = useWords()
  const title = words.say('page.rating.title')
  return (
    <Layout title={title}>
      <RulesetTabs section="ratings" current={game} />
      {players.length === 0 && <p>{words.say('page.rating.none')}</p>}
      {players.length > 0 && <ScoreTableView table={ratingTable(players, words)} label={title} />}
      <NextPageLink cursor={next} />
      <p>
        <small>{words.say('page.rating.about', { settled: SETTLED_AFTER })}</small>
      </p>
    </Layout>
  )
}

export const ratingRoutes: Routes = async (app, { services }) => {
  app.get('/ratings', (_, reply) => reply.redirect(`/ratings/${DEFAULT_RULESET}`, 303))
  const schema = { querystring: cursorQuery }
  for (const game of RULESET_IDS) {
    app.get(`/ratings/${game}`, { schema }, async (request, reply) => {
      const { cursor } = request.query
      const { players, next } = await leaderboard(services, game, { cursor, limit: PAGE_SIZE })
      return sendPage(reply, <RatingsPage game={game} players={players} next={next} />)
    })
  }
}

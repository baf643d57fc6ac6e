/** Each game's leaderboard, and the table of kvabs. */

import type { JSX } from 'preact'
import { kvabTable, layOutKvabs } from '../../../club/ratings/kvabs.js'
import type { Standing } from '../../../club/ratings/ratings.js'
import { leaderboard, SETTLED_AFTER } from '../../../club/ratings/ratings.js'
import type { Score, ScoreSheet, ScoreTable } from '../../../protocol/sheet/score-sheet.js'
import { DEFAULT_RULESET, RULESET_IDS } from '../../../rules/catalogue.js'
import type { RulesetId } from '../../../rules/ruleset.js'
import type { Words } from '../../../support/words.js'
import type { Routes } from '../../routes.js'
import { cursorQuery } from '../../routes.js'
import { NextPageLink, RulesetTabs } from '../parts/links.js'
import { ScoreFileLinks, ScoreTableView } from '../parts/score-table.js'
import { Paragraphs } from '../parts/text.js'
import { Layout } from '../site/layout.js'
import { pageWords } from '../site/page-words.js'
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

function KvabsPage({ sheet }: { sheet: ScoreSheet }): JSX.Element {
  const words = useWords()
  const [table] = sheet.tables
  return (
    <Layout title={sheet.title}>
      <RulesetTabs section="ratings" current="kvabs" />
      {table ? (
        <ScoreTableView table={table} label={sheet.title} />
      ) : (
        <p>{words.say('scores.kvabs.none')}</p>
      )}
      {table && <ScoreFileLinks path="/kvabs/table" endings={['pdf', 'csv']} />}
      <Paragraphs lines={sheet.notes} />
    </Layout>
  )
}

export const ratingRoutes: Routes = async (app, { services }) => {
  app.get('/kvabs', async (request, reply) => {
    const table = await kvabTable(services)
    const sheet = layOutKvabs(table, services.publicUrl, services.now(), pageWords(request))
    return sendPage(reply, <KvabsPage sheet={sheet} />)
  })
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

import type { JSX } from 'preact'
import type { TournamentHeading } from '../../../club/tournaments/tournament.js'
import { listTournaments } from '../../../club/tournaments/tournament.js'
import type { Routes } from '../../routes.js'
import { cursorQuery } from '../../routes.js'
import { ButtonLink, NextPageLink } from '../parts/links.js'
import { TournamentItem } from '../parts/list-items.js'
import { Layout } from '../site/layout.js'
import { sendPage } from '../site/send-page.js'
import { useWords } from '../site/visit.js'

const PAGE_SIZE = 20

interface ListProps {
  readonly tournaments: readonly TournamentHeading[]
  readonly next: string | null
}

function TournamentListPage({ tournaments, next }: ListProps): JSX.Element {
  const words = useWords()
  const items = tournaments.map((heading) => <TournamentItem heading={heading} />)
  return (
    <Layout title={words.say('page.tournament.list')}>
      <ButtonLink href="/tournaments/new" text={words.say('page.tournament.new')} />
      {items.length > 0 ? (
        <ul class="list">{items}</ul>
      ) : (
        <p>{words.say('page.tournament.none')}</p>
      )}
      <NextPageLink cursor={next} />
    </Layout>
  )
}

export const tournamentListRoutes: Routes = async (app, { services }) => {
  app.get('/tournaments', { schema: { querystring: cursorQuery } }, async (request, reply) => {
    const { cursor } = request.query
    const { tournaments, next } = await listTournaments(services, { cursor, limit: PAGE_SIZE })
    return sendPage(reply, <TournamentListPage tournaments={tournaments} next={next} />)
  })
}

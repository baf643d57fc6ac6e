/** Each game's rules, with its cards or tables. */

import type { JSX } from 'preact'
import { rulebookOf } from '../../../protocol/rulebook.js'
import { DEFAULT_RULESET, RULESET_IDS } from '../../../rules/catalogue.js'
import type { RulesetId } from '../../../rules/ruleset.js'
import type { Routes } from '../../routes.js'
import { ButtonLink, RulesetTabs } from '../parts/links.js'
import { Panels } from '../parts/position.js'
import { TextList } from '../parts/text.js'
import { Layout } from '../site/layout.js'
import { sendPage } from '../site/send-page.js'
import { useWords } from '../site/visit.js'
import { EmptyBlanks } from './empty-blanks.js'

function RulesPage({ game }: { game: RulesetId }): JSX.Element {
  const words = useWords()
  const { about, sections, panels } = rulebookOf(game, words)
  return (
    <Layout title={words.say('page.rules.title', { game: words.say(`${game}.name`) })}>
      <RulesetTabs section="rules" current={game} />
      <p class="lead">{about}</p>
      <p>
        <a href="#blank">{words.say('page.rules.blank')}</a>
      </p>
      {sections.map(({ title, lines }) => (
        <>
          <h2>{title}</h2>
          <TextList class="ruled" lines={lines} />
        </>
      ))}
      <div class={panels.length > 1 ? 'panels' : 'wide'}>
        <Panels panels={panels} />
      </div>
      <ButtonLink href={`/new?game=${game}`} text={words.say('page.new.title')} />
      <EmptyBlanks game={game} />
    </Layout>
  )
}

export const rulesRoutes: Routes = async (app) => {
  app.get('/rules', (_, reply) => reply.redirect(`/rules/${DEFAULT_RULESET}`, 303))
  for (const game of RULESET_IDS) {
    app.get(`/rules/${game}`, (_, reply) => sendPage(reply, <RulesPage game={game} />))
  }
}

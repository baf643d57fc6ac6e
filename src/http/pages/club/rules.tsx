/** Each game's rules, with its cards or tables. */

import type { JSX } from 'preact'
import { presenterOf } from '../../../protocol/games/presenters.js'
import { DEFAULT_RULESET, RULESET_IDS } from '../../../rules/catalogue.js'
import type { RulesetId } from '../../../rules/ruleset.js'
import type { Routes } from '../../routes.js'
import { ButtonLink, RulesetTabs } from '../parts/links.js'
import { Panels } from '../parts/position.js'
import { TextList } from '../parts/text.js'
import { Layout } from '../site/layout.js'
import { sendPage } from '../site/send-page.js'
import { useWords } from '../site/visit.js'

const RULES_SECTIONS = ['rules', 'fine-points', 'by-letter'] as const

function RulesPage({ game }: { game: RulesetId }): JSX.Element {
  const words = useWords()
  const panels = presenterOf(game).reference(words)
  return (
    <Layout title={words.say('page.rules.title', { game: words.say(`${game}.name`) })}>
      <RulesetTabs section="rules" current={game} />
      <p class="lead">{words.say(`${game}.about`)}</p>
      {RULES_SECTIONS.map((section) => (
        <>
          <h2>{words.say(`page.rules.${section}`)}</h2>
          <TextList class="ruled" lines={words.say(`${game}.${section}`).split('\n')} />
        </>
      ))}
      <div class={panels.length > 1 ? 'panels' : 'wide'}>
        <Panels panels={panels} />
      </div>
      <ButtonLink href={`/new?game=${game}`} text={words.say('page.new.title')} />
    </Layout>
  )
}

export const rulesRoutes: Routes = async (app) => {
  app.get('/rules', (_, reply) => reply.redirect(`/rules/${DEFAULT_RULESET}`, 303))
  for (const game of RULESET_IDS) {
    app.get(`/rules/${game}`, (_, reply) => sendPage(reply, <RulesPage game={game} />))
  }
}

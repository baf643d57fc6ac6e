/** What an act will do, shown before it is made. */
import type { JSX } from 'preact'
import type { Effects } from '../../../club/tournaments/acts/effects.js'
import type { Tournament } from '../../../club/tournaments/tournament.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { versionOf } from '../../live/source.js'
import { Button, PostForm } from '../forms/form.js'
import { Paragraphs, TextList } from '../parts/text.js'
import { Layout } from '../site/layout.js'
import { useWords } from '../site/visit.js'
import type { RoundAction, TournamentAction } from './tournament-actions.js'

const SECTIONS = ['games', 'matches', 'table', 'next'] as const

interface PreviewProps {
  readonly tournament: Tournament
  readonly action: TournamentAction | RoundAction
  readonly entered: Entered
  readonly effects: Effects
}

/** Its form is the same one again, with `seen` to show which effects were agreed to. */
export function PreviewPage({ tournament, action, entered, effects }: PreviewProps): JSX.Element {
  const say = useWords().under('page.tournament')
  const path = `/tournaments/${tournament.id}`
  const { _csrf, ...fields } = entered
  const sections = SECTIONS.filter((section) => effects[section].length > 0)
  const isRuling = action === 'rule' || action === 'retract'
  return (
    <Layout title={say('preview.title')}>
      <p class="terms">
        <a href={path}>{tournament.terms.name}</a>
      </p>
      <p class="warning">{say(entered.seen ? 'preview.changed' : 'preview.not-yet')}</p>
      <Paragraphs lines={effects.acts} />
      {sections.map((section) => (
        <>
          <h2>{say(`preview.${section}`)}</h2>
          <TextList class="ruled" lines={effects[section]} />
        </>
      ))}
      {isRuling && effects.matches.length === 0 && <p>{say('preview.same-score')}</p>}
      <PostForm action={`${path}/${action}`} hidden={{ ...fields, seen: versionOf(effects) }}>
        <p class="buttons">
          <Button>{say(`do.${action}`)}</Button>
          <a class="button plain" href={path}>
            {say('preview.back')}
          </a>
        </p>
      </PostForm>
    </Layout>
  )
}

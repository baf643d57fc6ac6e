/** Taking the position on the page into a study, or into a game against a bot. */

import type { JSX } from 'preact'
import { BOT_LEVELS } from '../../../accounts/bots.js'
import { rulesetOf } from '../../../rules/catalogue.js'
import { SelectField } from '../forms/fields.js'
import { Button } from '../forms/form.js'
import { GameForm } from '../game/game-form.js'
import { Fold } from '../parts/text.js'
import { useVisit, useWords } from '../site/visit.js'
import type { StudiedGame } from './load-study.js'

function PlayOutForm({ study: { turn, position } }: { study: StudiedGame }): JSX.Element {
  const words = useWords()
  const seats = position.names.map((name, index) => ({
    value: String(index + 1),
    label: `${index + 1} — ${words.name(name)}`,
  }))
  return (
    <GameForm action="play-out" hidden={{ after: turn }}>
      <p>{words.say('page.studies.play-out')}</p>
      <SelectField name="seat" options={seats} value={String(position.game.awaiting[0])} />
      <p>{words.say('page.home.one-bot')}</p>
      <p class="buttons">
        {BOT_LEVELS.map((level) => (
          <Button class="plain" name="level" value={level}>
            {words.say('page.home.bot-level', { level })}
          </Button>
        ))}
      </p>
    </GameForm>
  )
}

export function PositionActions({ study }: { study: StudiedGame }): JSX.Element {
  const { words, account } = useVisit()
  const { record, turn, position } = study
  const { ruleset, rulesVersion, status } = position.game
  const canPlayOut = rulesetOf(ruleset, rulesVersion).positions && status === 'running'
  return (
    <div class="folds">
      <Fold id="take" title={words.say('page.studies.take')}>
        <p>
          <a class="button plain" href={`/studies/new?game=${record.id}&after=${turn}`}>
            {words.say('page.studies.take-it')}
          </a>
        </p>
        {account && canPlayOut && <PlayOutForm study={study} />}
      </Fold>
    </div>
  )
}

/** Starts any game against one bot or several, with one press. */

import type { JSX } from 'preact'
import { BOT_LEVELS, botName } from '../../../accounts/bots.js'
import { DEFAULT_RULESET, RULESET_IDS } from '../../../rules/catalogue.js'
import { SelectField } from '../forms/fields.js'
import { Button, PostForm } from '../forms/form.js'
import { useVisit } from '../site/visit.js'

/** The two weakest bots, and all of them. */
const TABLES = [BOT_LEVELS.slice(0, 2), BOT_LEVELS]

function StartButton({ levels, text }: { levels: number[]; text: string }): JSX.Element {
  return (
    <Button class="plain" name="opponents" value={levels.map(botName).join(', ')}>
      {text}
    </Button>
  )
}

export function BotGameForm(): JSX.Element {
  const { words, idempotencyKey } = useVisit()
  const games = RULESET_IDS.map((game) => ({ value: game, label: words.say(`${game}.name`) }))
  return (
    <PostForm action="/new" hidden={{ key: idempotencyKey, usual: 'yes', clock: 'P14D' }}>
      <p>{words.say('page.home.about-bot')}</p>
      <SelectField name="game" options={games} value={DEFAULT_RULESET} />
      <p>{words.say('page.home.one-bot')}</p>
      <p class="buttons">
        {BOT_LEVELS.map((level) => (
          <StartButton levels={[level]} text={words.say('page.home.bot-level', { level })} />
        ))}
      </p>
      <p>{words.say('page.home.several-bots')}</p>
      <p class="buttons">
        {TABLES.map((levels) => (
          <StartButton
            levels={levels}
            text={words.say('page.home.bot-table', { count: levels.length })}
          />
        ))}
      </p>
    </PostForm>
  )
}

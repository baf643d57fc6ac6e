/** Proposing a game. */

import type { JSX } from 'preact'
import { z } from 'zod'
import type { Account } from '../../../accounts/account.js'
import { plainLine } from '../../../accounts/fields.js'
import { namesIn } from '../../../accounts/name-list.js'
import { createGame } from '../../../play/setup/create-game.js'
import { MOST_SETS } from '../../../play/setup/sets.js'
import { threadField } from '../../../play/talk/threads.js'
import { optional } from '../../../protocol/excerpt.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { failure } from '../../../support/failure.js'
import type { Routes } from '../../routes.js'
import { accountOf } from '../../sign-in.js'
import { requireSignIn } from '../account/sign-in.js'
import { checkboxField, enteredIn, parseFields } from '../forms/entered.js'
import { CheckboxField, InputField, SelectField } from '../forms/fields.js'
import { Button, PostForm } from '../forms/form.js'
import { readGameChoice } from '../forms/game-choice.js'
import { ClockField, GamePicker } from '../forms/game-picker.js'
import { submitForm } from '../forms/submit.js'
import { ErrorNotice } from '../parts/notices.js'
import { Fold } from '../parts/text.js'
import { Layout } from '../site/layout.js'
import { gamePath } from '../site/paths.js'
import { sendPage } from '../site/send-page.js'
import { useVisit } from '../site/visit.js'

interface NewGameProps {
  /** A link to the page may name the game and the opponents. */
  readonly entered: Entered
  readonly error?: string
}

function NewGamePage({ entered, error }: NewGameProps): JSX.Element {
  const { words, idempotencyKey } = useVisit()
  const lengths = Array.from({ length: MOST_SETS + 1 }, (_, sets) => ({
    value: String(sets),
    label: words.say('page.new.sets', { sets, games: 2 * sets }),
  }))
  return (
    <Layout title={words.say('page.new.title')}>
      <PostForm
        action="/new"
        class="forms"
        hidden={{ key: idempotencyKey }}
        entered={error ? entered : undefined}
      >
        <ErrorNotice text={error} />
        <GamePicker chosen={entered.game} />
        <InputField
          name="opponents"
          hint={words.say('page.field.opponents-hint')}
          value={entered.opponents}
          isOptional
        />
        <CheckboxField name="open" />
        <ClockField />
        <SelectField
          name="sets"
          hint={words.say('page.field.sets-hint')}
          options={lengths}
          value="0"
        />
        <Fold title={words.say('page.new.more')} open={Boolean(error)}>
          <CheckboxField name="together" />
          <CheckboxField name="private" />
          <CheckboxField name="unrated" />
          <CheckboxField name="strict" />
          <InputField name="forum" isOptional />
        </Fold>
        <Button>{words.say('page.new.button')}</Button>
      </PostForm>
    </Layout>
  )
}

const proposalShape = {
  opponents: plainLine(1500),
  sets: z.coerce.number().int().min(0).max(MOST_SETS).default(0),
  open: checkboxField,
  together: checkboxField,
  private: checkboxField,
  unrated: checkboxField,
  strict: checkboxField,
  forum: optional(threadField),
  key: z.uuid(),
}

export const newGameRoutes: Routes = async (app, { services }) => {
  async function propose(account: Account, entered: Entered): Promise<string> {
    const given = parseFields(proposalShape, entered)
    const opponents = await namesIn(services.db, given.opponents)
    if (opponents.length === 0 && !given.open) throw failure('invalid', 'no-opponent')
    const proposal = {
      ...readGameChoice(entered),
      opponents,
      sets: given.sets,
      forum: given.forum,
      isParallel: given.together,
      isPrivate: given.private,
      isRated: !given.unrated,
      isCasual: !given.strict,
      isOpen: given.open,
    }
    const game = await createGame(services, account, proposal, given.key)
    return gamePath(game.id)
  }

  app.get('/new', { preHandler: requireSignIn }, (request, reply) =>
    sendPage(reply, <NewGamePage entered={enteredIn(request.query)} />),
  )

  app.post('/new', { preHandler: requireSignIn }, (request, reply) =>
    submitForm(reply, {
      act: (entered) => propose(accountOf(request), entered),
      showAgain: (refused) => sendPage(reply, <NewGamePage {...refused} />),
    }),
  )
}

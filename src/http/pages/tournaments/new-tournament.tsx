/** Announcing a tournament. */

import type { FastifyReply } from 'fastify'
import type { JSX } from 'preact'
import { z } from 'zod'
import { announceTournament } from '../../../club/tournaments/entry.js'
import { KINDS } from '../../../club/tournaments/terms.js'
import { MOST_SETS } from '../../../play/setup/sets.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import type { KeyUnder } from '../../../support/sentence-types.js'
import type { Words } from '../../../support/words.js'
import type { Routes } from '../../routes.js'
import { accountOf } from '../../sign-in.js'
import { requireSignIn } from '../account/sign-in.js'
import { enteredIn, parseFields } from '../forms/entered.js'
import type { SelectOption } from '../forms/fields.js'
import { CheckboxField, InputField, SelectField, TextAreaField } from '../forms/fields.js'
import { Button, PostForm } from '../forms/form.js'
import { usualGameOptions } from '../forms/game-choice.js'
import { ClockField, GamePicker } from '../forms/game-picker.js'
import { submitForm } from '../forms/submit.js'
import { ErrorNotice } from '../parts/notices.js'
import { Fold } from '../parts/text.js'
import { Layout } from '../site/layout.js'
import { sendPage } from '../site/send-page.js'
import { useVisit, useWords } from '../site/visit.js'
import {
  forecastFinish,
  readAnnouncement,
  readInvitees,
  SCORING_FIGURES,
  usualAnnouncement,
} from './announcement.js'

function choiceOptions(
  values: readonly KeyUnder<'page.tournament.choice'>[],
  words: Words,
): SelectOption[] {
  return values.map((value) => ({ value, label: words.say(`page.tournament.choice.${value}`) }))
}

function MatchLengthField(): JSX.Element {
  const words = useWords()
  const options = Array.from({ length: MOST_SETS }, (_, index) => {
    const sets = index + 1
    const label = words.say('page.tournament.sets', { sets, games: 2 * sets })
    return { value: String(sets), label }
  })
  return (
    <SelectField
      name="sets"
      label={words.say('page.tournament.match')}
      hint={words.say('page.tournament.match-hint')}
      options={options}
    />
  )
}

function NewTournamentPage({ entered, error }: { entered: Entered; error?: string }): JSX.Element {
  const { words, idempotencyKey } = useVisit()
  return (
    <Layout title={words.say('page.tournament.new')}>
      <PostForm
        id="new-tournament"
        action="/tournaments/new"
        class="forms"
        hidden={{ key: idempotencyKey }}
        entered={entered}
      >
        <ErrorNotice text={error} />
        <InputField name="title" />
        <SelectField name="kind" options={choiceOptions(KINDS, words)} />
        <GamePicker chosen={entered.game} isForTwo />
        <ClockField />
        <MatchLengthField />
        <CheckboxField name="together" label={words.say('page.tournament.together')} />
        <CheckboxField name="allAtOnce" />
        <CheckboxField name="engines" />
        <SelectField name="entry" options={choiceOptions(['open', 'invited'], words)} />
        <TextAreaField
          name="invite"
          hint={words.say('page.field.invite-hint')}
          rows={3}
          isOptional
        />
        <InputField name="forum" isOptional />
        <InputField name="startsAt" type="date" />
        <InputField name="sides" type="number" />
        <p id="finish" class="warning" role="status">
          {forecastFinish(entered, words)}
        </p>
        <noscript>
          <p>
            <Button class="plain" formaction="/tournaments/finish#finish" formnovalidate>
              {words.say('page.tournament.reckon')}
            </Button>
          </p>
        </noscript>
        <Fold title={words.say('page.tournament.scoring')} open={Boolean(error)}>
          <CheckboxField name="capitalDecides" />
          {SCORING_FIGURES.map((name) => (
            <InputField name={name} type="number" step={0.5} />
          ))}
        </Fold>
        <Button>{words.say('page.tournament.announce')}</Button>
      </PostForm>
    </Layout>
  )
}

export const newTournamentRoutes: Routes = async (app, { services }) => {
  function sendForm(reply: FastifyReply, given: Entered, error?: string): FastifyReply {
    const entered = { ...usualAnnouncement(services.now()), ...given }
    return sendPage(reply, <NewTournamentPage entered={entered} error={error} />)
  }

  app.get('/tournaments/new', { preHandler: requireSignIn }, (_, reply) =>
    sendForm(reply, { ...usualGameOptions(), together: 'on', capitalDecides: 'on' }),
  )

  // This only shows the form again, with the finish for what is now in it.
  app.post('/tournaments/finish', { preHandler: requireSignIn }, (request, reply) =>
    sendForm(reply, enteredIn(request.body)),
  )

  app.post('/tournaments/new', { preHandler: requireSignIn }, (request, reply) =>
    submitForm(reply, {
      async act(entered) {
        const { terms, startsAt } = readAnnouncement(entered)
        const { key } = parseFields({ key: z.uuid() }, entered)
        const invitees = await readInvitees(services.db, entered)
        const organiser = accountOf(request)
        const id = await announceTournament(services, organiser, terms, startsAt, invitees, key)
        return `/tournaments/${id}`
      },
      showAgain: ({ entered, error }) => sendForm(reply, entered, error),
    }),
  )
}

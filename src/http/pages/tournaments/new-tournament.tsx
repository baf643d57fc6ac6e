/** Announcing a tournament. */

import type { JSX } from 'preact'
import { z } from 'zod'
import type { Account } from '../../../accounts/account.js'
import { clubSetting } from '../../../accounts/club-settings.js'
import { plainLine } from '../../../accounts/fields.js'
import { timeZoneOptions } from '../../../accounts/time-zones.js'
import { describeWarnings } from '../../../club/tournaments/cross-table.js'
import { type Announcement, announceTournament, copyOf } from '../../../club/tournaments/entry.js'
import { KINDS, MOST_MATCHES_IN_A_ROUND, termsSchema } from '../../../club/tournaments/terms.js'
import { readTournament } from '../../../club/tournaments/tournament.js'
import { MOST_SETS } from '../../../play/setup/sets.js'
import { optional } from '../../../protocol/excerpt.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { DEFAULT_RULESET } from '../../../rules/catalogue.js'
import { numbersUpTo } from '../../../rules/numbers.js'
import type { KeyUnder } from '../../../support/sentence-types.js'
import type { Words } from '../../../support/words.js'
import { FORM_LIMIT_KB } from '../../limits.js'
import { type Routes, rowNumber } from '../../routes.js'
import { accountOf } from '../../sign-in.js'
import { requireSignIn } from '../account/sign-in.js'
import { enteredIn, parseFields } from '../forms/entered.js'
import type { SelectOption } from '../forms/fields.js'
import { CheckboxField, InputField, SelectField, TextAreaField } from '../forms/fields.js'
import { Button, PostForm } from '../forms/form.js'
import { ClockField, GamePicker } from '../forms/game-picker.js'
import { submitForm } from '../forms/submit.js'
import { ErrorNotice } from '../parts/notices.js'
import { Fold } from '../parts/text.js'
import { Layout } from '../site/layout.js'
import { pageWords } from '../site/page-words.js'
import { sendPage } from '../site/send-page.js'
import { useVisit, useWords } from '../site/visit.js'
import {
  announcementFields,
  forecastFinish,
  readAnnouncement,
  readInvitees,
  SCORING_FIGURES,
  WEEKDAYS,
} from './announcement.js'
import { KvabScaleFields, RegulationsField } from './term-fields.js'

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

function RoundFields({ timeZone = 'UTC' }: { timeZone: string | undefined }): JSX.Element {
  const words = useWords()
  const counts = numbersUpTo(MOST_MATCHES_IN_A_ROUND).map(String)
  return (
    <>
      <div class="not-for-knock-out">
        <SelectField
          name="matchesPerRound"
          options={counts.map((value) => ({ value, label: value }))}
        />
      </div>
      <InputField
        name="roundDays"
        type="number"
        hint={words.say('page.field.roundDays-hint')}
        isOptional
      />
      <fieldset class="weekdays">
        <legend>{words.say('page.field.skippedWeekdays')}</legend>
        {WEEKDAYS.map((day) => (
          <CheckboxField name={`skip${day}`} label={words.say('scores.weekday', { day })} />
        ))}
      </fieldset>
      <SelectField name="timeZone" options={timeZoneOptions(timeZone, words.language)} />
    </>
  )
}

interface FormProps {
  readonly entered: Entered
  readonly error?: string
  /** The form was sent with more points for a draw than for a win. */
  readonly isDoubted?: boolean
}

function NewTournamentPage({ entered, error, isDoubted }: FormProps): JSX.Element {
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
        {(isDoubted || entered.meansIt) && <CheckboxField name="meansIt" />}
        <InputField name="title" />
        <SelectField name="kind" options={choiceOptions(KINDS, words)} />
        <div class="for-swiss">
          <InputField name="rounds" type="number" isOptional />
        </div>
        <GamePicker chosen={entered.game} isForTwo />
        <ClockField />
        <MatchLengthField />
        <CheckboxField name="together" label={words.say('page.tournament.together')} />
        <div class="not-for-knock-out not-for-swiss">
          <CheckboxField name="allAtOnce" />
        </div>
        <RoundFields timeZone={entered.timeZone} />
        <CheckboxField name="engines" />
        <SelectField name="entry" options={choiceOptions(['open', 'invited'], words)} />
        <TextAreaField
          name="invite"
          hint={words.say('page.field.invite-hint')}
          rows={3}
          isOptional
        />
        <InputField name="arbiter" hint={words.say('page.field.arbiter-hint')} isOptional />
        <RegulationsField />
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
        <Fold title={words.say('scores.kvabs.name')} open={Boolean(error)}>
          <CheckboxField name="givesKvabs" />
          <KvabScaleFields />
        </Fold>
        <Button>{words.say('page.tournament.announce')}</Button>
      </PostForm>
    </Layout>
  )
}

export const newTournamentRoutes: Routes = async (app, { services }) => {
  async function startingPoint(
    organiser: Account,
    copiedId: number | undefined,
  ): Promise<Omit<Announcement, 'startsAt'>> {
    if (copiedId) return copyOf(await readTournament(services, copiedId), organiser)
    const kvabs = await clubSetting(services.db, 'kvabScale')
    const usual = termsSchema.parse({
      name: '-',
      game: DEFAULT_RULESET,
      timeZone: organiser.timeZone,
      kvabs,
    })
    return { terms: { ...usual, name: '' }, invitees: [] }
  }

  const schema = { querystring: z.object({ from: rowNumber.optional() }) }
  app.get('/tournaments/new', { schema, preHandler: requireSignIn }, async (request, reply) => {
    const announcement = await startingPoint(accountOf(request), request.query.from)
    const entered = announcementFields(announcement, services.now(), pageWords(request).language)
    return sendPage(reply, <NewTournamentPage entered={entered} />)
  })

  const options = { bodyLimit: FORM_LIMIT_KB * 1024, preHandler: requireSignIn }
  // This only shows the form again, with the finish for what is now in it.
  app.post('/tournaments/finish', options, (request, reply) =>
    sendPage(reply, <NewTournamentPage entered={enteredIn(request.body)} />),
  )

  app.post('/tournaments/new', options, (request, reply) =>
    submitForm(reply, {
      async act(entered) {
        const { terms, startsAt } = readAnnouncement(entered)
        const [warning] = describeWarnings(terms, pageWords(request))
        if (warning && !entered.meansIt) {
          return sendPage(reply, <NewTournamentPage entered={entered} error={warning} isDoubted />)
        }
        const { key, arbiter } = parseFields(
          { key: z.uuid(), arbiter: optional(plainLine(40)) },
          entered,
        )
        const invitees = await readInvitees(services.db, entered)
        const announcement = { terms, startsAt, invitees, arbiter }
        return `/tournaments/${await announceTournament(services, accountOf(request), announcement, key)}`
      },
      showAgain: (refused) => sendPage(reply, <NewTournamentPage {...refused} />),
    }),
  )
}

/** The club's settings: the announcement, sign-up, kvabs and titles. */
import type { FastifyReply } from 'fastify'
import type { ComponentChildren, JSX } from 'preact'
import { z } from 'zod'
import type { Account } from '../../../accounts/account.js'
import {
  announcementSchema,
  type ClubSettings,
  clubSettings,
  clubSettingsSchema,
  LONGEST_ANNOUNCEMENT,
  SIGN_UP_MODES,
  type Title,
} from '../../../accounts/club-settings.js'
import { announce, changeSettings } from '../../../club/desk/settings.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { failure } from '../../../support/failure.js'
import { FORM_LIMIT_KB } from '../../limits.js'
import type { Routes } from '../../routes.js'
import { accountOf } from '../../sign-in.js'
import { checkboxField, parseFields, type RefusedAction, refusedAt } from '../forms/entered.js'
import { CheckboxField, SelectField, TextAreaField } from '../forms/fields.js'
import { Button, PostForm } from '../forms/form.js'
import { submitForm } from '../forms/submit.js'
import { ErrorNotice } from '../parts/notices.js'
import { sendPage } from '../site/send-page.js'
import { useWords } from '../site/visit.js'
import { kvabFields, readKvabScale } from '../tournaments/announcement.js'
import { KvabScaleFields } from '../tournaments/term-fields.js'
import { afterDoing, DeskLayout, doneNoticeOf } from './desk-layout.js'

const PATH = '/keeper/settings'
const FORMS = ['announcement', 'sign-up', 'kvabs'] as const
type Form = (typeof FORMS)[number]

const TITLE_LINE = /^(\d+(?:[.,]\d+)?)[\s:–—-]+([^/]+)(?:\/(.+))?$/

/** A line each, such as “40 Мастер / Master”. One name serves for both languages. */
function readTitles(text = ''): Title[] {
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean)
  const titles = lines.map((line) => {
    const [, kvabs, ru, en = ru] = TITLE_LINE.exec(line) ?? []
    if (!kvabs) throw failure('invalid', 'bad-title', { text: line.slice(0, 80) })
    return { kvabs: Number(kvabs.replace(',', '.')), ru, en }
  })
  return clubSettingsSchema.pick({ titles: true }).parse({ titles }, { reportInput: true }).titles
}

const fieldsOf = ({
  announcement,
  signUp,
  invitesByAddress,
  kvabScale,
  titles,
}: ClubSettings): Entered => ({
  ...announcement,
  ...kvabFields(kvabScale),
  signUp,
  invitesByAddress: invitesByAddress ? 'on' : '',
  titles: titles.map(({ kvabs, ru, en }) => `${kvabs} ${ru} / ${en}`).join('\n'),
})

interface SettingsProps {
  readonly settings: ClubSettings
  readonly done: string | undefined
  readonly refused: RefusedAction<Form> | undefined
}

function ClubSettingsPage({ settings, done, refused }: SettingsProps): JSX.Element {
  const words = useWords()
  const say = words.under('desk.settings')
  const section = (form: Form, heading: string, fields: ComponentChildren): JSX.Element => (
    <PostForm
      action={`${PATH}/${form}`}
      class="forms"
      entered={refusedAt(refused, form)?.entered ?? fieldsOf(settings)}
    >
      <h2>{heading}</h2>
      <ErrorNotice text={refusedAt(refused, form)?.error} />
      {fields}
      <Button>{words.say('page.save')}</Button>
    </PostForm>
  )
  const modes = SIGN_UP_MODES.map((value) => ({ value, label: say(`mode.${value}`) }))
  return (
    <DeskLayout tab="settings" done={done}>
      {section(
        'announcement',
        words.say('desk.announcement.title'),
        <>
          <p>{words.say('desk.announcement.about')}</p>
          <TextAreaField name="ru" rows={3} maxLength={LONGEST_ANNOUNCEMENT} isOptional />
          <TextAreaField name="en" rows={3} maxLength={LONGEST_ANNOUNCEMENT} isOptional />
          <CheckboxField name="byLetter" />
        </>,
      )}
      {section(
        'sign-up',
        say('sign-up'),
        <>
          <SelectField name="signUp" options={modes} />
          <CheckboxField name="invitesByAddress" />
        </>,
      )}
      {section(
        'kvabs',
        words.say('scores.kvabs.heading'),
        <>
          <p>{say('about-kvabs')}</p>
          <KvabScaleFields />
          <TextAreaField
            name="titles"
            hint={words.say('page.field.titles-hint')}
            rows={4}
            isOptional
          />
        </>,
      )}
    </DeskLayout>
  )
}

export const clubSettingsRoutes: Routes = async (app, { services }) => {
  const handlers: Record<Form, (by: Account, entered: Entered) => Promise<void>> = {
    announcement(by, entered) {
      const { byLetter, ...text } = parseFields(
        { ...announcementSchema.shape, byLetter: checkboxField },
        entered,
      )
      return announce(services, by, text, byLetter)
    },
    'sign-up': (by, entered) =>
      changeSettings(
        services,
        by,
        parseFields({ signUp: z.enum(SIGN_UP_MODES), invitesByAddress: checkboxField }, entered),
      ),
    kvabs: (by, entered) =>
      changeSettings(services, by, {
        kvabScale: readKvabScale(entered),
        titles: readTitles(entered.titles),
      }),
  }

  async function sendSettings(
    reply: FastifyReply,
    refused?: RefusedAction<Form>,
  ): Promise<FastifyReply> {
    const settings = await clubSettings(services.db)
    return sendPage(
      reply,
      <ClubSettingsPage settings={settings} done={doneNoticeOf(reply.request)} refused={refused} />,
    )
  }

  app.get(PATH, (_, reply) => sendSettings(reply))
  for (const action of FORMS) {
    app.post(`${PATH}/${action}`, { bodyLimit: FORM_LIMIT_KB * 1024 }, (request, reply) =>
      submitForm(reply, {
        async act(entered) {
          await handlers[action](accountOf(request), entered)
          return afterDoing(PATH, entered.byLetter ? 'mailed' : 'save')
        },
        showAgain: (refused) => sendSettings(reply, { ...refused, action }),
      }),
    )
  }
}

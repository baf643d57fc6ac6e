/** The account's settings: several small forms on one page. */

import type { ComponentChildren, JSX } from 'preact'
import type { Account } from '../../../accounts/account.js'
import { languageOf } from '../../../accounts/account.js'
import { unconfirmedAddress } from '../../../accounts/address.js'
import { hasHumanMark } from '../../../accounts/bot-names.js'
import { noticesField } from '../../../accounts/preferences.js'
import { timeZoneOptions } from '../../../accounts/time-zones.js'
import { LANGUAGES } from '../../../support/language.js'
import { wordsIn } from '../../../support/words.js'
import type { RefusedAction } from '../forms/entered.js'
import { refusedAt } from '../forms/entered.js'
import { CheckboxField, InputField, PasswordField, SelectField } from '../forms/fields.js'
import type { HiddenValues } from '../forms/form.js'
import { Button, PostForm } from '../forms/form.js'
import { LinkList } from '../parts/links.js'
import { ErrorNotice } from '../parts/notices.js'
import { Layout } from '../site/layout.js'
import { localTime, useVisit, useWords, type Visit } from '../site/visit.js'

export const SETTINGS_ACTIONS = [
  'name',
  'preferences',
  'leave',
  'return',
  'email',
  'confirmation',
  'sender',
  'remove',
  'password',
] as const
export type SettingsAction = (typeof SETTINGS_ACTIONS)[number]

/** What a form has done: its own work, or something else that was true to what was entered. */
export const SETTINGS_OUTCOMES = [
  ...SETTINGS_ACTIONS,
  'same-preferences',
  'no-leave',
  'same-email',
  'email-kept',
  'no-such-sender',
] as const
export type SettingsOutcome = (typeof SETTINGS_OUTCOMES)[number]

interface SettingsFormProps {
  readonly action: SettingsAction
  /** A form without a title belongs to the one above it, and has a quieter button. */
  readonly title?: string
  readonly hidden?: HiddenValues
  readonly refused: RefusedAction<SettingsAction> | undefined
  readonly children: ComponentChildren
}

function SettingsForm(props: SettingsFormProps): JSX.Element {
  const { action, title, hidden, children } = props
  const words = useWords()
  const refused = refusedAt(props.refused, action)
  return (
    <PostForm action={`/settings/${action}`} hidden={hidden} entered={refused?.entered}>
      {title && <h2>{title}</h2>}
      <ErrorNotice text={refused?.error} />
      {children}
      <Button class={title ? undefined : 'plain'}>
        {words.say(`page.settings.${action}.button`)}
      </Button>
    </PostForm>
  )
}

interface SettingsProps {
  readonly account: Account
  readonly leave: { readonly until: Date | null; readonly daysLeft: number }
  readonly done?: SettingsOutcome
  readonly refused?: RefusedAction<SettingsAction>
}

const HOURS = Array.from({ length: 24 }, (_, hour) => ({
  value: String(hour),
  label: `${hour}:00`,
}))

function NameForm({ account, refused }: SettingsProps): JSX.Element | null {
  const words = useWords()
  if (!hasHumanMark(account.name)) return null
  return (
    <SettingsForm action="name" title={words.say('page.field.name')} refused={refused}>
      <p>{words.say('page.settings.name.about', { name: account.name })}</p>
      <InputField name="name" hint={words.say('page.field.name-hint')} />
    </SettingsForm>
  )
}

function PreferencesForm({ account, refused }: SettingsProps): JSX.Element {
  const words = useWords()
  const languages = LANGUAGES.map((value) => ({
    value,
    label: wordsIn(value).say('page.language'),
  }))
  const zones = timeZoneOptions(account.timeZone, languageOf(account))
  const notices = noticesField.options.map((value) => ({
    value,
    label: words.say(`page.settings.notices.${value}`),
  }))
  return (
    <SettingsForm
      action="preferences"
      title={words.say('page.settings.preferences.title')}
      refused={refused}
    >
      <SelectField name="language" options={languages} value={account.language} />
      <SelectField name="timeZone" options={zones} value={account.timeZone} />
      <SelectField name="notices" options={notices} value={account.notices} />
      <SelectField name="digestHour" options={HOURS} value={String(account.digestHour)} />
      <CheckboxField name="holdMoves" isTicked={account.holdMoves} />
    </SettingsForm>
  )
}

function LeaveForms({ leave, refused }: SettingsProps): JSX.Element {
  const visit = useVisit()
  const { words } = visit
  const until = leave.until && localTime(leave.until, visit)
  return (
    <>
      <SettingsForm action="leave" title={words.say('page.settings.leave.title')} refused={refused}>
        <p>{words.say('page.settings.leave.about', { daysLeft: leave.daysLeft })}</p>
        <InputField name="days" type="number" />
      </SettingsForm>
      {until && (
        <SettingsForm action="return" refused={refused}>
          <p>{words.say('page.settings.return.about', { until })}</p>
        </SettingsForm>
      )}
    </>
  )
}

function AddressForms({ account, refused }: SettingsProps): JSX.Element {
  const visit = useVisit()
  const { words } = visit
  const unconfirmed = unconfirmedAddress(account)
  const bounce = account.mailRefusedAt && {
    when: localTime(account.mailRefusedAt, visit),
    reason: account.mailRefusal ?? '',
  }
  return (
    <>
      <SettingsForm action="email" title={words.say('page.settings.email.title')} refused={refused}>
        <p>{words.say('page.settings.email.about', { email: account.email })}</p>
        {bounce && <p>{words.say('page.settings.refused', bounce)}</p>}
        <InputField name="email" type="email" autocomplete="email" />
        <PasswordField name="currentPassword" />
      </SettingsForm>
      {unconfirmed && (
        <SettingsForm action="confirmation" refused={refused}>
          <p>{words.say('page.unconfirmed', { email: unconfirmed })}</p>
        </SettingsForm>
      )}
    </>
  )
}

function SenderForms({ account, refused }: SettingsProps): JSX.Element {
  const words = useWords()
  return (
    <>
      <SettingsForm
        action="sender"
        title={words.say('page.settings.sender.title')}
        refused={refused}
      >
        <p>{words.say('page.settings.sender.about')}</p>
        <InputField name="email" type="email" autocomplete="email" />
        <PasswordField name="currentPassword" />
      </SettingsForm>
      {account.otherEmails.map((email) => (
        <SettingsForm action="remove" hidden={{ email }} refused={refused}>
          <p>{email}</p>
        </SettingsForm>
      ))}
    </>
  )
}

function PasswordForm({ refused }: SettingsProps): JSX.Element {
  const words = useWords()
  return (
    <SettingsForm
      action="password"
      title={words.say('page.settings.password.title')}
      refused={refused}
    >
      <PasswordField name="currentPassword" />
      <PasswordField name="password" label={words.say('page.settings.password.new')} isNew />
    </SettingsForm>
  )
}

function describeOutcome({ done, leave }: SettingsProps, visit: Visit): string | undefined {
  const { words } = visit
  if (done !== 'leave') return done && words.say(`page.settings.${done}.done`)
  // The address may be opened again when the leave is over.
  if (!leave.until) return undefined
  return words.say('page.settings.leave.done', { until: localTime(leave.until, visit) })
}

export function SettingsPage(props: SettingsProps): JSX.Element {
  const visit = useVisit()
  const { words } = visit
  const done = describeOutcome(props, visit)
  const ownDataLinks = [
    { href: '/games.zip', text: words.say('page.zip') },
    { href: '/tokens', text: words.say('page.tokens.title') },
    { href: '/delete-account', text: words.say('page.delete.title') },
  ]
  return (
    <Layout title={words.say('page.settings.title')} done={done}>
      <div class="forms">
        <NameForm {...props} />
        <PreferencesForm {...props} />
        <LeaveForms {...props} />
        <AddressForms {...props} />
        <SenderForms {...props} />
        <PasswordForm {...props} />
        <PostForm action="/sign-out">
          <h2>{words.say('page.settings.sign-out')}</h2>
          <Button class="plain">{words.say('page.sign-out')}</Button>
        </PostForm>
      </div>
      <div class="forms">
        <h2>{words.say('page.own-data')}</h2>
      </div>
      <LinkList links={ownDataLinks} />
    </Layout>
  )
}

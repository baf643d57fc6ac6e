/** The account's settings: several small forms on one page. */

import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import { type Account, languageOf } from '../../accounts/account.js'
import {
  addSenderAddress,
  changeAddress,
  removeSenderAddress,
  resendConfirmation,
  unconfirmedAddress,
} from '../../accounts/address.js'
import { emailField, givenPassword, passwordField } from '../../accounts/fields.js'
import { changePassword } from '../../accounts/passwords.js'
import { noticesField, preferencesSchema, setPreferences } from '../../accounts/preferences.js'
import type { Services } from '../../club/services.js'
import { leaveOf, takeLeave } from '../../play/time/leave.js'
import type { Entered } from '../../protocol/games/move-form.js'
import { LANGUAGES } from '../../support/language.js'
import { wordsIn } from '../../support/words.js'
import { GUESSABLE } from '../limits.js'
import type { Routes } from '../routes.js'
import { accountOf } from '../sign-in.js'
import {
  enteredIn,
  type Field,
  type Form,
  passwordInput,
  read,
  refilled,
  submit,
  ticked,
} from './forms.js'
import { momentFor, type Say, sayOn, sendPage } from './page.js'
import { openSession, signedIn } from './session.js'
import { zoneInput } from './zones.js'

const whole = z.coerce.number().int().min(0)
const addressChange = { email: emailField, currentPassword: givenPassword }

function preferenceFields(account: Account, say: Say): Field[] {
  const hours = Array.from({ length: 24 }, (_, hour) => ({
    value: String(hour),
    label: `${hour}:00`,
  }))
  return [
    {
      name: 'language',
      type: 'select',
      value: account.language,
      options: LANGUAGES.map((value) => ({ value, label: wordsIn(value).say('page.language') })),
    },
    zoneInput(account.timeZone, languageOf(account)),
    {
      name: 'notices',
      type: 'select',
      value: account.notices,
      options: noticesField.options.map((value) => ({
        value,
        label: say(`settings.notices.${value}`),
      })),
    },
    { name: 'digestHour', type: 'select', value: String(account.digestHour), options: hours },
    { name: 'holdMoves', type: 'checkbox', value: account.holdMoves ? 'on' : '' },
  ]
}

async function formsOf(
  services: Services,
  { request }: FastifyReply,
): Promise<[id: string, form: Form][]> {
  const account = accountOf(request)
  const say = sayOn(request)
  const when = momentFor(request)
  const { until, daysLeft } = await leaveOf(services, account)
  const form = (
    id: string,
    fields: Field[],
    texts: string[] = [],
    hasHeading = true,
  ): [string, Form] => [
    id,
    {
      fields,
      texts,
      heading: hasHeading ? say(`settings.${id}.title`) : undefined,
      button: say(`settings.${id}.button`),
    },
  ]
  const addressFields: Field[] = [
    { name: 'email', type: 'email', autocomplete: 'email' },
    passwordInput('currentPassword', false, request),
  ]
  const pending = unconfirmedAddress(account)
  const refusal = account.mailRefusedAt
    ? [
        say('settings.refused', {
          when: when(account.mailRefusedAt),
          reason: account.mailRefusal ?? '',
        }),
      ]
    : []
  return [
    form('preferences', preferenceFields(account, say)),
    form('leave', [{ name: 'days', type: 'number' }], [say('settings.leave.about', { daysLeft })]),
    ...(until
      ? [form('return', [], [say('settings.return.about', { until: when(until) })], false)]
      : []),
    form('email', addressFields, [
      say('settings.email.about', { email: account.email }),
      ...refusal,
    ]),
    ...(pending ? [form('confirmation', [], [say('unconfirmed', { email: pending })], false)] : []),
    form('sender', addressFields, [say('settings.sender.about')]),
    ...account.otherEmails.map((value) =>
      form('remove', [{ name: 'email', type: 'hidden', value }], [value], false),
    ),
    form('password', [
      passwordInput('currentPassword', false, request),
      { ...passwordInput('password', true, request), label: say('settings.password.new') },
    ]),
  ]
}

export const settingsPages: Routes = async (app, { services }) => {
  const sendSettings = async (
    reply: FastifyReply,
    at?: string,
    error?: string,
    entered: Entered = {},
  ): Promise<FastifyReply> => {
    const say = sayOn(reply.request)
    const forms = (await formsOf(services, reply)).map(([id, form]) => ({
      ...form,
      action: `/settings/${id}`,
      ...(id === at && error && { error, fields: refilled(form.fields, entered) }),
    }))
    const done = !error && at && Object.hasOwn(actions, at) ? say(`settings.${at}.done`) : undefined
    return sendPage(reply, 'forms', {
      title: say('settings.title'),
      done,
      forms: [
        ...forms,
        {
          action: '/sign-out',
          fields: [],
          heading: say('settings.sign-out'),
          button: say('sign-out'),
        },
      ],
      linksHeading: say('own-data'),
      links: [
        { href: '/games.zip', text: say('zip') },
        { href: '/tokens', text: say('tokens.title') },
        { href: '/delete-account', text: say('delete.title') },
      ],
    })
  }

  const actions: Record<
    string,
    (account: Account, entered: Entered, reply: FastifyReply) => Promise<unknown>
  > = {
    preferences: (account, entered) =>
      setPreferences(
        services,
        account,
        read({ ...preferencesSchema.shape, digestHour: whole.max(23), holdMoves: ticked }, entered),
      ),
    leave: ({ id }, entered) => takeLeave(services, id, read({ days: whole }, entered).days),
    return: ({ id }) => takeLeave(services, id, 0),
    email(account, entered) {
      const { email, currentPassword } = read(addressChange, entered)
      return changeAddress(services, account, currentPassword, email)
    },
    confirmation: (account) => resendConfirmation(services, account),
    sender(account, entered) {
      const { email, currentPassword } = read(addressChange, entered)
      return addSenderAddress(services, account, currentPassword, email)
    },
    remove: (account, entered) =>
      removeSenderAddress(services, account, read({ email: emailField }, entered).email),
    async password(account, entered, reply) {
      const { password, currentPassword } = read(
        { password: passwordField, currentPassword: givenPassword },
        entered,
      )
      openSession(reply, await changePassword(services, account, currentPassword, password))
    },
  }

  app.get('/settings', { preHandler: signedIn }, (request, reply) =>
    sendSettings(reply, enteredIn(request.query).done),
  )
  for (const [id, act] of Object.entries(actions)) {
    app.post(`/settings/${id}`, { preHandler: signedIn, config: GUESSABLE }, (request, reply) =>
      submit(
        reply,
        async (entered) => {
          await act(accountOf(request), entered, reply)
          return `/settings?done=${id}`
        },
        (error, entered) => sendSettings(reply, id, error, entered),
      ),
    )
  }
}

/** What the forms of the settings page do. */

import type { FastifyReply } from 'fastify'
import { z } from 'zod'
import type { Account } from '../../../accounts/account.js'
import {
  addSenderAddress,
  changeAddress,
  removeSenderAddress,
  resendConfirmation,
} from '../../../accounts/address.js'
import {
  emailField,
  givenPassword,
  isSameAddress,
  nameField,
  passwordField,
} from '../../../accounts/fields.js'
import { rename } from '../../../accounts/guests.js'
import { changePassword } from '../../../accounts/passwords.js'
import {
  hasSamePreferences,
  preferencesSchema,
  setPreferences,
} from '../../../accounts/preferences.js'
import type { Services } from '../../../club/services.js'
import { leaveOf, takeLeave } from '../../../play/time/leave.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { GUESSABLE } from '../../limits.js'
import type { Routes } from '../../routes.js'
import { accountOf } from '../../sign-in.js'
import type { RefusedAction } from '../forms/entered.js'
import { checkboxField, enteredIn, parseFields } from '../forms/entered.js'
import { submitForm } from '../forms/submit.js'
import { sendPage } from '../site/send-page.js'
import { openSession } from '../site/session.js'
import type { SettingsAction, SettingsOutcome } from './settings-page.js'
import { SETTINGS_ACTIONS, SETTINGS_OUTCOMES, SettingsPage } from './settings-page.js'
import { requireSignIn } from './sign-in.js'

type SettingsHandler = (
  account: Account,
  entered: Entered,
  reply: FastifyReply,
) => Promise<SettingsOutcome>

const wholeNumber = z.coerce.number().int().min(0)
const preferencesShape = {
  ...preferencesSchema.shape,
  digestHour: wholeNumber.max(23),
  holdMoves: checkboxField,
}
const addressShape = { email: emailField, currentPassword: givenPassword }
const passwordShape = { password: passwordField, currentPassword: givenPassword }

async function endLeave(services: Services, account: Account): Promise<SettingsOutcome> {
  const { until } = await leaveOf(services, account)
  if (!until) return 'no-leave'
  await takeLeave(services, account.id, 0)
  return 'return'
}

const settingsHandlers = (services: Services): Record<SettingsAction, SettingsHandler> => ({
  async name(account, entered) {
    await rename(services, account, parseFields({ name: nameField }, entered).name)
    return 'name'
  },
  async preferences(account, entered) {
    const changed = await setPreferences(services, account, parseFields(preferencesShape, entered))
    return hasSamePreferences(account, changed) ? 'same-preferences' : 'preferences'
  },
  async leave(account, entered) {
    const { days } = parseFields({ days: wholeNumber }, entered)
    if (days === 0) return endLeave(services, account)
    await takeLeave(services, account.id, days)
    return 'leave'
  },
  return: (account) => endLeave(services, account),
  async email(account, entered) {
    const { email, currentPassword } = parseFields(addressShape, entered)
    await changeAddress(services, account, currentPassword, email)
    if (!isSameAddress(email, account.email)) return 'email'
    return account.pendingEmail ? 'email-kept' : 'same-email'
  },
  async confirmation(account) {
    await resendConfirmation(services, account)
    return 'confirmation'
  },
  async sender(account, entered) {
    const { email, currentPassword } = parseFields(addressShape, entered)
    await addSenderAddress(services, account, currentPassword, email)
    return 'sender'
  },
  async remove(account, entered) {
    const { email } = parseFields({ email: emailField }, entered)
    const { otherEmails } = await removeSenderAddress(services, account, email)
    return otherEmails.length < account.otherEmails.length ? 'remove' : 'no-such-sender'
  },
  async password(account, entered, reply) {
    const { password, currentPassword } = parseFields(passwordShape, entered)
    // A new password ends every session, so this browser is given a new one.
    openSession(reply, await changePassword(services, account, currentPassword, password))
    return 'password'
  },
})

export const settingsRoutes: Routes = async (app, { services }) => {
  async function sendSettings(
    reply: FastifyReply,
    outcome: { done?: SettingsOutcome; refused?: RefusedAction<SettingsAction> },
  ): Promise<FastifyReply> {
    const account = accountOf(reply.request)
    const leave = await leaveOf(services, account)
    return sendPage(reply, <SettingsPage account={account} leave={leave} {...outcome} />)
  }

  app.get('/settings', { preHandler: requireSignIn }, (request, reply) => {
    const query = enteredIn(request.query)
    return sendSettings(reply, { done: SETTINGS_OUTCOMES.find((each) => each === query.done) })
  })

  const handlers = settingsHandlers(services)
  const options = { preHandler: requireSignIn, config: GUESSABLE }
  for (const action of SETTINGS_ACTIONS) {
    app.post(`/settings/${action}`, options, (request, reply) =>
      submitForm(reply, {
        async act(entered) {
          const outcome = await handlers[action](accountOf(request), entered, reply)
          return `/settings?done=${outcome}`
        },
        showAgain: (refused) => sendSettings(reply, { refused: { ...refused, action } }),
      }),
    )
  }
}

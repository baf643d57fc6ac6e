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
import { emailField, givenPassword, passwordField } from '../../../accounts/fields.js'
import { changePassword } from '../../../accounts/passwords.js'
import { preferencesSchema, setPreferences } from '../../../accounts/preferences.js'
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
import type { SettingsAction } from './settings-page.js'
import { SETTINGS_ACTIONS, SettingsPage } from './settings-page.js'
import { requireSignIn } from './sign-in.js'

type SettingsHandler = (account: Account, entered: Entered, reply: FastifyReply) => Promise<unknown>

const wholeNumber = z.coerce.number().int().min(0)
const preferencesShape = {
  ...preferencesSchema.shape,
  digestHour: wholeNumber.max(23),
  holdMoves: checkboxField,
}
const addressShape = { email: emailField, currentPassword: givenPassword }
const passwordShape = { password: passwordField, currentPassword: givenPassword }

const settingsHandlers = (services: Services): Record<SettingsAction, SettingsHandler> => ({
  preferences(account, entered) {
    return setPreferences(services, account, parseFields(preferencesShape, entered))
  },
  leave(account, entered) {
    const { days } = parseFields({ days: wholeNumber }, entered)
    return takeLeave(services, account.id, days)
  },
  return: (account) => takeLeave(services, account.id, 0),
  email(account, entered) {
    const { email, currentPassword } = parseFields(addressShape, entered)
    return changeAddress(services, account, currentPassword, email)
  },
  confirmation: (account) => resendConfirmation(services, account),
  sender(account, entered) {
    const { email, currentPassword } = parseFields(addressShape, entered)
    return addSenderAddress(services, account, currentPassword, email)
  },
  remove(account, entered) {
    const { email } = parseFields({ email: emailField }, entered)
    return removeSenderAddress(services, account, email)
  },
  async password(account, entered, reply) {
    const { password, currentPassword } = parseFields(passwordShape, entered)
    // A new password ends every session, so this browser is given a new one.
    openSession(reply, await changePassword(services, account, currentPassword, password))
  },
})

export const settingsRoutes: Routes = async (app, { services }) => {
  async function sendSettings(
    reply: FastifyReply,
    outcome: { done?: SettingsAction; refused?: RefusedAction<SettingsAction> },
  ): Promise<FastifyReply> {
    const account = accountOf(reply.request)
    const leave = await leaveOf(services, account)
    return sendPage(reply, <SettingsPage account={account} leave={leave} {...outcome} />)
  }

  app.get('/settings', { preHandler: requireSignIn }, (request, reply) => {
    const query = enteredIn(request.query)
    return sendSettings(reply, { done: SETTINGS_ACTIONS.find((action) => action === query.done) })
  })

  const handlers = settingsHandlers(services)
  const options = { preHandler: requireSignIn, config: GUESSABLE }
  for (const action of SETTINGS_ACTIONS) {
    app.post(`/settings/${action}`, options, (request, reply) =>
      submitForm(reply, {
        async act(entered) {
          await handlers[action](accountOf(request), entered, reply)
          return `/settings?done=${action}`
        },
        showAgain: (refused) => sendSettings(reply, { refused: { ...refused, action } }),
      }),
    )
  }
}

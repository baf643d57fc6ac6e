/** The signed-in account. */
import { z } from 'zod'
import { changeAddress, resendConfirmation } from '../../accounts/address.js'
import { emailField, languageField, passwordField, timeZoneField } from '../../accounts/fields.js'
import { changePassword } from '../../accounts/passwords.js'
import { setPreferences } from '../../accounts/sign-up.js'
import { GUESSABLE } from '../limits.js'
import { acknowledgement, type Routes } from '../routes.js'
import { accountOf, SIGNED_IN, tokenFor } from '../sign-in.js'
import { accountJson, accountSchema, sessionSchema } from './account-json.js'

const common = { tags: ['My account'], security: SIGNED_IN }
const currentPassword = z.string().max(200)

export const meRoutes: Routes = async (app, { services }) => {
  app.get('/me', { schema: { ...common, summary: 'My account', response: { 200: accountSchema } } }, (request) =>
    accountJson(accountOf(request)),
  )

  app.patch(
    '/me',
    {
      schema: {
        ...common,
        summary: 'Change my settings',
        body: z.strictObject({ language: languageField, timeZone: timeZoneField }).partial(),
        response: { 200: accountSchema },
      },
    },
    async (request) => accountJson(await setPreferences(services, accountOf(request), request.body)),
  )

  app.post(
    '/me/password',
    {
      config: GUESSABLE,
      schema: {
        ...common,
        summary: 'Change my password; all older tokens end',
        body: z.strictObject({ currentPassword, password: passwordField }),
        response: { 200: sessionSchema },
      },
    },
    async (request) => {
      const { body } = request
      const account = await changePassword(services, accountOf(request), body.currentPassword, body.password)
      return { token: tokenFor(app, account) }
    },
  )

  app.post(
    '/me/email',
    {
      config: GUESSABLE,
      schema: {
        ...common,
        summary: 'Change my address; a letter asks to confirm the new one',
        body: z.strictObject({ currentPassword, email: emailField }),
        response: { 200: accountSchema },
      },
    },
    async (request) => {
      const { body } = request
      return accountJson(await changeAddress(services, accountOf(request), body.currentPassword, body.email))
    },
  )

  app.post(
    '/me/confirmation',
    {
      config: GUESSABLE,
      schema: { ...common, summary: 'Send the confirmation letter again', response: { 202: acknowledgement } },
    },
    async (request, reply) => {
      await resendConfirmation(services, accountOf(request))
      return reply.code(202).send({})
    },
  )
}

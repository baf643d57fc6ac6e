/** Signing up, signing in, and getting back in. */
import { z } from 'zod'
import { confirmAddress } from '../../accounts/address.js'
import {
  emailField,
  givenPassword,
  languageField,
  loginField,
  nameField,
  passwordField,
  plainLine,
  timeZoneField,
} from '../../accounts/fields.js'
import { signIn } from '../../accounts/passwords.js'
import { requestReset, resetPassword } from '../../accounts/reset.js'
import { aboutField, signUp } from '../../accounts/sign-up.js'
import { joinAndAccept } from '../../play/setup/join-and-accept.js'
import { languageFor } from '../language.js'
import { GUESSABLE } from '../limits.js'
import { acknowledgement, type Routes } from '../routes.js'
import { tokenFor } from '../sign-in.js'
import { accountJson, accountSchema, sessionSchema } from './account-json.js'

const tags = ['Accounts']
const login = loginField.describe('A name or an address.')
const token = z.string().trim().describe('From the link in the letter.')

export const accountRoutes: Routes = async (app, { services }) => {
  app.post(
    '/accounts',
    {
      config: GUESSABLE,
      schema: {
        tags,
        summary: 'Sign up; a letter asks to confirm the address',
        body: z.strictObject({
          name: nameField,
          email: emailField,
          password: passwordField,
          language: languageField
            .optional()
            .describe('By default that of Accept-Language, or else Russian.'),
          timeZone: timeZoneField.default('UTC'),
          about: aboutField.describe('For the keepers, where sign-up is by approval.'),
        }),
        response: { 201: accountSchema },
      },
    },
    async (request, reply) => {
      const language = request.body.language ?? languageFor(request, 'ru')
      const account = await signUp(services, { ...request.body, language })
      return reply.code(201).send(accountJson(account))
    },
  )

  app.post(
    '/accounts/confirm',
    {
      config: GUESSABLE,
      schema: {
        tags,
        summary: 'Confirm an address',
        body: z.strictObject({ token }),
        response: { 200: accountSchema },
      },
    },
    async ({ body }) => accountJson(await confirmAddress(services, body.token)),
  )

  app.post(
    '/accounts/join',
    {
      config: GUESSABLE,
      schema: {
        tags,
        summary: 'Choose a name and a password, after being invited by address',
        body: z.strictObject({
          token,
          name: nameField,
          password: passwordField,
          game: plainLine(40).optional().describe('An invitation to accept in the same step.'),
        }),
        response: { 200: sessionSchema },
      },
    },
    async ({ body }) => {
      const account = await joinAndAccept(services, body)
      return { token: tokenFor(app, account) }
    },
  )

  app.post(
    '/sessions',
    {
      config: GUESSABLE,
      schema: {
        tags,
        summary: 'Sign in',
        body: z.strictObject({ login, password: givenPassword }),
        response: { 200: sessionSchema },
      },
    },
    async ({ body }) => {
      const account = await signIn(services, body.login, body.password)
      return { token: tokenFor(app, account) }
    },
  )

  app.post(
    '/accounts/reset',
    {
      config: GUESSABLE,
      schema: {
        tags,
        summary: 'Ask for a letter with a link to a new password',
        description: 'The answer does not tell whether the account exists.',
        body: z.strictObject({ login }),
        response: { 202: acknowledgement },
      },
    },
    async ({ body }, reply) => {
      await requestReset(services, body.login)
      return reply.code(202).send({})
    },
  )

  app.post(
    '/accounts/reset/confirm',
    {
      config: GUESSABLE,
      schema: {
        tags,
        summary: 'Set a new password by the link in a letter; all older tokens end',
        body: z.strictObject({ token, password: passwordField }),
        response: { 200: sessionSchema },
      },
    },
    async ({ body }) => {
      const account = await resetPassword(services, body.token, body.password)
      return { token: tokenFor(app, account) }
    },
  )
}

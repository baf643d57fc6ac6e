/** The signed-in account. */
import { z } from 'zod'
import {
  addSenderAddress,
  changeAddress,
  removeSenderAddress,
  resendConfirmation,
} from '../../accounts/address.js'
import {
  givenPassword as currentPassword,
  emailField,
  passwordField,
} from '../../accounts/fields.js'
import { changePassword } from '../../accounts/passwords.js'
import { preferencesSchema, setPreferences } from '../../accounts/preferences.js'
import { type Leave, leaveOf, takeLeave } from '../../play/time/leave.js'
import { GUESSABLE } from '../limits.js'
import { acknowledgement, type Routes } from '../routes.js'
import { accountOf, SIGNED_IN, tokenFor } from '../sign-in.js'
import { accountJson, accountSchema, sessionSchema } from './account-json.js'
import { moment, stamp } from './moment.js'

const common = { tags: ['My account'], security: SIGNED_IN }
const leaveSchema = z.object({
  until: moment.nullable(),
  daysLeft: z.int().describe('In this calendar year.'),
})
const leaveJson = ({ until, daysLeft }: Leave): z.infer<typeof leaveSchema> => ({
  until: until && stamp(until),
  daysLeft,
})

export const meRoutes: Routes = async (app, { services }) => {
  app.get(
    '/me',
    { schema: { ...common, summary: 'My account', response: { 200: accountSchema } } },
    (request) => accountJson(accountOf(request)),
  )

  app.patch(
    '/me',
    {
      schema: {
        ...common,
        summary: 'Change my settings',
        body: preferencesSchema.partial(),
        response: { 200: accountSchema },
      },
    },
    async (request) =>
      accountJson(await setPreferences(services, accountOf(request), request.body)),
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
      const { currentPassword: current, password } = request.body
      const account = await changePassword(services, accountOf(request), current, password)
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
      const { currentPassword: password, email } = request.body
      return accountJson(await changeAddress(services, accountOf(request), password, email))
    },
  )

  app.post(
    '/me/addresses',
    {
      config: GUESSABLE,
      schema: {
        ...common,
        summary: 'Add an address that my replies may come from; a letter asks to confirm it',
        body: z.strictObject({ currentPassword, email: emailField }),
        response: { 202: acknowledgement },
      },
    },
    async (request, reply) => {
      const { currentPassword: password, email } = request.body
      await addSenderAddress(services, accountOf(request), password, email)
      return reply.code(202).send({})
    },
  )

  app.delete(
    '/me/addresses',
    {
      schema: {
        ...common,
        summary: 'Remove an address that my replies may come from',
        querystring: z.object({ email: emailField }),
        response: { 200: accountSchema },
      },
    },
    async (request) =>
      accountJson(await removeSenderAddress(services, accountOf(request), request.query.email)),
  )

  const onLeave = { ...common, response: { 200: leaveSchema } }
  const leaveFor = async (id: number, days: number): Promise<z.infer<typeof leaveSchema>> => {
    const account = await takeLeave(services, id, days)
    return leaveJson(await leaveOf(services, account))
  }

  app.get('/me/leave', { schema: { ...onLeave, summary: 'My leave' } }, async (request) =>
    leaveJson(await leaveOf(services, accountOf(request))),
  )

  app.post(
    '/me/leave',
    {
      schema: {
        ...onLeave,
        summary: 'Stop my clocks until so many days from now',
        body: z.strictObject({ days: z.int().min(0) }),
      },
    },
    (request) => leaveFor(accountOf(request).id, request.body.days),
  )

  app.delete(
    '/me/leave',
    { schema: { ...onLeave, summary: 'Come back from leave early' } },
    (request) => leaveFor(accountOf(request).id, 0),
  )

  app.post(
    '/me/confirmation',
    {
      config: GUESSABLE,
      schema: {
        ...common,
        summary: 'Send the confirmation letter again',
        response: { 202: acknowledgement },
      },
    },
    async (request, reply) => {
      await resendConfirmation(services, accountOf(request))
      return reply.code(202).send({})
    },
  )
}

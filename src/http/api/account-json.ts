import { z } from 'zod'
import { type Account, languageOf } from '../../accounts/account.js'
import { noticesField, preferencesSchema } from '../../accounts/preferences.js'
import { moment, stamp } from './moment.js'

export const accountSchema = z
  .object({
    name: z.string(),
    email: z.string(),
    confirmed: z.boolean().describe('Until the address is confirmed, letters about games wait.'),
    awaitsApproval: z.boolean().describe('It cannot sign in until a keeper has approved it.'),
    pendingEmail: z.string().nullable().describe('Replaces `email` once it is confirmed.'),
    otherEmails: z
      .array(z.string())
      .describe('Further confirmed addresses that replies may come from.'),
    mailRefused: z
      .object({ at: moment, reason: z.string() })
      .nullable()
      .describe('The last letter was refused for good, and was not tried again.'),
    ...preferencesSchema.shape,
  })
  .meta({ id: 'Account' })

export const accountJson = (account: Account): z.infer<typeof accountSchema> => ({
  name: account.name,
  email: account.email,
  confirmed: account.confirmedAt !== null,
  awaitsApproval: account.application !== null,
  pendingEmail: account.pendingEmail,
  language: languageOf(account),
  timeZone: account.timeZone,
  otherEmails: account.otherEmails,
  mailRefused: account.mailRefusedAt && {
    at: stamp(account.mailRefusedAt),
    reason: account.mailRefusal ?? '',
  },
  notices: noticesField.parse(account.notices),
  digestHour: account.digestHour,
  holdMoves: account.holdMoves,
})

export const sessionSchema = z.object({
  token: z.string().describe('Good for 30 days, or until the password changes.'),
})

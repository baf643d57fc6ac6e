import { z } from 'zod'
import { type Account, languageOf } from '../../accounts/account.js'
import { languageField } from '../../accounts/fields.js'

export const accountSchema = z
  .object({
    name: z.string(),
    email: z.string(),
    confirmed: z.boolean().describe('Until the address is confirmed, letters about games wait.'),
    pendingEmail: z.string().nullable().describe('Replaces `email` once it is confirmed.'),
    language: languageField,
    timeZone: z.string(),
  })
  .meta({ id: 'Account' })

export const accountJson = (account: Account): z.infer<typeof accountSchema> => ({
  name: account.name,
  email: account.email,
  confirmed: account.confirmedAt !== null,
  pendingEmail: account.pendingEmail,
  language: languageOf(account),
  timeZone: account.timeZone,
})

export const sessionSchema = z.object({
  token: z.string().describe('Good for 30 days, or until the password changes.'),
})

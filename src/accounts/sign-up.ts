import { type Context, isDuplicate } from '../db/database.js'
import { failure } from '../failure.js'
import type { Language } from '../rules/language.js'
import { type Account, accountNamed } from './account.js'
import { nameKeyOf } from './fields.js'
import { queueLinkLetter } from './links.js'
import { hashPassword } from './passwords.js'

export interface Preferences {
  readonly language: Language
  readonly timeZone: string
}

export interface Application extends Preferences {
  readonly name: string
  readonly email: string
  readonly password: string
}

export async function signUp({ db, now }: Context, { password, ...fields }: Application): Promise<Account> {
  const data = {
    ...fields,
    nameKey: nameKeyOf(fields.name),
    passwordHash: await hashPassword(password),
    createdAt: now(),
  }
  try {
    return await db.$transaction(async (tx) => {
      const account = await tx.account.create({ data })
      await queueLinkLetter(tx, now(), account.id, 'confirm-address', account.email)
      return account
    })
  } catch (error) {
    if (!isDuplicate(error)) throw error
    throw failure('conflict', (await accountNamed(db, fields.name)) ? 'name-taken' : 'email-taken', {
      name: fields.name,
    })
  }
}

export function setPreferences({ db }: Context, { id }: Account, preferences: Partial<Preferences>): Promise<Account> {
  return db.account.update({ where: { id }, data: preferences })
}

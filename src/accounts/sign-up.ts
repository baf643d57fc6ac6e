import { type Context, isDuplicate } from '../db/database.js'
import { transaction } from '../db/transaction.js'
import { failure } from '../support/failure.js'
import type { Language } from '../support/language.js'
import { type Account, accountByLogin, accountNamed, createAccount, isGuest } from './account.js'
import { isSignUpClosed } from './keepers.js'
import { queueLinkLetter } from './links.js'
import { hashPassword } from './passwords.js'

export interface Application {
  readonly name: string
  readonly email: string
  readonly password: string
  readonly language: Language
  readonly timeZone: string
}

export async function signUp(
  { db, now }: Context,
  { password, ...fields }: Application,
): Promise<Account> {
  if (await isSignUpClosed({ db, now })) throw failure('forbidden', 'sign-up-closed')
  const passwordHash = await hashPassword(password)
  try {
    return await transaction(db, async (tx) => {
      const account = await createAccount(tx, now(), { ...fields, passwordHash })
      await queueLinkLetter(tx, now(), account.id, 'confirm-address', account.email)
      return account
    })
  } catch (error) {
    if (!isDuplicate(error)) throw error
    const holder = await accountByLogin(db, fields.email)
    if (holder && isGuest(holder)) {
      // The guest's games must go to whoever reads that mailbox, and to nobody who merely types its address.
      await queueLinkLetter(db, now(), holder.id, 'join', holder.email)
      throw failure('conflict', 'email-invited')
    }
    throw failure(
      'conflict',
      (await accountNamed(db, fields.name)) ? 'name-taken' : 'email-taken',
      {
        name: fields.name,
      },
    )
  }
}

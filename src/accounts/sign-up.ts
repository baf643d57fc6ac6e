import { type Context, isDuplicate } from '../db/database.js'
import { transaction } from '../db/transaction.js'
import { type Failure, failure } from '../support/failure.js'
import type { Language } from '../support/language.js'
import {
  type Account,
  accountByLogin,
  accountNamed,
  createAccount,
  isGuest,
  requireOwnName,
} from './account.js'
import { isBarred } from './address.js'
import { clubSetting } from './club-settings.js'
import { plainLine } from './fields.js'
import { queueLinkLetter } from './links.js'
import { hashPassword } from './passwords.js'

export const aboutField = plainLine(300).optional()

export interface Application {
  readonly name: string
  readonly email: string
  readonly password: string
  readonly language: Language
  readonly timeZone: string
  /** For the keepers, where sign-up is by approval. */
  readonly about?: string | undefined
}

/** Says what is taken. If it is a guest's address, a letter goes there with a link to join. */
async function explainDuplicate(
  { db, now }: Context,
  { name, email }: Pick<Application, 'name' | 'email'>,
): Promise<Failure> {
  const holder = await accountByLogin(db, email)
  if (holder && isGuest(holder)) {
    // The guest's games must go to whoever reads that mailbox, not to whoever types its address.
    await queueLinkLetter(db, now(), holder.id, 'join', holder.email)
    return failure('conflict', 'email-invited')
  }
  if (await accountNamed(db, name)) return failure('conflict', 'name-taken', { name })
  return failure('conflict', 'email-taken')
}

/** An applicant is blocked until approved, and gets no letter meanwhile: spam costs no mail. */
export async function signUp(
  { db, now }: Context,
  { password, about = '', ...fields }: Application,
): Promise<Account> {
  const mode = await clubSetting(db, 'signUp')
  if (mode === 'closed') throw failure('forbidden', 'sign-up-closed')
  if (await isBarred(db, fields.email)) throw failure('forbidden', 'address-barred')
  requireOwnName(fields.name)
  const passwordHash = await hashPassword(password)
  // The unique key does not see an address that is stored in its other spelling.
  if (await accountByLogin(db, fields.email)) throw await explainDuplicate({ db, now }, fields)
  try {
    return await transaction(db, async (tx) => {
      if (mode === 'approval') {
        return createAccount(tx, now(), {
          ...fields,
          passwordHash,
          application: about,
          blockedAt: now(),
        })
      }
      const account = await createAccount(tx, now(), { ...fields, passwordHash })
      await queueLinkLetter(tx, now(), account.id, 'confirm-address', account.email)
      return account
    })
  } catch (error) {
    if (!isDuplicate(error)) throw error
    throw await explainDuplicate({ db, now }, fields)
  }
}

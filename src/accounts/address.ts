/** Confirming and changing an account's address. */
import { type Context, isDuplicate } from '../db/database.js'
import { hasten } from '../db/outbox.js'
import { failure } from '../failure.js'
import { type Account, accountByLogin } from './account.js'
import { followLink, LINK_LETTERS_AN_HOUR, queueLinkLetter } from './links.js'
import { requirePassword } from './passwords.js'

const tooManyLetters = (): Error => failure('too-many', 'too-many-letters', { count: LINK_LETTERS_AN_HOUR })

function asTaken(error: unknown): never {
  throw isDuplicate(error) ? failure('conflict', 'email-taken') : error
}

/** The address that waits for its confirmation, if one does. */
export const unconfirmedAddress = (account: Account): string | null =>
  account.pendingEmail ?? (account.confirmedAt ? null : account.email)

export function confirmAddress({ db, now }: Context, token: string): Promise<Account> {
  return db
    .$transaction(async (tx) => {
      const { account, email } = await followLink(tx, now(), 'confirm-address', token)
      if (email !== unconfirmedAddress(account)) return account
      // Invitations and notices have been waiting for this.
      await hasten(tx, now(), account.id)
      return tx.account.update({ where: { id: account.id }, data: { email, pendingEmail: null, confirmedAt: now() } })
    })
    .catch(asTaken)
}

export async function resendConfirmation({ db, now }: Context, account: Account): Promise<void> {
  const email = unconfirmedAddress(account)
  if (!email) throw failure('conflict', 'already-confirmed')
  if (!(await queueLinkLetter(db, now(), account.id, 'confirm-address', email))) throw tooManyLetters()
}

/** A confirmed address stays in use until the new one is confirmed; a mistyped first one is simply replaced. */
export async function changeAddress(
  { db, now }: Context,
  account: Account,
  password: string,
  email: string,
): Promise<Account> {
  await requirePassword(account, password)
  const where = { id: account.id }
  if (email === account.email) return db.account.update({ where, data: { pendingEmail: null } })
  if (await accountByLogin(db, email)) throw failure('conflict', 'email-taken')
  return db
    .$transaction(async (tx) => {
      if (!(await queueLinkLetter(tx, now(), account.id, 'confirm-address', email))) throw tooManyLetters()
      return tx.account.update({ where, data: account.confirmedAt ? { pendingEmail: email } : { email } })
    })
    .catch(asTaken)
}

/** A new password by a letter, for one who has forgotten theirs or has never had one. */
import type { Context } from '../db/database.js'
import { lockAccount } from '../db/locks.js'
import { type Tx, transaction } from '../db/transaction.js'
import { type Account, accountByLogin, isGuest } from './account.js'
import { confirmOwnAddress } from './address.js'
import { followLink, queueLinkLetter } from './links.js'
import { hashPassword, setPassword } from './passwords.js'

/** Does not tell the caller whether the account exists. */
export async function requestReset({ db, now }: Context, login: string): Promise<void> {
  const account = await accountByLogin(db, login)
  if (!account) return
  const purpose = isGuest(account) ? 'join' : 'reset-password'
  await queueLinkLetter(db, now(), account.id, purpose, account.email)
}

/** Anyone can sign up with another's address, and must keep no way in once its owner comes. */
async function dropOtherAddresses(tx: Tx, id: number): Promise<void> {
  await tx.job.deleteMany({ where: { accountId: id, kind: 'add-address' } })
  await tx.account.update({ where: { id }, data: { otherEmails: [] } })
}

/** The link shows that the mailbox is its holder's, and so it also confirms the address. */
export async function resetPassword(
  { db, now }: Context,
  token: string,
  password: string,
): Promise<Account> {
  const { accountId } = await followLink(db, now(), ['reset-password'], token)
  const passwordHash = await hashPassword(password)
  return transaction(db, async (tx) => {
    // The link may have been used, or the address changed, while the password was being hashed.
    await lockAccount(tx, accountId)
    const { account } = await followLink(tx, now(), ['reset-password'], token)
    if (!account.confirmedAt) {
      await dropOtherAddresses(tx, accountId)
      await confirmOwnAddress({ db: tx, now }, account)
    }
    return setPassword(tx, accountId, passwordHash)
  })
}

import { randomInt } from 'node:crypto'
import { hash, verify } from '@node-rs/argon2'
import type { Context } from '../db/database.js'
import { type Tx, transaction } from '../db/transaction.js'
import { failure } from '../support/failure.js'
import { type Account, accountByLogin, isGuest } from './account.js'
import { followLink, type LinkPurpose, queueLinkLetter } from './links.js'

// The same password can be typed as different code points on different devices.
export const hashPassword = (password: string): Promise<string> => hash(password.normalize('NFKC'))

const matches = async ({ passwordHash }: Account, password: string): Promise<boolean> =>
  passwordHash !== null && verify(passwordHash, password.normalize('NFKC'))

export async function requirePassword(account: Account, password: string): Promise<void> {
  if (!(await matches(account, password))) throw failure('forbidden', 'wrong-password')
}

export async function signIn({ db }: Context, login: string, password: string): Promise<Account> {
  const account = await accountByLogin(db, login)
  if (account && (await matches(account, password))) {
    if (account.blockedAt) throw failure('forbidden', 'blocked')
    return account
  }
  // An unknown login takes as long as a wrong password.
  if (!account?.passwordHash) await hashPassword(password)
  throw failure('unauthorised', 'bad-credentials')
}

/** Ends all older tokens, reset links and any change of address that an intruder may have begun. */
export async function setPassword(tx: Tx, id: number, passwordHash: string): Promise<Account> {
  await tx.accountLink.deleteMany({ where: { accountId: id, purpose: { not: 'confirm-address' } } })
  await tx.apiToken.deleteMany({ where: { accountId: id } })
  // A count would go back with a restore, and come again to the number in some ended token.
  const tokenGeneration = randomInt(1, 2 ** 30)
  return tx.account.update({
    where: { id },
    data: { passwordHash, tokenGeneration, pendingEmail: null },
  })
}

export async function changePassword(
  { db }: Context,
  account: Account,
  current: string,
  password: string,
): Promise<Account> {
  await requirePassword(account, current)
  const passwordHash = await hashPassword(password)
  return transaction(db, (tx) => setPassword(tx, account.id, passwordHash))
}

/** A guest has no password to reset, and an unconfirmed address must be confirmed first. */
function wayBackIn(account: Account): LinkPurpose {
  if (isGuest(account)) return 'join'
  return account.confirmedAt ? 'reset-password' : 'confirm-address'
}

/** Does not tell the caller whether the account exists. */
export async function requestReset({ db, now }: Context, login: string): Promise<void> {
  const account = await accountByLogin(db, login)
  if (account) await queueLinkLetter(db, now(), account.id, wayBackIn(account), account.email)
}

export async function resetPassword(
  { db, now }: Context,
  token: string,
  password: string,
): Promise<Account> {
  const { accountId, tokenHash } = await followLink(db, now(), ['reset-password'], token)
  const passwordHash = await hashPassword(password)
  return transaction(db, async (tx) => {
    const { count } = await tx.accountLink.deleteMany({ where: { tokenHash } })
    if (count === 0) throw failure('invalid', 'bad-link')
    return setPassword(tx, accountId, passwordHash)
  })
}

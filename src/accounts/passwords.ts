import { randomInt } from 'node:crypto'
import { hash, verify } from '@node-rs/argon2'
import type { Context } from '../db/database.js'
import { type Tx, transaction } from '../db/transaction.js'
import { failure } from '../support/failure.js'
import { type Account, accountByLogin } from './account.js'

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
    if (account.application !== null) throw failure('forbidden', 'awaiting-approval')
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

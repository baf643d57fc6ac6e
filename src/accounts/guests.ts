/** Friends who were invited by address. */

import { type Context, isDuplicate } from '../db/database.js'
import { type Tx, transaction } from '../db/transaction.js'
import { failure } from '../support/failure.js'
import {
  type Account,
  createAccount,
  isGuest,
  languageOf,
  numberedName,
  requireOwnName,
} from './account.js'
import { confirmOwnAddress, isBarred } from './address.js'
import { hasHumanMark } from './bot-names.js'
import { clubSettings } from './club-settings.js'
import { nameKeyOf } from './fields.js'
import { followLink } from './links.js'
import { hashPassword, setPassword } from './passwords.js'

/** A guest is named by a number: names are public, and no part of an address should be. */
export async function createGuest(
  tx: Tx,
  now: Date,
  email: string,
  host: Account,
): Promise<Account> {
  const { signUp, invitesByAddress } = await clubSettings(tx)
  if (signUp !== 'open' && !invitesByAddress) throw failure('forbidden', 'invitations-closed')
  if (await isBarred(tx, email)) throw failure('forbidden', 'address-barred')
  const name = await numberedName(tx, 'guest', languageOf(host))
  return createAccount(tx, now, {
    name,
    email,
    language: host.language,
    timeZone: host.timeZone,
    isNamed: false,
  })
}

/** For one who has shown, by a reply or a link, that the mailbox is theirs. */
export async function confirmGuest(context: Context, account: Account): Promise<void> {
  if (isGuest(account)) await confirmOwnAddress(context, account)
}

/** A guest may, and so may one whose name had to be set apart from a bot's. */
export const mayRename = (account: Account): boolean =>
  isGuest(account) || hasHumanMark(account.name)

export async function rename(context: Context, account: Account, name: string): Promise<Account> {
  if (!mayRename(account)) throw failure('conflict', 'already-named')
  return setName(context, account, name)
}

export async function setName({ db }: Context, account: Account, name: string): Promise<Account> {
  requireOwnName(name)
  const data = { name, nameKey: nameKeyOf(name), isNamed: true }
  try {
    // The savepoint keeps a name that is taken from spoiling the caller's transaction.
    return await transaction(db, (tx) => tx.account.update({ where: { id: account.id }, data }))
  } catch (error) {
    throw isDuplicate(error) ? failure('conflict', 'name-taken', { name }) : error
  }
}

/** Makes a guest a full member, by the link in a letter. */
export async function join(
  context: Context,
  token: string,
  name: string,
  password: string,
): Promise<Account> {
  const passwordHash = await hashPassword(password)
  return transaction(context.db, async (db) => {
    const { account } = await followLink(db, context.now(), ['join'], token)
    if (!isGuest(account)) throw failure('invalid', 'bad-link')
    await rename({ ...context, db }, account, name)
    await confirmGuest({ ...context, db }, account)
    return setPassword(db, account.id, passwordHash)
  })
}

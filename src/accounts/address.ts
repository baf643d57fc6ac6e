/** Confirming and changing an account's addresses. */

import { type Context, isDuplicate } from '../db/database.js'
import { makeJobsDue } from '../db/queue.js'
import { type Db, transaction } from '../db/transaction.js'
import { failure, failureSaying } from '../support/failure.js'
import { type Account, accountByLogin, isGuest } from './account.js'
import { isSameAddress, spellingsOf } from './fields.js'
import { followLink, hashOfToken, LINK_LETTERS_AN_HOUR, queueLinkLetter } from './links.js'
import { requirePassword } from './passwords.js'
import { resendNotices } from './resend-notices.js'

const MOST_OTHER_ADDRESSES = 5
const NO_REFUSAL = { mailRefusal: null, mailRefusedAt: null }

async function requestConfirmation(
  db: Db,
  now: Date,
  { id }: Account,
  purpose: 'confirm-address' | 'add-address',
  email: string,
): Promise<void> {
  const isQueued = await queueLinkLetter(db, now, id, purpose, email)
  if (!isQueued) throw failure('too-many', 'too-many-letters', { count: LINK_LETTERS_AN_HOUR })
}

function rethrowAsTaken(error: unknown): never {
  throw isDuplicate(error) ? failure('conflict', 'email-taken') : error
}

/** The address that waits for its confirmation, if one does. */
export const unconfirmedAddress = (account: Account): string | null =>
  account.pendingEmail ?? (account.confirmedAt ? null : account.email)

export const isConfirmedAddress = (account: Account, address: string): boolean =>
  (account.confirmedAt !== null && address === account.email) ||
  account.otherEmails.includes(address)

/** What the record of sent letters keeps, since it outlives an account. */
export const hashOfAddress = (address: string): string => hashOfToken(address)

/** Whether it was the address of a spammer who has been removed. */
export const isBarred = async (db: Db, email: string): Promise<boolean> =>
  (await db.account.count({ where: { barredHash: hashOfAddress(email) } })) > 0

/** Letters that were welcome no longer count against the limit for unconfirmed addresses. */
async function noteConfirmed(db: Db, address: string): Promise<void> {
  await db.sentLetter.updateMany({
    where: { addressHash: hashOfAddress(address), isUnconfirmed: true },
    data: { isUnconfirmed: false },
  })
}

/** For one who has shown, by a reply or a link, that the account's mailbox is theirs. */
export async function confirmOwnAddress({ db, now }: Context, account: Account): Promise<void> {
  if (account.confirmedAt) return
  await db.account.update({ where: { id: account.id }, data: { confirmedAt: now() } })
  await noteConfirmed(db, account.email)
  await makeJobsDue(db, now(), account.id)
}

function requireRoomFor(otherEmails: readonly string[]): void {
  if (otherEmails.length <= MOST_OTHER_ADDRESSES) return
  throw failure('conflict', 'too-many-addresses', { count: MOST_OTHER_ADDRESSES })
}

/**
 * Gives the account as the link's holder may see it. A further address may have been mistyped, so
 * its owner is shown none of the account's other addresses.
 */
export function confirmAddress({ db, now }: Context, token: string): Promise<Account> {
  return transaction(db, async (tx) => {
    const purposes = ['confirm-address', 'add-address'] as const
    const { account, email, purpose } = await followLink(tx, now(), purposes, token)
    await noteConfirmed(tx, email)
    if (purpose === 'add-address') {
      const otherEmails = [...new Set([...account.otherEmails, email])]
      requireRoomFor(otherEmails)
      await tx.account.update({ where: { id: account.id }, data: { otherEmails } })
      return { ...account, email, otherEmails: [], pendingEmail: null, ...NO_REFUSAL }
    }
    if (email !== unconfirmedAddress(account)) return account
    // Invitations and notices have been waiting for this.
    await makeJobsDue(tx, now(), account.id)
    if (email !== account.email) await resendNotices(tx, now(), account.id)
    return tx.account.update({
      where: { id: account.id },
      data: { email, pendingEmail: null, confirmedAt: now(), ...NO_REFUSAL },
    })
  }).catch(rethrowAsTaken)
}

export async function resendConfirmation({ db, now }: Context, account: Account): Promise<void> {
  const email = unconfirmedAddress(account)
  if (!email) throw failure('conflict', 'already-confirmed')
  await requestConfirmation(db, now(), account, 'confirm-address', email)
}

/**
 * A confirmed address stays in use until the new one is confirmed. An unconfirmed one is replaced
 * at once.
 */
export async function changeAddress(
  { db, now }: Context,
  account: Account,
  password: string,
  email: string,
): Promise<Account> {
  await requirePassword(account, password)
  const where = { id: account.id }
  if (isSameAddress(email, account.email)) {
    return db.account.update({ where, data: { pendingEmail: null } })
  }
  if (await isBarred(db, email)) throw failure('forbidden', 'address-barred')
  if (await accountByLogin(db, email)) throw failure('conflict', 'email-taken')
  return transaction(db, async (tx) => {
    await requestConfirmation(tx, now(), account, 'confirm-address', email)
    const data = account.confirmedAt ? { pendingEmail: email } : { email }
    return tx.account.update({ where, data })
  }).catch(rethrowAsTaken)
}

/** The addresses that a reply may come from. A guest's first reply is what confirms theirs. */
export const senderAddresses = (account: Account): string[] => [
  ...(account.confirmedAt || isGuest(account) ? [account.email] : []),
  ...account.otherEmails,
]

export async function addSenderAddress(
  { db, now }: Context,
  account: Account,
  password: string,
  email: string,
): Promise<void> {
  await requirePassword(account, password)
  if ([account.email, ...account.otherEmails].some((own) => isSameAddress(own, email))) {
    throw failureSaying('conflict', 'already-confirmed', 'error.address-known')
  }
  requireRoomFor([...account.otherEmails, email])
  await requestConfirmation(db, now(), account, 'add-address', email)
}

export async function removeSenderAddress(
  { db }: Context,
  { id, otherEmails }: Account,
  email: string,
): Promise<Account> {
  await db.accountLink.deleteMany({
    where: { accountId: id, purpose: 'add-address', email: { in: spellingsOf(email) } },
  })
  return db.account.update({
    where: { id },
    data: { otherEmails: otherEmails.filter((other) => !isSameAddress(other, email)) },
  })
}

/** `refusal` is what the mail server said, or `null` when a letter has gone through. */
export async function noteDelivery(
  { db, now }: Context,
  account: Account,
  refusal: string | null,
): Promise<void> {
  if (refusal === null && account.mailRefusal === null) return
  const data = refusal === null ? NO_REFUSAL : { mailRefusal: refusal, mailRefusedAt: now() }
  await db.account.update({ where: { id: account.id }, data })
}

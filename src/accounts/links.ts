/** The links in letters about an account. Only a hash of each token is stored. */

import { createHash, randomBytes } from 'node:crypto'
import type { Context } from '../db/database.js'
import type { AccountLink } from '../db/generated/client.js'
import { enqueue } from '../db/queue.js'
import type { Db } from '../db/transaction.js'
import { failure } from '../support/failure.js'
import { DAY, HOUR } from '../support/time.js'
import type { Account } from './account.js'

export const LINKS = {
  'confirm-address': { path: '/confirm', lifetime: 7 * DAY },
  'add-address': { path: '/confirm', lifetime: 7 * DAY },
  'reset-password': { path: '/reset', lifetime: 2 * HOUR },
  join: { path: '/join', lifetime: 14 * DAY },
}
export type LinkPurpose = keyof typeof LINKS

/** So that nobody can flood a mailbox through us. */
export const LINK_LETTERS_AN_HOUR = 5

export const hashOfToken = (token: string): string =>
  createHash('sha256').update(token).digest('hex')

/** False when the account has had its share of such letters. */
export async function queueLinkLetter(
  db: Db,
  now: Date,
  accountId: number,
  purpose: LinkPurpose,
  email: string,
): Promise<boolean> {
  const recent = await db.job.count({
    where: { accountId, kind: purpose, createdAt: { gt: new Date(now.getTime() - HOUR) } },
  })
  if (recent >= LINK_LETTERS_AN_HOUR) return false
  await enqueue(db, now, [{ kind: purpose, accountId, payload: { email } }])
  return true
}

/** Called as the letter leaves, so that a link held up by the mail is still good when it comes. */
export async function issueLink(
  { db, now }: Context,
  accountId: number,
  purpose: LinkPurpose,
  email: string,
): Promise<string> {
  const token = randomBytes(24).toString('hex')
  const expiresAt = new Date(now().getTime() + LINKS[purpose].lifetime)
  await db.accountLink.create({
    data: { tokenHash: hashOfToken(token), accountId, purpose, email, expiresAt },
  })
  return token
}

export async function followLink(
  db: Db,
  now: Date,
  purposes: readonly LinkPurpose[],
  token: string,
): Promise<AccountLink & { account: Account }> {
  const link = await db.accountLink.findUnique({
    where: { tokenHash: hashOfToken(token) },
    include: { account: true },
  })
  const isOurs =
    link &&
    (link.purpose === 'add-address' ||
      [link.account.email, link.account.pendingEmail].includes(link.email))
  if (
    !isOurs ||
    !purposes.some((purpose) => purpose === link.purpose) ||
    link.expiresAt <= now ||
    link.account.blockedAt
  )
    throw failure('invalid', 'bad-link')
  return link
}

export async function forgetExpiredLinks({ db, now }: Context): Promise<void> {
  await db.accountLink.deleteMany({ where: { expiresAt: { lt: now() } } })
}

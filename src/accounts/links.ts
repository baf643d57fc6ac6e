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
export const LINK_PURPOSES = Object.keys(LINKS)

/** So that nobody can flood a mailbox through us. */
export const LINK_LETTERS_AN_HOUR = 5

export const hashOfToken = (token: string): string =>
  createHash('sha256').update(token).digest('hex')

/** False when the account has reached its hourly limit of such letters. */
export async function queueLinkLetter(
  db: Db,
  now: Date,
  accountId: number,
  purpose: LinkPurpose,
  email: string,
): Promise<boolean> {
  // Until an address is confirmed, its letters of all kinds share one limit.
  const counted = [
    { kind: purpose },
    { kind: { in: LINK_PURPOSES }, account: { confirmedAt: null } },
  ]
  const recent = await db.job.count({
    where: { accountId, OR: counted, createdAt: { gt: new Date(now.getTime() - HOUR) } },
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

type FollowedLink = AccountLink & { account: Account }

/** A link that went to an address which the account has since given up is void. */
function isStillGood({ account, purpose, email, expiresAt }: FollowedLink, now: Date): boolean {
  if (expiresAt <= now || account.blockedAt) return false
  if (purpose === 'add-address' || email === account.email) return true
  return purpose === 'confirm-address' && email === account.pendingEmail
}

export async function followLink(
  db: Db,
  now: Date,
  purposes: readonly LinkPurpose[],
  token: string,
): Promise<FollowedLink> {
  const link = await db.accountLink.findUnique({
    where: { tokenHash: hashOfToken(token) },
    include: { account: true },
  })
  const isForThisUse = purposes.some((purpose) => purpose === link?.purpose)
  if (!link || !isForThisUse || !isStillGood(link, now)) throw failure('invalid', 'bad-link')
  return link
}

export async function forgetExpiredLinks({ db, now }: Context): Promise<void> {
  await db.accountLink.deleteMany({ where: { expiresAt: { lt: now() } } })
}

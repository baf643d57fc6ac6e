/**
 * What follows when a letter does not go: whose fault it is decides whether clocks stop and
 * whether it is tried again.
 */

import { z } from 'zod'
import type { Account } from '../../accounts/account.js'
import { noteDelivery } from '../../accounts/address.js'
import type { Handler, Job, JobFields, JobKind } from '../../db/jobs.js'
import { PermanentFailure } from '../../db/outbox.js'
import { accountById } from '../../db/raw-queries.js'
import { endPause, pauseForLetter, prolongPause } from '../../play/time/outages.js'
import { refreshClocks } from '../../play/time/timekeeper.js'
import { SECOND } from '../../support/time.js'
import { type MailContext, type Recipient, recipientOf } from '../context.js'

const smtpReply = z.object({
  command: z.enum(['RCPT TO', 'DATA']),
  responseCode: z.number(),
  response: z.string(),
})

/** A server names the recipient's step even when its quarrel is with us, or with its own disk. */
const ABOUT_US =
  /relay(?:ing)? (?:access )?(?:denied|not)|authenticat|sender|sending (?:limit|quota)|rate ?limit|\b4\.3\.\d/i

/** A longer wait, behind other letters or for a process that was killed, is our fault too. */
const PROMPTLY = 10 * SECOND

type Fault =
  { readonly whose: 'ours' } | { readonly whose: 'theirs'; readonly refusal: string | null }

export function faultOf(error: unknown): Fault {
  const reply = smtpReply.safeParse(error).data
  if (!reply) return { whose: 'ours' }
  const { command, responseCode, response } = reply
  const isForGood = responseCode >= 500
  // Without addresses, whose words a player chooses.
  const isOurs =
    ABOUT_US.test(response.replace(/\S+@\S+/g, '')) || [421, 530].includes(responseCode)
  if (isOurs || (command === 'DATA' && !isForGood)) return { whose: 'ours' }
  return {
    whose: 'theirs',
    refusal: isForGood ? response.replace(/[\p{C}\s]+/gu, ' ').slice(0, 300) : null,
  }
}

export type SendLetter<Kind extends JobKind> = (
  job: Job<Kind>,
  recipient: Recipient,
) => Promise<'sent' | 'needless' | 'later'>

/**
 * Letters about play and about the account go to the account's own address. While we fail to send
 * one about play, its reader's clocks stand still.
 */
type LetterSort = 'about-play' | 'about-account' | 'to-other-address'

/** A letter cannot go before its reader's address is confirmed. */
const dueSince = (job: JobFields, { confirmedAt }: Account): Date =>
  confirmedAt && confirmedAt > job.createdAt ? confirmedAt : job.createdAt

/** This comes before the letter is written, so that it gives the deadline as it now stands. */
async function giveBackWaitingTime(
  context: MailContext,
  job: JobFields,
  account: Account,
  sort: LetterSort,
): Promise<void> {
  const due = dueSince(job, account)
  const waited = context.now().getTime() - due.getTime()
  const isHeldUp = account.confirmedAt && !job.lastError && waited > PROMPTLY
  if (isHeldUp && sort === 'about-play') await pauseForLetter(context, job, due)
  if (!isHeldUp && job.attempts <= 1) return
  if (await prolongPause(context, job)) await refreshClocks(context, account.id)
}

/** Gives the error for the outbox, which decides whether the letter is tried again. */
async function recordFailure(
  context: MailContext,
  job: JobFields,
  account: Account,
  sort: LetterSort,
  error: unknown,
): Promise<unknown> {
  const fault = faultOf(error)
  if (fault.whose === 'theirs') {
    await endPause(context, job)
    if (fault.refusal === null) return error
    if (sort !== 'to-other-address') await noteDelivery(context, account, fault.refusal)
    return new PermanentFailure(fault.refusal)
  }
  if (sort === 'about-play') {
    await pauseForLetter(context, job, job.lastError ? context.now() : dueSince(job, account))
    await refreshClocks(context, account.id)
  }
  return error
}

export function letterHandler<Kind extends JobKind>(
  context: MailContext,
  sort: LetterSort,
  send: SendLetter<Kind>,
): Handler<Kind> {
  return async (job) => {
    const account = job.accountId === null ? null : await accountById(context.db, job.accountId)
    if (!account || account.botLevel || account.blockedAt) return 'done'
    await giveBackWaitingTime(context, job, account, sort)
    try {
      const result = await send(job, recipientOf(context, account))
      const hasReachedAccount = result === 'sent' && sort !== 'to-other-address'
      if (hasReachedAccount) await noteDelivery(context, account, null)
      return result === 'later' ? 'later' : 'done'
    } catch (error) {
      throw await recordFailure(context, job, account, sort, error)
    }
  }
}

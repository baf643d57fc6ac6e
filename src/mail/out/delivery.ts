/**
 * What follows when a letter does not go: whose fault it is decides whether clocks stop and
 * whether it is tried again.
 */

import type { Account } from '../../accounts/account.js'
import { noteDelivery } from '../../accounts/address.js'
import type { Handler, Job, JobFields, JobKind } from '../../db/jobs.js'
import { PermanentFailure } from '../../db/outbox.js'
import { accountById } from '../../db/raw-queries.js'
import {
  endPause,
  pauseForAddress,
  pauseForBacklog,
  pauseForLetter,
  prolongPause,
} from '../../play/time/outages.js'
import { noteClocksMoved } from '../../play/time/timekeeper.js'
import { SECOND } from '../../support/time.js'
import { type MailContext, type Recipient, recipientOf } from '../context.js'
import { HeldLetter } from './held-letter.js'
import { joinWaitingNotice } from './repeated-notices.js'
import { faultOf } from './verdicts.js'

/** A longer wait, behind other letters or for a process that was killed, is our fault too. */
const PROMPTLY = 10 * SECOND

export type SendLetter<Kind extends JobKind> = (
  job: Job<Kind>,
  recipient: Recipient,
) => Promise<'sent' | 'needless' | 'later'>

/**
 * Letters about play and about the account go to the account's own address. While we fail to send
 * one about play, its reader's clocks stand still.
 */
export type LetterSort = 'about-play' | 'about-account' | 'to-other-address'

/** A letter is not late before its reader's address is confirmed, or while they are on its page. */
function dueSince({ createdAt, waitUntil }: JobFields, { confirmedAt }: Account): Date {
  const moments = [createdAt, confirmedAt, waitUntil].flatMap((moment) => moment?.getTime() ?? [])
  return new Date(Math.max(...moments))
}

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
  const isPaused = isHeldUp && sort === 'about-play'
  if (isPaused) await pauseForBacklog(context, account.id, due)
  const wasTried = job.lastError || job.attempts > 1
  const isProlonged = wasTried && (await prolongPause(context, job))
  if (isPaused || isProlonged) await noteClocksMoved(context, account.id)
}

/** Gives the error for the outbox, which decides whether the letter is tried again. */
async function recordFailure(
  context: MailContext,
  job: JobFields,
  account: Account,
  sort: LetterSort,
  error: unknown,
): Promise<unknown> {
  const isOwnAddress = sort !== 'to-other-address'
  const { whose, reply, cause } = faultOf(error)
  if (whose === 'theirs') {
    await endPause(context, job)
    if (isOwnAddress) await noteDelivery(context, account, cause)
    return reply === 'permanent' ? new PermanentFailure(cause) : error
  }
  if (error instanceof HeldLetter && error.clockStop !== 'until-sent') {
    await endPause(context, job)
    if (error.clockStop === 'none') return error
    if (isOwnAddress) await noteDelivery(context, account, error.message)
    if (sort === 'about-play') {
      await pauseForAddress(context, account.id, dueSince(job, account), error.terms.until)
      await noteClocksMoved(context, account.id)
    }
    return error
  }
  if (sort === 'about-play') {
    await pauseForLetter(context, job, job.lastError ? context.now() : dueSince(job, account))
    await noteClocksMoved(context, account.id)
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
      const onlyWaits = error instanceof HeldLetter && !error.terms.wasTried
      if (onlyWaits && (await joinWaitingNotice(context, job))) return 'done'
      throw await recordFailure(context, job, account, sort, error)
    }
  }
}

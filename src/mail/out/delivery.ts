/** What follows when a letter does not go: whose fault it is decides whether clocks stop and whether it is tried again. */

import { z } from 'zod'
import { accountById } from '../../accounts/account.js'
import { noteDelivery } from '../../accounts/address.js'
import { type Handler, type Job, PermanentFailure } from '../../db/outbox.js'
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

export type Sending = (job: Job, recipient: Recipient) => Promise<'sent' | 'needless' | 'later'>

/** `own` letters go to the account's own address, and `about-play` ones stop its clocks while we fail to send them. */
export function delivering(
  context: MailContext,
  sort: 'about-play' | 'own' | 'other',
  send: Sending,
): Handler {
  return async (job) => {
    const account = job.accountId === null ? null : await accountById(context.db, job.accountId)
    if (!account || account.botLevel || account.blockedAt) return 'done'
    const due = new Date(Math.max(job.createdAt.getTime(), account.confirmedAt?.getTime() ?? 0))
    const isHeldUp =
      account.confirmedAt && !job.lastError && context.now().getTime() - due.getTime() > PROMPTLY
    // First, so that the letter gives the deadline as it now stands.
    if (isHeldUp && sort === 'about-play') await pauseForLetter(context, job, due)
    if ((isHeldUp || job.attempts > 1) && (await prolongPause(context, job)))
      await refreshClocks(context, account.id)
    try {
      const result = await send(job, recipientOf(context, account))
      if (result === 'sent' && sort !== 'other') await noteDelivery(context, account, null)
      return result === 'later' ? 'later' : 'done'
    } catch (error) {
      const fault = faultOf(error)
      if (fault.whose === 'theirs') {
        await endPause(context, job)
        if (fault.refusal === null) throw error
        if (sort !== 'other') await noteDelivery(context, account, fault.refusal)
        throw new PermanentFailure(fault.refusal)
      }
      if (sort === 'about-play') {
        await pauseForLetter(context, job, job.lastError ? context.now() : due)
        await refreshClocks(context, account.id)
      }
      throw error
    }
  }
}

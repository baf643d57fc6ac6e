/** A provider may block us by taking each letter and sending it back later. */
import type { Context } from '../../db/database.js'
import type { SentLetter } from '../../db/generated/client.js'
import { DAY } from '../../support/time.js'
import { backOffAfterBounces, MANY_ADDRESSES, readOutage } from './back-off.js'
import type { Fault } from './verdicts.js'

/**
 * How many addresses have bounced in a row with this letter. One letter between them that stayed
 * away shows that the provider works, so a player who forges bounces cannot hold up a club.
 */
async function addressesInRow({ db, now }: Context, { id }: SentLetter): Promise<number> {
  const lately = { isUnconfirmed: false, at: { gt: new Date(now().getTime() - DAY) } }
  const arrived = { ...lately, hasBounced: false }
  const before = await db.sentLetter.aggregate({
    where: { ...arrived, id: { lt: id } },
    _max: { id: true },
  })
  const after = await db.sentLetter.aggregate({
    where: { ...arrived, id: { gt: id } },
    _min: { id: true },
  })
  const between = { gt: before._max.id ?? undefined, lt: after._min.id ?? undefined }
  const addresses = await db.sentLetter.groupBy({
    by: 'addressHash',
    where: { ...lately, isBounceUnexplained: true, id: between },
  })
  return addresses.length
}

/** For a bounce with no verdict on the mailbox. Gives whether it is part of a block of all letters. */
export async function noteUnexplainedBounce(
  context: Context,
  sent: SentLetter,
  fault: Fault,
): Promise<boolean> {
  const data = { isBounceUnexplained: true }
  await context.db.sentLetter.update({ where: { id: sent.id }, data })
  const outage = await readOutage(context)
  // Letters that were on their way when the wait began say nothing new.
  if (outage?.needsTrial) return true
  if (outage?.isBlock && sent.at < outage.since) return true
  const hasTrialFailed = outage?.isBlock === true
  if (!hasTrialFailed && (await addressesInRow(context, sent)) < MANY_ADDRESSES) return false
  await backOffAfterBounces(context, fault)
  return true
}

/** Letters that have not gone, for the keeper. */

import { type Keeper, logKeeperAct } from '../../accounts/keepers.js'
import type { Context } from '../../db/database.js'
import type { JobFields } from '../../db/jobs.js'
import { skipBackOff } from './back-off.js'

const FAILED = { lastError: { not: null }, accountId: { not: null } }

export type FailedLetter = JobFields & {
  readonly account: { readonly name: string; readonly email: string } | null
}

/** Those still being tried and those given up, the newest first. */
export async function failedLetters(
  { db }: Context,
  take: number,
): Promise<{ count: number; letters: FailedLetter[] }> {
  const include = { account: { select: { name: true, email: true } } }
  return {
    count: await db.job.count({ where: FAILED }),
    letters: await db.job.findMany({ where: FAILED, include, orderBy: { id: 'desc' }, take }),
  }
}

/** Makes them due now; with no `ids`, all of them. Gives how many. */
export async function retryLetters(
  context: Context,
  by: Keeper,
  ids?: readonly bigint[],
): Promise<number> {
  const { db, now } = context
  await skipBackOff(context)
  const { count } = await db.job.updateMany({
    where: { ...FAILED, id: ids && { in: [...ids] } },
    data: { runAt: now() },
  })
  if (count > 0) await logKeeperAct(context, by, 'retry', { detail: String(count) })
  return count
}

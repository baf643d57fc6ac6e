/** Leave stops all of a player's clocks. */
import type { Account } from '../../accounts/account.js'
import type { Context, Tx } from '../../db/database.js'
import type { Pause } from '../../db/generated/client.js'
import { failure } from '../../support/failure.js'
import { DAY, HOUR } from '../../support/time.js'
import { refreshClocks } from './timekeeper.js'

const LEAVE_DAYS_A_YEAR = 30

export interface Leave {
  readonly until: Date | null
  readonly daysLeft: number
}

/** A day begun is a day spent. The hour's grace is so that a request sent twice does not cost another. */
const daysIn = ({ from, to }: Pick<Pause, 'from' | 'to'>): number =>
  Math.max(1, Math.ceil((to.getTime() - from.getTime() - HOUR) / DAY))

/** A leave counts in the calendar year, by UTC, in which it began. */
async function daysLeftIn(
  tx: Tx,
  accountId: number,
  moment: Date,
  except?: number,
): Promise<number> {
  const from = { gte: new Date(Date.UTC(moment.getUTCFullYear(), 0)) }
  const taken = await tx.pause.findMany({
    where: { accountId, why: 'leave', from, id: { not: except } },
  })
  return taken.reduce((left, leave) => left - daysIn(leave), LEAVE_DAYS_A_YEAR)
}

export async function leaveOf({ db, now }: Context, { id, leaveUntil }: Account): Promise<Leave> {
  return {
    until: leaveUntil && leaveUntil > now() ? leaveUntil : null,
    daysLeft: await daysLeftIn(db, id, now()),
  }
}

/** The leave will end so many days from now, whether or not one is running; 0 ends it at once. */
export function takeLeave(context: Context, accountId: number, days: number): Promise<Account> {
  const now = context.now()
  return context.db.$transaction(async (tx) => {
    const to = new Date(now.getTime() + Math.min(days, 2 * LEAVE_DAYS_A_YEAR) * DAY)
    // Locks the account, so that two requests cannot spend the same days.
    const account = await tx.account.update({ where: { id: accountId }, data: { leaveUntil: to } })
    const running = await tx.pause.findFirst({
      where: { accountId, why: 'leave', to: { gt: now } },
    })
    const from = running?.from ?? now
    const allowed = await daysLeftIn(tx, accountId, from, running?.id)
    if (days > 0 && daysIn({ from, to }) > allowed) {
      const left = Math.max(
        0,
        Math.floor((from.getTime() + allowed * DAY + HOUR - now.getTime()) / DAY),
      )
      throw failure('conflict', 'not-enough-leave', { left, total: LEAVE_DAYS_A_YEAR })
    }
    if (running) await tx.pause.update({ where: { id: running.id }, data: { to } })
    else if (days > 0) await tx.pause.create({ data: { accountId, why: 'leave', from, to } })
    await refreshClocks({ ...context, db: tx }, accountId)
    return account
  })
}

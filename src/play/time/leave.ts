/** Leave stops all of a player's clocks. */
import type { Account } from '../../accounts/account.js'
import type { Context } from '../../db/database.js'
import type { Pause } from '../../db/generated/client.js'
import { makeClocksDue } from '../../db/raw-queries.js'
import { type Db, transaction } from '../../db/transaction.js'
import { failure } from '../../support/failure.js'
import { DAY, HOUR, SECOND } from '../../support/time.js'
import { printGameId } from '../game-id.js'

const LEAVE_DAYS_A_YEAR = 30
/** Without it, a request that is sent twice would cost another day. */
const GRACE = HOUR
/** A time-out this recent met the request on its way. */
const SAME_MOMENT = 2 * SECOND

export interface Leave {
  readonly until: Date | null
  readonly daysLeft: number
}

/** A day that is begun counts as spent. */
function daysIn({ from, to }: Pick<Pause, 'from' | 'to'>): number {
  const length = to.getTime() - from.getTime() - GRACE
  return Math.max(1, Math.ceil(length / DAY))
}

/** A leave counts in the calendar year, by UTC, in which it began. */
async function daysLeftInYear(
  db: Db,
  accountId: number,
  moment: Date,
  exceptPause?: number,
): Promise<number> {
  const newYear = new Date(Date.UTC(moment.getUTCFullYear(), 0))
  const taken = await db.pause.findMany({
    where: { accountId, why: 'leave', from: { gte: newYear }, id: { not: exceptPause } },
  })
  return taken.reduce((left, leave) => left - daysIn(leave), LEAVE_DAYS_A_YEAR)
}

export async function leaveOf({ db, now }: Context, { id, leaveUntil }: Account): Promise<Leave> {
  return {
    until: leaveUntil && leaveUntil > now() ? leaveUntil : null,
    daysLeft: await daysLeftInYear(db, id, now()),
  }
}

/**
 * Like a move, leave counts if it gets in before the clocks are looked at. It then begins just
 * before the deadline, within the grace, so that this costs no day.
 */
async function startOfLeave(db: Db, accountId: number, now: Date): Promise<Date> {
  const justPassed = { gt: new Date(now.getTime() - GRACE), lte: now }
  const { _min: first } = await db.player.aggregate({
    where: { accountId, deadline: justPassed, game: { status: 'running' } },
    _min: { deadline: true },
  })
  return first.deadline ? new Date(first.deadline.getTime() - 1) : now
}

/** Call it once the player's games are written to, since no time-out can get in after that. */
async function requireNoTimeOut(db: Db, accountId: number, now: Date): Promise<void> {
  const at = { gt: new Date(now.getTime() - SAME_MOMENT), lte: new Date(now.getTime() + GRACE) }
  const ownSeat = { where: { accountId }, select: { seat: true } }
  const timeOuts = await db.gameEvent.findMany({
    where: { kind: 'timeout', at, game: { players: { some: { accountId } } } },
    select: { seat: true, game: { select: { setNumber: true, letter: true, players: ownSeat } } },
  })
  const own = timeOuts.find(({ seat, game }) => seat === game.players[0]?.seat)
  if (own) throw failure('conflict', 'leave-too-late', { game: printGameId(own.game) })
}

/** The leave will end so many days from now, whether or not one is running; 0 ends it at once. */
export function takeLeave(context: Context, accountId: number, days: number): Promise<Account> {
  const now = context.now()
  // The cap keeps an absurd number from making an invalid date. It is refused below.
  const to = new Date(now.getTime() + Math.min(days, 2 * LEAVE_DAYS_A_YEAR) * DAY)
  return transaction(context.db, async (tx) => {
    // This locks the account, so that two requests cannot spend the same days.
    const account = await tx.account.update({ where: { id: accountId }, data: { leaveUntil: to } })
    const running = await tx.pause.findFirst({
      where: { accountId, why: 'leave', to: { gt: now } },
    })
    const from = running?.from ?? (await startOfLeave(tx, accountId, now))
    const allowed = await daysLeftInYear(tx, accountId, from, running?.id)
    if (days > 0 && daysIn({ from, to }) > allowed) {
      const latestEnd = from.getTime() + allowed * DAY + GRACE
      const left = Math.max(0, Math.floor((latestEnd - now.getTime()) / DAY))
      throw failure('conflict', 'not-enough-leave', { left, total: LEAVE_DAYS_A_YEAR })
    }
    if (running) await tx.pause.update({ where: { id: running.id }, data: { to } })
    else if (days > 0) await tx.pause.create({ data: { accountId, why: 'leave', from, to } })
    await makeClocksDue(tx, accountId)
    if (!running && days > 0) await requireNoTimeOut(tx, accountId, now)
    return account
  })
}

/** Keeps within what a provider allows: so many letters a day, and few to unknown addresses. */
import { z } from 'zod'
import type { Context } from '../../db/database.js'
import type { Prisma } from '../../db/generated/client.js'
import type { JobFields, JobKind } from '../../db/jobs.js'
import { DAY, HOUR, MINUTE, withinLast } from '../../support/time.js'
import { HeldLetter } from './held-letter.js'

export interface SendingLimits {
  /** Letters in any 24 hours. */
  readonly daily: number | undefined
  /** Letters in any hour to addresses that are not confirmed. */
  readonly unconfirmed: number | undefined
}

/** The rest of the allowance is kept for urgent letters. */
const SHARE_FOR_ALL = 0.8
const URGENT_KINDS: readonly string[] = [
  'seat-awaited',
  'answer',
  'condition-met',
  'digest',
  'reset-password',
  'alarm',
] satisfies JobKind[]
const lastReminder = z.object({ payload: z.object({ isLast: z.literal(true) }) })

/** A day's limit for unconfirmed addresses is that of so many hours. */
const UNCONFIRMED_HOURS_A_DAY = 3
const UNCONFIRMED_FOR_ACCOUNT = 10
/** A confirmation makes room at any moment. */
const UNCONFIRMED_RECHECK = 5 * MINUTE
/** Long enough for any bounce to come. */
const KEEP_FOR = 30 * DAY

export const sentInLastDay = ({ db, now }: Context): Promise<number> =>
  db.sentLetter.count({ where: { at: withinLast(DAY, now()) } })

export async function requireDailyAllowance(
  { db, now }: Context,
  job: JobFields,
  daily: number,
): Promise<void> {
  const isUrgent = URGENT_KINDS.includes(job.kind) || lastReminder.safeParse(job).success
  const most = isUrgent ? daily : Math.ceil(daily * SHARE_FOR_ALL)
  // There is room again when this letter is a day old.
  const oldest = await db.sentLetter.findFirst({
    where: { at: withinLast(DAY, now()) },
    orderBy: { at: 'desc' },
    skip: most - 1,
  })
  if (!oldest) return
  const state = isUrgent ? 'is used up' : 'has room only for turn notices and receipts'
  const cause = `The allowance of ${daily} letters a day (MAIL_DAILY_LIMIT) ${state}`
  const until = new Date(oldest.at.getTime() + DAY)
  throw new HeldLetter(cause, isUrgent ? 'until-sent' : 'none', { until, wasTried: false })
}

export async function requireUnconfirmedAllowance(
  { db, now }: Context,
  accountId: number,
  hourly: number,
): Promise<void> {
  const count = (span: number, more: Prisma.SentLetterWhereInput = {}): Promise<number> =>
    db.sentLetter.count({ where: { isUnconfirmed: true, at: withinLast(span, now()), ...more } })
  const hold = (cause: string): HeldLetter => {
    const until = new Date(now().getTime() + UNCONFIRMED_RECHECK)
    return new HeldLetter(cause, 'none', { until, wasTried: false })
  }
  if ((await count(DAY, { accountId })) >= UNCONFIRMED_FOR_ACCOUNT) {
    throw hold('This account has had its letters for the day to unconfirmed addresses')
  }
  const isFull =
    (await count(HOUR)) >= hourly || (await count(DAY)) >= hourly * UNCONFIRMED_HOURS_A_DAY
  if (isFull) {
    throw hold('Too many letters have gone to unconfirmed addresses (MAIL_UNCONFIRMED_LIMIT)')
  }
}

export async function forgetSentLetters({ db, now }: Context): Promise<void> {
  await db.sentLetter.deleteMany({ where: { at: { lt: new Date(now().getTime() - KEEP_FOR) } } })
}

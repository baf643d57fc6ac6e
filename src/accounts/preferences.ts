/** What a player chooses about letters. */

import { z } from 'zod'
import type { Context } from '../db/database.js'
import { enqueue } from '../db/queue.js'
import { transaction } from '../db/transaction.js'
import { failure } from '../support/failure.js'
import { MINUTE } from '../support/time.js'
import { dateFormat } from '../support/zone-name.js'
import type { Account } from './account.js'
import { languageField, timeZoneField } from './fields.js'

export const UNSUBSCRIBE_PATH = '/unsubscribe'

export const noticesField = z.enum(['each', 'digest', 'none'])

export const preferencesSchema = z.strictObject({
  language: languageField,
  timeZone: timeZoneField,
  notices: noticesField.describe('Each notice at once, a daily digest, or none.'),
  digestHour: z.int().min(0).max(23).describe('In the time zone of the account.'),
  holdMoves: z
    .boolean()
    .describe('Whether a move sent by letter can be taken back for a few minutes.'),
})
export type Preferences = z.infer<typeof preferencesSchema>

export const hasSamePreferences = (one: Account, other: Account): boolean =>
  preferencesSchema.keyof().options.every((key) => one[key] === other[key])

/** Every time zone is a whole number of these from UTC. */
const QUARTER = 15 * MINUTE

/** The hour comes once in each local day, even when summer time begins or ends. */
export function nextLocalHour(after: Date, hour: number, timeZone: string): Date {
  const format = dateFormat('en-GB', {
    timeZone,
    day: 'numeric',
    hour: 'numeric',
    hourCycle: 'h23',
  })
  const dayAndHourAt = (at: number): number[] => (format.format(at).match(/\d+/g) ?? []).map(Number)
  const nextQuarter = (Math.floor(after.getTime() / QUARTER) + 1) * QUARTER
  for (let at = nextQuarter; ; at += QUARTER) {
    const [day, hourNow = 0] = dayAndHourAt(at)
    const [dayBefore, hourBefore = 0] = dayAndHourAt(at - QUARTER)
    if (hourNow >= hour && (hourBefore < hour || day !== dayBefore)) return new Date(at)
  }
}

function digestTimes(account: Account, now: Date): Pick<Account, 'digestAt' | 'digestSince'> {
  const { notices, digestHour, timeZone, digestSince } = account
  if (notices !== 'digest') return { digestAt: null, digestSince: null }
  return { digestAt: nextLocalHour(now, digestHour, timeZone), digestSince: digestSince ?? now }
}

export async function setPreferences(
  { db, now }: Context,
  { id }: Account,
  changes: Partial<Preferences>,
): Promise<Account> {
  return transaction(db, async (tx) => {
    const account = await tx.account.update({ where: { id }, data: changes })
    return tx.account.update({ where: { id }, data: digestTimes(account, now()) })
  })
}

export async function unsubscribe(context: Context, key: string): Promise<Account> {
  if (!/^\w+$/.test(key)) throw failure('invalid', 'bad-link')
  const account = await context.db.account.findUnique({ where: { unsubscribeKey: key } })
  if (!account) throw failure('invalid', 'bad-link')
  return setPreferences(context, account, { notices: 'none' })
}

export async function queueDigests({ db, now }: Context): Promise<void> {
  const due = await db.account.findMany({ where: { digestAt: { lte: now() } } })
  for (const { id, digestAt, digestHour, timeZone } of due) {
    await transaction(db, async (tx) => {
      const data = { digestAt: nextLocalHour(now(), digestHour, timeZone) }
      // Of several processes, only the one that moves the time on queues the letter.
      const { count } = await tx.account.updateMany({ where: { id, digestAt }, data })
      if (count > 0) await enqueue(tx, now(), [{ kind: 'digest', accountId: id, payload: {} }])
    })
  }
}

export async function noteDigestSent({ db }: Context, id: number, upTo: Date): Promise<void> {
  const digestSince = new Date(upTo.getTime() + 1)
  await db.account.updateMany({ where: { id, notices: 'digest' }, data: { digestSince } })
}

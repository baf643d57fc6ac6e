/**
 * Backs off from a mail provider as a whole, since each attempt can prolong a block. A refusal's
 * words seldom tell whether it touches one address or all, so that is judged by what else goes.
 */
import { LINK_PURPOSES } from '../../accounts/links.js'
import type { Context } from '../../db/database.js'
import type { MailOutage } from '../../db/generated/client.js'
import type { JobFields } from '../../db/jobs.js'
import { LEASE } from '../../db/outbox.js'
import { DAY, HOUR, MINUTE, SECOND } from '../../support/time.js'
import { HeldLetter } from './held-letter.js'
import type { Fault } from './verdicts.js'

/** When so many addresses are refused with no letter taken between, it is we who are refused. */
export const MANY_ADDRESSES = 3

const WAITS = {
  none: { first: 2 * SECOND, growth: 2, longest: 15 * MINUTE },
  temporary: { first: 15 * SECOND, growth: 4, longest: HOUR },
  permanent: { first: MINUTE, growth: 4, longest: 4 * HOUR },
}

/** A letter that has not bounced by then is taken to have arrived. */
const TIME_TO_BOUNCE = 10 * MINUTE
const FIRST_PROBE = HOUR

const ONLY_ROW = { id: 1 }
const UNEXPLAINED = 'unexplained'
export const OTHERS_WENT = 'others-went'

function afterWait(now: Date, { reply }: Fault, failures: number): Date {
  const { first, growth, longest } = WAITS[reply]
  return new Date(now.getTime() + Math.min(longest, first * growth ** (failures - 1)))
}

/** A moment beyond the longest wait was set before the machine's clock went back. */
function isAhead(moment: Date, now: Date): boolean {
  const wait = moment.getTime() - now.getTime()
  return wait > 0 && wait <= WAITS.permanent.longest
}

export const readOutage = ({ db }: Context): Promise<MailOutage | null> =>
  db.mailOutage.findUnique({ where: ONLY_ROW })

/** Throws if the provider is to be left alone for now. */
export function requireNoBackOff(outage: MailOutage | null, addressHash: string, now: Date): void {
  if (!outage) return
  const until = outage.addresses.includes(addressHash) ? outage.retryAt : outage.heldUntil
  if (!isAhead(until, now)) return
  throw new HeldLetter(outage.cause, 'until-sent', { until, wasTried: false })
}

/** Whether the provider has taken other letters while it refused this one, or this reader's. */
async function haveOthersGone(context: Context, job: JobFields, fault: Fault): Promise<boolean> {
  const { db, now } = context
  if (fault.namesUs) {
    // Words that blame us are believed, unless the provider has lately shown otherwise.
    const lately = { gt: new Date(now().getTime() - DAY) }
    if (!(await db.sentLetter.findFirst({ where: { at: lately } }))) return false
  }
  if (job.refusal === OTHERS_WENT) return true
  // A link may go to another address than the account's own.
  const toReader = { accountId: job.accountId, kind: { notIn: LINK_PURPOSES } }
  const stillRefused = { refusal: OTHERS_WENT, runAt: { not: null } }
  return (await db.job.count({ where: { ...toReader, ...stillRefused } })) > 0
}

async function saveOutage({ db }: Context, outage: MailOutage): Promise<void> {
  await db.mailOutage.upsert({ where: ONLY_ROW, create: outage, update: outage })
}

function noOutage(now: Date): MailOutage {
  const times = { since: now, heldUntil: now, retryAt: now }
  const signs = { isBlock: false, needsTrial: false, probedAt: null }
  return { ...ONLY_ROW, ...times, ...signs, cause: '', failures: 0, addresses: [] }
}

function withFailure(before: MailOutage, addresses: string[], fault: Fault, now: Date): MailOutage {
  const failures = before.failures + 1
  const isWhole = fault.whose === 'ours' || addresses.length >= MANY_ADDRESSES
  const retryAt = afterWait(now, fault, failures)
  let { heldUntil } = before
  if (fault.whose === 'ours') {
    heldUntil = retryAt
  } else if (isWhole && addresses.length > before.addresses.length) {
    // Only a new address holds up the rest, or a few bad ones could do so for ever.
    heldUntil = afterWait(now, fault, addresses.length - MANY_ADDRESSES + 1)
  }
  return {
    ...before,
    since: before.failures > 0 ? before.since : now,
    cause: fault.cause,
    failures,
    addresses,
    heldUntil,
    retryAt: new Date(Math.max(retryAt.getTime(), heldUntil.getTime())),
    isBlock: isWhole && fault.reply === 'permanent',
  }
}

/** Records a failure that is not the recipient's, and gives how long the letter is held. */
export async function backOff(
  context: Context,
  job: JobFields,
  addressHash: string,
  fault: Fault,
): Promise<HeldLetter> {
  const now = context.now()
  const before = (await readOutage(context)) ?? noOutage(now)
  let { addresses } = before
  if (fault.whose === 'unclear') {
    const othersWent = await haveOthersGone(context, job, fault)
    const refusal = othersWent ? OTHERS_WENT : UNEXPLAINED
    await context.db.job.updateMany({ where: { id: job.id }, data: { refusal } })
    if (!othersWent || fault.namesUs) addresses = [...new Set([...addresses, addressHash])]
    if (othersWent && addresses.length < MANY_ADDRESSES) {
      if (fault.namesUs) await saveOutage(context, { ...before, addresses })
      const until = afterWait(now, fault, job.attempts)
      return new HeldLetter(fault.cause, 'bounded', { until, wasTried: true })
    }
  }
  const outage = withFailure(before, addresses, fault, now)
  await saveOutage(context, outage)
  return new HeldLetter(fault.cause, 'until-sent', { until: outage.retryAt, wasTried: true })
}

export async function backOffAfterBounces(context: Context, fault: Fault): Promise<void> {
  const now = context.now()
  const before = (await readOutage(context)) ?? noOutage(now)
  const outage = withFailure(before, before.addresses, { ...fault, whose: 'ours' }, now)
  await saveOutage(context, { ...outage, needsTrial: true })
}

/**
 * In a quiet club no other letter shows whether a refusal touches one address or all, and its
 * reader's clocks would stand for ever. So after an hour, and then daily, we write to ourselves.
 */
export function isProbeDue(outage: MailOutage | null, fault: Fault, now: Date): boolean {
  // A provider that blocks us may still take letters to its own mailboxes.
  if (!outage || fault.whose !== 'unclear' || fault.namesUs) return false
  if (outage.failures === 0 || outage.isBlock) return false
  if (outage.addresses.length >= MANY_ADDRESSES) return false
  const wait = outage.probedAt ? DAY : FIRST_PROBE
  return now.getTime() - (outage.probedAt ?? outage.since).getTime() >= wait
}

export async function noteFailedProbe({ db, now }: Context): Promise<void> {
  await db.mailOutage.updateMany({ data: { probedAt: now() } })
}

/** Those due within a lease are left, since another process may be sending them. */
async function releaseHeldLetters({ db, now }: Context): Promise<void> {
  const isLetter = { OR: [{ accountId: { not: null } }, { kind: 'alarm' }] }
  const isNotSingledOut = {
    OR: [{ refusal: null }, { refusal: UNEXPLAINED }, { pause: { isNot: null } }],
  }
  const afterLease = { gt: new Date(now().getTime() + LEASE) }
  await db.job.updateMany({
    where: { lastError: { not: null }, runAt: afterLease, AND: [isLetter, isNotSingledOut] },
    data: { runAt: now() },
  })
}

/** The outage is over, unless the letter may yet bounce as the others did. */
export async function noteLetterTaken(context: Context, outage: MailOutage): Promise<void> {
  const { db, now } = context
  if (outage.needsTrial) {
    const until = new Date(now().getTime() + TIME_TO_BOUNCE)
    return saveOutage(context, { ...outage, needsTrial: false, heldUntil: until, retryAt: until })
  }
  await releaseHeldLetters(context)
  await db.job.updateMany({
    where: { refusal: UNEXPLAINED, runAt: { not: null } },
    data: { refusal: OTHERS_WENT },
  })
  await db.mailOutage.deleteMany()
}

/** Lets a letter be tried now, for when the keeper may have mended something. */
export async function skipBackOff({ db }: Context): Promise<void> {
  await db.mailOutage.updateMany({ data: { heldUntil: new Date(0), retryAt: new Date(0) } })
}

/** A start may come with new settings. */
export async function retryAfterStart(context: Context): Promise<void> {
  await skipBackOff(context)
  await releaseHeldLetters(context)
}

/** Tells the keepers, once a day, of what keeps failing. */

import { listKeepers } from '../../accounts/keepers.js'
import { LINK_PURPOSES } from '../../accounts/links.js'
import type { Context } from '../../db/database.js'
import type { MailOutage } from '../../db/generated/client.js'
import type { Handler, NewJob, Payloads } from '../../db/jobs.js'
import { enqueue } from '../../db/queue.js'
import { accountById } from '../../db/raw-queries.js'
import { DAY, HOUR } from '../../support/time.js'
import type { Recipient } from '../context.js'
import { type MailContext, recipientOf } from '../context.js'
import { OTHERS_WENT, readOutage } from './back-off.js'
import type { Letter } from './letter.js'
import { note, text } from './letter.js'
import type { Mailer } from './mailer.js'

const PATIENCE = HOUR
const BACKUP_ATTEMPTS = 3
/** One or two full mailboxes are their owners' affair. */
const MANY_READERS = 3

export type Trouble = Omit<Payloads['alarm'], 'keeper'>

const FAILING = { runAt: { not: null }, lastError: { not: null } }

/** The provider's failure, however young, if letters wait because of it. */
export async function currentOutage(context: Context): Promise<MailOutage | null> {
  const outage = await readOutage(context)
  if (!outage || outage.failures === 0) return null
  const waiting = await context.db.job.count({ where: { ...FAILING, accountId: { not: null } } })
  return waiting > 0 ? outage : null
}

async function findSendingTrouble(context: Context, longAgo: Date): Promise<Trouble | null> {
  const outage = await currentOutage(context)
  if (outage) {
    const { since, cause, isBlock } = outage
    return isBlock || since < longAgo ? { what: 'mail-out', since, cause } : null
  }
  const letters = await context.db.job.findMany({
    where: { ...FAILING, accountId: { not: null }, createdAt: { lt: longAgo } },
    include: { pause: true, account: true },
    orderBy: { id: 'asc' },
    take: 100,
  })
  const readers = new Set(letters.map(({ accountId }) => accountId))
  const held = readers.size >= MANY_READERS ? letters[0] : letters.find(({ pause }) => pause)
  if (held) return { what: 'mail-out', since: held.createdAt, cause: held.lastError ?? '' }
  // A link's address may just have been mistyped.
  const refused = letters.find(
    ({ refusal, kind }) => refusal === OTHERS_WENT && !LINK_PURPOSES.includes(kind),
  )
  if (!refused) return null
  const cause = `${refused.account?.name}: ${refused.lastError}`
  return { what: 'mail-address', since: refused.createdAt, cause }
}

export async function findTroubles(context: Context): Promise<Trouble[]> {
  const { db, now } = context
  const longAgo = { lt: new Date(now().getTime() - PATIENCE) }
  const backup = await db.job.findFirst({
    where: { ...FAILING, kind: 'backup', attempts: { gte: BACKUP_ATTEMPTS } },
  })
  const mailbox = await db.heartbeat.findFirst({ where: { name: 'mail-in', at: longAgo } })
  const troubles: (Trouble | null | undefined)[] = [
    backup && { what: 'backup', since: backup.createdAt, cause: backup.lastError ?? '' },
    await findSendingTrouble(context, longAgo.lt),
    mailbox && { what: 'mail-in', since: mailbox.at, cause: '' },
  ]
  return troubles.flatMap((trouble) => trouble ?? [])
}

export async function raiseAlarms(context: MailContext): Promise<void> {
  const { db, now, log } = context
  for (const trouble of await findTroubles(context)) {
    log.error(trouble, 'Something keeps failing; run gameblank doctor')
    const days = Math.floor((now().getTime() - trouble.since.getTime()) / DAY)
    // With no `accountId`: an alarm that is held up must not hold up the keeper's own games.
    const jobs = (await listKeepers(context)).map(
      ({ id }): NewJob => ({
        kind: 'alarm',
        key: `${trouble.what}:${trouble.since.getTime()}:${days}:${id}`,
        payload: { ...trouble, keeper: id },
      }),
    )
    await enqueue(db, now(), jobs)
  }
}

function alarmLetter(trouble: Trouble, isOver: boolean, recipient: Recipient): Letter {
  const { what, cause } = trouble
  const site = new URL(recipient.context.publicUrl).host
  const figures = { site, since: recipient.when(trouble.since), cause }
  const say = recipient.words.under('letter.alarm')
  const blocks = [
    ...(isOver ? [text(say('over', figures))] : []),
    text(say(`${what}.text`, figures)),
    ...(cause ? [text(say('cause', figures))] : []),
    ...(isOver ? [] : [text(say('advice', figures))]),
    note(say('why', figures)),
  ]
  const name = say(`${what}.title`, figures)
  const title = isOver ? say('over-title', { name }) : name
  return { subject: `${site}: ${title}`, title, blocks, about: { purpose: 'account' } }
}

export function alarmHandler(context: MailContext, mailer: Mailer): Handler<'alarm'> {
  return async (job) => {
    const account = await accountById(context.db, job.payload.keeper)
    if (!account?.isKeeper) return 'done'
    const recipient = recipientOf(context, account)
    const troubles = await findTroubles(context)
    const isOver = !troubles.some(({ what }) => what === job.payload.what)
    await mailer.send(job, recipient, alarmLetter(job.payload, isOver, recipient), 'link')
    return 'done'
  }
}

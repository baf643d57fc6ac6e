/** Tells the keepers, once a day, of what keeps failing. */

import { listKeepers } from '../../accounts/keepers.js'
import type { Context } from '../../db/database.js'
import type { Handler, NewJob, Payloads } from '../../db/jobs.js'
import { enqueue } from '../../db/queue.js'
import { accountById } from '../../db/raw-queries.js'
import { DAY, HOUR } from '../../support/time.js'
import type { Recipient } from '../context.js'
import { type MailContext, recipientOf } from '../context.js'
import type { Letter } from './letter.js'
import { note, text } from './letter.js'
import type { Mailer } from './mailer.js'

const PATIENCE = HOUR
const BACKUP_ATTEMPTS = 3
/** One or two mailboxes that put us off are their owners' affair. */
const MANY_READERS = 3

export type Trouble = Omit<Payloads['alarm'], 'keeper'>

export async function findTroubles({ db, now }: Context): Promise<Trouble[]> {
  const longAgo = { lt: new Date(now().getTime() - PATIENCE) }
  const failing = { runAt: { not: null }, lastError: { not: null } }
  const backup = await db.job.findFirst({
    where: { ...failing, kind: 'backup', attempts: { gte: BACKUP_ATTEMPTS } },
  })
  const letters = await db.job.findMany({
    where: { ...failing, accountId: { not: null }, createdAt: longAgo },
    include: { pause: true },
    orderBy: { id: 'asc' },
    take: 100,
  })
  const letter =
    new Set(letters.map(({ accountId }) => accountId)).size >= MANY_READERS
      ? letters[0]
      : letters.find(({ pause }) => pause)
  const mailbox = await db.heartbeat.findFirst({ where: { name: 'mail-in', at: longAgo } })
  const troubles: (Trouble | null | undefined)[] = [
    backup && { what: 'backup', since: backup.createdAt, cause: backup.lastError ?? '' },
    letter && { what: 'mail-out', since: letter.createdAt, cause: letter.lastError ?? '' },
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
    text(say(`${what}.text`, figures)),
    ...(cause ? [text(say('cause', figures))] : []),
    text(say(isOver ? 'over' : 'advice', figures)),
    note(say('why', figures)),
  ]
  const title = say(`${what}.title`, figures)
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

/** Tells the keepers, once a day, of what keeps failing. */
import { z } from 'zod'
import { accountById } from '../../accounts/account.js'
import { listKeepers } from '../../accounts/keepers.js'
import type { Context } from '../../db/database.js'
import { enqueue, type Handler } from '../../db/outbox.js'
import { DAY, HOUR } from '../../support/time.js'
import { type MailContext, recipientOf } from '../context.js'
import { note, text } from './letter.js'
import type { Mailer } from './mailer.js'

const PATIENCE = HOUR
const BACKUP_ATTEMPTS = 3
/** One or two mailboxes that put us off are their owners' affair. */
const MANY_READERS = 3

const troubleSchema = z.object({
  what: z.enum(['backup', 'mail-out', 'mail-in']),
  since: z.coerce.date(),
  cause: z.string(),
})
export type Trouble = z.infer<typeof troubleSchema>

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
    const jobs = (await listKeepers(context)).map(({ id }) => ({
      kind: 'alarm',
      key: `${trouble.what}:${trouble.since.getTime()}:${days}:${id}`,
      payload: { ...trouble, keeper: id },
    }))
    await enqueue(db, now(), jobs)
  }
}

export const alarming =
  (context: MailContext, mailer: Mailer): Handler =>
  async (job) => {
    const { what, since, cause, keeper } = troubleSchema
      .extend({ keeper: z.int() })
      .parse(job.payload)
    const account = await accountById(context.db, keeper)
    if (!account?.isKeeper) return 'done'
    const recipient = recipientOf(context, account)
    const figures = { site: new URL(context.publicUrl).host, since: recipient.when(since), cause }
    const say = (key: string): string =>
      recipient.words.sayUnchecked(`letter.alarm.${key}`, figures)
    const isOver = !(await findTroubles(context)).some((trouble) => trouble.what === what)
    const blocks = [
      text(say(`${what}.text`)),
      ...(cause ? [text(say('cause'))] : []),
      text(say(isOver ? 'over' : 'advice')),
      note(say('why')),
    ]
    const title = say(`${what}.title`)
    await mailer.send(
      job,
      recipient,
      { subject: `${figures.site}: ${title}`, title, blocks, about: { purpose: 'account' } },
      'link',
    )
    return 'done'
  }

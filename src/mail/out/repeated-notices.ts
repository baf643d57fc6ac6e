/** While letters wait, news of one sort from one player joins the letter that waits already. */
import { z } from 'zod'
import { asJson, type Context } from '../../db/database.js'
import type { Job, JobKind } from '../../db/jobs.js'
import { LEASE } from '../../db/outbox.js'
import { transaction } from '../../db/transaction.js'

const REPEATED_KINDS: readonly string[] = [
  'remark-made',
  'time-given',
  'offer-made',
  'offer-declined',
] satisfies JobKind[]

/** Past this many characters of remarks, another letter is begun. */
const LONGEST_TEXT = 10_000

const newsSchema = z.looseObject({
  game: z.string(),
  from: z.int(),
  offer: z.string().optional(),
  text: z.string().optional(),
})
type News = z.infer<typeof newsSchema>

/** Remarks add up. The other letters are written from the game as it stands, so one says all. */
const joined = (earlier: News, later: News): News =>
  later.text ? { ...later, text: `${earlier.text} • ${later.text}` } : later

/** Gives whether another letter will now tell this one's news, and this one is done. */
export async function joinWaitingNotice(context: Context, job: Job<JobKind>): Promise<boolean> {
  if (!REPEATED_KINDS.includes(job.kind)) return false
  const news = newsSchema.parse(job.payload)
  const sameNews = (['game', 'from', 'offer'] as const).flatMap((field) => {
    const equals = news[field]
    return equals === undefined ? [] : { payload: { path: [field], equals } }
  })
  // One that is due within a lease may be in another process's hands.
  const isWaiting = { runAt: { gt: new Date(context.now().getTime() + LEASE) } }
  return transaction(context.db, async (tx) => {
    const { kind, accountId } = job
    const waiting = await tx.job.findFirst({
      where: { ...isWaiting, kind, accountId, id: { lt: job.id }, AND: sameNews },
      orderBy: { id: 'desc' },
    })
    if (!waiting) return false
    const earlier = newsSchema.parse(waiting.payload)
    const both = joined(earlier, news)
    if ((both.text?.length ?? 0) > LONGEST_TEXT) return false
    const { count } = await tx.job.updateMany({
      where: { ...isWaiting, id: waiting.id, payload: { equals: asJson(earlier) } },
      data: { payload: asJson(both) },
    })
    if (count > 0) await tx.job.update({ where: { id: job.id }, data: { runAt: null } })
    return count > 0
  })
}

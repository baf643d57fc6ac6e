/** Queueing jobs. A job is written in the transaction that causes it, and `Outbox` runs it. */
import { randomBytes } from 'node:crypto'
import { DAY } from '../support/time.js'
import { asJson, type Context } from './database.js'
import { Prisma } from './generated/client.js'
import type { JobKind, NewJob } from './jobs.js'
import type { Db, Tx } from './transaction.js'

const KEEP_FOR = 90 * DAY

const storedKey = (kind: string, key: string): string => `${kind}:${key}`

/** For a caller that writes its jobs and their cause in one statement. */
export function jobsInsert(
  now: Date,
  jobs: readonly NewJob[],
  condition: Prisma.Sql = Prisma.sql`true`,
  onConflict: Prisma.Sql = Prisma.sql`DO NOTHING`,
): Prisma.Sql {
  const rows = jobs.map(({ kind, key, accountId, payload }) => {
    const token = randomBytes(16).toString('hex')
    return { kind, key: storedKey(kind, key ?? token), token, accountId, payload, runAt: now }
  })
  return Prisma.sql`
    INSERT INTO "Job" (kind, key, token, "accountId", payload, "createdAt", "runAt")
    SELECT kind, key, token, "accountId", payload, "runAt", "runAt"
    FROM jsonb_populate_recordset(NULL::"Job", ${JSON.stringify(rows)}::jsonb)
    WHERE ${condition} ON CONFLICT ${onConflict}`
}

export async function enqueue(db: Db, now: Date, jobs: readonly NewJob[]): Promise<void> {
  if (jobs.length > 0) await db.$executeRaw(jobsInsert(now, jobs))
}

type KeyedJob = NewJob & { readonly key: string }

/** For a job that was queued early in this transaction, to keep its place in the queue. */
export async function replacePayload(tx: Tx, { kind, key, payload }: KeyedJob): Promise<void> {
  await tx.job.update({ where: { key: storedKey(kind, key) }, data: { payload: asJson(payload) } })
}

export async function withdrawJob(tx: Tx, { kind, key }: KeyedJob): Promise<void> {
  await tx.job.delete({ where: { key: storedKey(kind, key) } })
}

/** Makes the jobs that were put off for an account due now. */
export async function makeJobsDue(db: Db, now: Date, accountId: number): Promise<void> {
  await db.job.updateMany({
    where: { accountId, attempts: 0, runAt: { gt: now } },
    data: { runAt: now },
  })
}

/** Makes the jobs of one kind that were put off due now: all of them, or those for a game. */
export async function makeKindDue(
  { db, now }: Context,
  kind: JobKind,
  game?: string,
): Promise<void> {
  const payload = game ? { path: ['game'], equals: game } : undefined
  await db.job.updateMany({
    where: { kind, attempts: 0, runAt: { gt: now() }, payload },
    data: { runAt: now() },
  })
}

export async function forgetOldJobs({ db, now }: Context): Promise<void> {
  const before = new Date(now().getTime() - KEEP_FOR)
  await db.job.deleteMany({ where: { runAt: null, createdAt: { lt: before } } })
}

/** For work that may be asked for again and again. While it waits, asking adds nothing. */
export async function enqueueAgain(db: Db, now: Date, job: KeyedJob): Promise<void> {
  const onConflict = Prisma.sql`(key) DO UPDATE
    SET "runAt" = excluded."runAt", "createdAt" = excluded."createdAt", attempts = 0 WHERE "Job"."runAt" IS NULL`
  await db.$executeRaw(jobsInsert(now, [job], Prisma.sql`true`, onConflict))
}

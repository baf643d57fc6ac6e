/** Jobs are written in the transaction that causes them, and run afterwards by any process, at least once. */

import { randomBytes } from 'node:crypto'
import { describeError, type Log } from '../support/log.js'
import { PeriodicTask } from '../support/periodic-task.js'
import { DAY, MINUTE, SECOND } from '../support/time.js'
import { asJson, type Context, type Tx } from './database.js'
import { type Job, Prisma } from './generated/client.js'

export type { Job }

export interface NewJob {
  readonly kind: string
  /** Names the occasion, so that a job is not queued twice for it. */
  readonly key?: string
  readonly accountId?: number
  readonly payload: object
}

/** Must be safe to run twice. `later` puts a job off without counting as a failure. */
export type Handler = (job: Job) => Promise<'done' | 'later'>

/** Thrown by a handler when no retry can help. */
export class PermanentFailure extends Error {}

/** It is renewed while the handler runs, so this is how long a killed process holds its job up. */
const LEASE = 20 * SECOND
const FIRST_RETRY = 2 * SECOND
const LONGEST_RETRY = 15 * MINUTE
const GIVE_UP_AFTER = 14 * DAY
const KEEP_FOR = 90 * DAY

/** For a caller that writes its jobs and their cause in one statement. */
export function jobsInsert(
  now: Date,
  jobs: readonly NewJob[],
  condition: Prisma.Sql = Prisma.sql`true`,
): Prisma.Sql {
  const rows = jobs.map(({ kind, key, accountId, payload }) => {
    const token = randomBytes(16).toString('hex')
    return { kind, key: `${kind}:${key ?? token}`, token, accountId, payload, runAt: now }
  })
  return Prisma.sql`
    INSERT INTO "Job" (kind, key, token, "accountId", payload, "createdAt", "runAt")
    SELECT kind, key, token, "accountId", payload, "runAt", "runAt"
    FROM jsonb_populate_recordset(NULL::"Job", ${JSON.stringify(rows)}::jsonb) WHERE ${condition} ON CONFLICT DO NOTHING`
}

export async function enqueue(tx: Tx, now: Date, jobs: readonly NewJob[]): Promise<void> {
  if (jobs.length > 0) await tx.$executeRaw(jobsInsert(now, jobs))
}

/** For a job that was queued early in this transaction, to keep its place; `null` withdraws it. */
export async function complete(
  tx: Tx,
  { kind, key }: NewJob,
  payload: object | null,
): Promise<void> {
  const where = { key: `${kind}:${key}` }
  await (payload
    ? tx.job.update({ where, data: { payload: asJson(payload) } })
    : tx.job.delete({ where }))
}

/** Makes the jobs that were put off for an account due now. */
export async function makeJobsDue(tx: Tx, now: Date, accountId: number): Promise<void> {
  await tx.job.updateMany({
    where: { accountId, attempts: 0, runAt: { gt: now } },
    data: { runAt: now },
  })
}

export async function forgetOldJobs({ db, now }: Context): Promise<void> {
  await db.job.deleteMany({
    where: { runAt: null, createdAt: { lt: new Date(now().getTime() - KEEP_FOR) } },
  })
}

/** Runs only the kinds that it has handlers for, so that slow work of one sort never holds up another. */
export class Outbox {
  readonly #context: Context
  readonly #handlers: Readonly<Record<string, Handler>>
  readonly #log: Log

  constructor(context: Context, handlers: Readonly<Record<string, Handler>>, log: Log) {
    this.#context = context
    this.#handlers = handlers
    this.#log = log
  }

  /** Runs the job that has been due longest; false if none is. */
  async runNext(): Promise<boolean> {
    const job = await this.#claim()
    if (!job) return false
    const renewing = new PeriodicTask(() => this.#renew(job), this.#log)
    renewing.start(LEASE / 4, 'later')
    const data = await this.#attempt(job)
    await renewing.stop()
    await this.#context.db.job.updateMany({ where: { id: job.id }, data })
    return true
  }

  async #claim(): Promise<Job | undefined> {
    const now = this.#context.now()
    const [job] = await this.#context.db.$queryRaw<Job[]>`
      UPDATE "Job" SET "runAt" = ${new Date(now.getTime() + LEASE)}, attempts = attempts + 1
      WHERE id = (SELECT id FROM "Job" WHERE "runAt" <= ${now} AND kind = ANY(${Object.keys(this.#handlers)})
        ORDER BY "runAt", id LIMIT 1 FOR UPDATE SKIP LOCKED)
      RETURNING *`
    return job
  }

  async #renew({ id }: Job): Promise<void> {
    const runAt = new Date(this.#context.now().getTime() + LEASE)
    await this.#context.db.job.updateMany({ where: { id, runAt: { not: null } }, data: { runAt } })
  }

  async #attempt(job: Job): Promise<Partial<Pick<Job, 'runAt' | 'attempts' | 'lastError'>>> {
    const retryIn = (wait: number): Date | null => {
      const now = this.#context.now().getTime()
      return now - job.createdAt.getTime() > GIVE_UP_AFTER ? null : new Date(now + wait)
    }
    try {
      const handler = this.#handlers[job.kind]
      if (!handler) throw new Error(`Nothing handles ${job.kind}`)
      if ((await handler(job)) === 'done') return { runAt: null, lastError: null }
      return { runAt: retryIn(LONGEST_RETRY), attempts: 0, lastError: null }
    } catch (error) {
      const runAt =
        error instanceof PermanentFailure
          ? null
          : retryIn(Math.min(LONGEST_RETRY, FIRST_RETRY * 2 ** (job.attempts - 1)))
      const lastError = describeError(error).message
      const details = {
        job: String(job.id),
        kind: job.kind,
        attempts: job.attempts,
        cause: lastError,
      }
      if (runAt)
        this.#log.warn({ ...details, retryAt: runAt }, 'A job failed and will be tried again')
      else this.#log.error(details, 'A job failed and was given up')
      return { runAt, lastError }
    }
  }
}

/** Runs queued jobs, each at least once. Any number of processes may share the queue. */
import { describeError, type Log } from '../support/log.js'
import { PeriodicTask } from '../support/periodic-task.js'
import { DAY, MINUTE, SECOND } from '../support/time.js'
import type { Context } from './database.js'
import type { Job as JobRow } from './generated/client.js'
import { type Handlers, type JobKind, parseJob } from './jobs.js'

/** Thrown by a handler when no retry can help. */
export class PermanentFailure extends Error {}

export interface Postponement {
  readonly until: Date
  /** False if the job only waited, which does not count as an attempt. */
  readonly wasTried: boolean
  /** False if the job is kept however old it gets. */
  readonly canExpire: boolean
}

/** Thrown by a handler that knows when its job is worth trying again. */
export class Postponed extends Error {
  readonly terms: Postponement

  constructor(cause: string, terms: Postponement) {
    super(cause)
    this.terms = terms
  }
}

/** It is renewed while the handler runs, so this is how long a killed process holds its job up. */
export const LEASE = 20 * SECOND
const FIRST_RETRY = 2 * SECOND
const LONGEST_RETRY = 15 * MINUTE
export const GIVE_UP_AFTER = 14 * DAY

type ClaimedJob<Kind> = Omit<JobRow, 'kind'> & { readonly kind: Kind }
type AttemptResult = Partial<Pick<JobRow, 'runAt' | 'attempts' | 'lastError' | 'waitUntil'>>

/** Kinds that go before all others, such as the letters that a person is waiting for, and after all. */
const FIRST: readonly JobKind[] = [
  'confirm-address',
  'add-address',
  'reset-password',
  'join',
  'answer',
  'analysis-awaited',
  'puzzle-letter',
]
const LAST: readonly JobKind[] = ['announcement', 'announcement-made', 'clocks-moved']

function rankOf(kind: string): number {
  const isAmong = (kinds: readonly string[]): number => Number(kinds.includes(kind))
  return isAmong(LAST) - isAmong(FIRST)
}

/** Runs only the kinds that it has handlers for, so that slow work never holds up another sort. */
export class Outbox<Kinds extends JobKind> {
  readonly #context: Context
  readonly #handlers: Handlers<Kinds>
  readonly #log: Log

  constructor(context: Context, handlers: Handlers<Kinds>, log: Log) {
    this.#context = context
    this.#handlers = handlers
    this.#log = log
  }

  /** Of the best rank, runs the job that has been due longest, and of equals the least tried. */
  async runNext(): Promise<boolean> {
    const job = await this.#claim()
    if (!job) return false
    const renewing = new PeriodicTask(() => this.#renewLease(job), this.#log)
    renewing.start(LEASE / 4, 'later')
    const data = await this.#attempt(job)
    await renewing.stop()
    await this.#context.db.job.updateMany({ where: { id: job.id }, data })
    return true
  }

  /** It looks only at the oldest job of each kind, so a backlog does not slow it. */
  async #claim(): Promise<ClaimedJob<Kinds> | undefined> {
    const now = this.#context.now()
    const leaseEnd = new Date(now.getTime() + LEASE)
    const kinds = Object.keys(this.#handlers)
    const [job] = await this.#context.db.$queryRaw<ClaimedJob<Kinds>[]>`
      UPDATE "Job" SET "runAt" = ${leaseEnd}, attempts = attempts + 1
      WHERE id = (
        SELECT id FROM (
          SELECT unnest(${kinds}::text[]) AS name, unnest(${kinds.map(rankOf)}::int[]) AS rank
        ) wanted, LATERAL (
          SELECT id, "runAt", attempts FROM "Job" WHERE kind = name AND "runAt" <= ${now}
          ORDER BY "runAt", attempts, id LIMIT 1 FOR UPDATE SKIP LOCKED) oldest
        ORDER BY rank, "runAt", attempts, id LIMIT 1)
      RETURNING *`
    return job
  }

  async #renewLease({ id }: JobRow): Promise<void> {
    const runAt = new Date(this.#context.now().getTime() + LEASE)
    await this.#context.db.job.updateMany({ where: { id, runAt: { not: null } }, data: { runAt } })
  }

  async #attempt<Kind extends Kinds>(row: ClaimedJob<Kind>): Promise<AttemptResult> {
    try {
      const job = parseJob<Kind>(row.kind, row)
      const result = await this.#handlers[row.kind](job)
      if (result === 'done') return { runAt: null, lastError: null }
      if (result !== 'later') return { ...result, runAt: result.waitUntil, attempts: 0 }
      const runAt = this.#retryTime(await this.#withoutDowntime(row), LONGEST_RETRY)
      return { runAt, attempts: 0, lastError: null }
    } catch (error) {
      return this.#recordFailure(await this.#withoutDowntime(row), error)
    }
  }

  #nextAttempt(job: JobRow, error: unknown): Date | null {
    if (error instanceof PermanentFailure) return null
    if (error instanceof Postponed) {
      const { until, canExpire } = error.terms
      return canExpire && !this.#retryTime(job, 0) ? null : until
    }
    return this.#retryTime(job, Math.min(LONGEST_RETRY, FIRST_RETRY * 2 ** (job.attempts - 1)))
  }

  #recordFailure(job: JobRow, error: unknown): AttemptResult {
    const runAt = this.#nextAttempt(job, error)
    const cause = describeError(error).message
    const hasOnlyWaited = error instanceof Postponed && !error.terms.wasTried
    if (runAt && hasOnlyWaited) return { runAt, lastError: cause, attempts: job.attempts - 1 }
    const details = { job: String(job.id), kind: job.kind, attempts: job.attempts, cause }
    if (runAt) {
      this.#log.warn({ ...details, retryAt: runAt }, 'A job failed and will be tried again')
    } else {
      this.#log.error(details, 'A job failed and was given up')
    }
    return { runAt, lastError: cause }
  }

  /** A job does not age while no process runs, or by a jump of the clock. */
  async #withoutDowntime(job: JobRow): Promise<JobRow> {
    const { db, now } = this.#context
    const createdAt = job.createdAt.getTime()
    if (now().getTime() - createdAt <= GIVE_UP_AFTER) return job
    const where = { why: 'process', to: { gt: job.createdAt } }
    const outages = await db.pause.findMany({ where })
    const downtime = outages.reduce((sum, { from, to }) => sum + Number(to) - Number(from), 0)
    return { ...job, createdAt: new Date(createdAt + downtime) }
  }

  /** `null` once the job is too old to be tried again. */
  #retryTime(job: JobRow, wait: number): Date | null {
    const now = this.#context.now().getTime()
    const age = now - job.createdAt.getTime()
    return age > GIVE_UP_AFTER ? null : new Date(now + wait)
  }
}

/** Counts of requests, for rate limits. */
import { LRUCache } from 'lru-cache'
import type pg from 'pg'
import type { Context } from './database.js'

/** A window that ends too far ahead was begun before the clock was set back. */
const IS_OPEN = `old."endsAt" > now() AND old."endsAt" < now() + $2 * interval '2 ms'`

const COUNT = `
  INSERT INTO "RateCount" AS old VALUES ($1, 1, now() + $2 * interval '1 ms')
  ON CONFLICT (key) DO UPDATE SET
    count = CASE WHEN ${IS_OPEN} THEN old.count + 1 ELSE 1 END,
    "endsAt" = CASE WHEN ${IS_OPEN} THEN old."endsAt" ELSE excluded."endsAt" END
  RETURNING count AS current, (extract(epoch FROM "endsAt" - now()) * 1000)::int AS ttl`

export interface RateCount {
  readonly current: number
  /** The milliseconds until the window ends. */
  readonly ttl: number
}

export type Counter = (key: string, window: number) => Promise<RateCount>

const MOST_KEYS_IN_MEMORY = 50_000

/** For a process that is alone. It goes by the process's timer, which no step of the clock moves. */
export function counterInMemory(): Counter {
  const counts = new LRUCache<string, number>({ max: MOST_KEYS_IN_MEMORY, noUpdateTTL: true })
  return async (key, window) => {
    const before = counts.get(key) ?? 0
    counts.set(key, before + 1, { ttl: window })
    return { current: before + 1, ttl: Math.ceil(counts.getRemainingTTL(key)) }
  }
}

/** All processes share these counts, which go by the database's clock. */
export async function countRequest(pool: pg.Pool, key: string, window: number): Promise<RateCount> {
  const [count] = (await pool.query<RateCount>(COUNT, [key, window])).rows
  if (!count) throw new Error('An upsert gave no row')
  return count
}

export async function forgetOldCounts({ db }: Context): Promise<void> {
  await db.$executeRaw`DELETE FROM "RateCount" WHERE "endsAt" < now()`
}

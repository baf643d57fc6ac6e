/** Plain SQL on the pool, for work that is about tables and not about models. */
import type pg from 'pg'
import { writeFaultOf } from './session.js'

export async function inTransaction<T>(
  pool: pg.Pool,
  work: (client: pg.PoolClient) => Promise<T>,
): Promise<T> {
  const client = await pool.connect()
  try {
    await client.query('BEGIN')
    const result = await work(client)
    await client.query('COMMIT')
    client.release()
    return result
  } catch (error) {
    // On a lost connection the rollback fails too, and would hide the cause.
    await client.query('ROLLBACK').catch(() => {})
    client.release()
    throw error
  }
}

/** The first column of each row. */
export async function column<T = string>(
  client: pg.Pool | pg.PoolClient,
  text: string,
  ...values: unknown[]
): Promise<T[]> {
  const { rows } = await client.query<[T]>({ text, values, rowMode: 'array' })
  return rows.map(([value]) => value)
}

/** One of PostgreSQL's own settings, such as `fsync`. */
export async function serverSetting(pool: pg.Pool, name: string): Promise<string> {
  const [value = ''] = await column(pool, 'SELECT current_setting($1)', name)
  return value
}

/** Takes about 400 kB of new space, and gives it back. */
const TRIAL_WRITE = `
  CREATE TABLE gameblank_trial_write AS SELECT generate_series(1, 10000);
  DROP TABLE gameblank_trial_write`

/** Why the database can store nothing, if so. Other errors do not count. */
export const findWriteFault = (pool: pg.Pool): Promise<string | undefined> =>
  inTransaction(pool, (client) => client.query(TRIAL_WRITE)).then(() => undefined, writeFaultOf)

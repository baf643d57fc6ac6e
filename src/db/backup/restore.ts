/** Puts a backup in place of all that a database holds, in one transaction. */
import pg from 'pg'
import { SetupError } from '../../support/failure.js'
import { SERVING } from '../database-monitor.js'
import { applyMigrations, readMigrations } from '../migrate.js'
import { column, inTransaction } from '../sql.js'
import { type Head, readBackup } from './format.js'
import type { OnRows } from './write.js'

const BATCH_CHARACTERS = 250_000
const ROWS_BETWEEN_REPORTS = 5000

export interface Contents extends Head {
  /** By table. */
  readonly rows: ReadonlyMap<string, number>
}

/** Reads a backup to its end, and throws unless this version can restore it. */
export async function checkBackup(path: string, onRows: OnRows = () => {}): Promise<Contents> {
  const rows = new Map<string, number>()
  let head: Head = { takenAt: '', migrations: [] }
  let table = ''
  let done = 0
  for await (const entry of readBackup(path)) {
    if (entry[0] === 'head') head = entry[1]
    if (entry[0] === 'table') table = entry[1]
    if (entry[0] !== 'row') continue
    rows.set(table, (rows.get(table) ?? 0) + 1)
    done++
    if (done % ROWS_BETWEEN_REPORTS === 0) onRows(done)
  }
  const known = readMigrations().map(({ name }) => name)
  const unknown = head.migrations.find((name) => !known.includes(name))
  if (unknown) {
    throw new SetupError(
      `${path} comes from a newer Gameblank (migration ${unknown}). Upgrade this one.`,
    )
  }
  return { ...head, rows }
}

/** How many players the database has. Bots do not count, since every start makes them. */
export async function playersIn(pool: pg.Pool): Promise<number> {
  const [table] = await column<string | null>(pool, `SELECT to_regclass('"Account"')`)
  if (!table) return 0
  const sql = 'SELECT count(*)::int FROM "Account" WHERE "botLevel" IS NULL'
  const [count = 0] = await column<number>(pool, sql)
  return count
}

export async function isBeingServed(pool: pg.Pool): Promise<boolean> {
  // A pooler keeps a connection, and its name, after the server has stopped using it.
  const sql = `
    SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND application_name = $1
      AND coalesce(state_change, now()) > now() - interval '5 seconds'`
  return (await column(pool, sql, SERVING)).length > 0
}

/** Drops only what our migrations made, in case another program shares the database. */
async function dropOurTables(client: pg.PoolClient): Promise<void> {
  const [history] = await column<string | null>(client, "SELECT to_regclass('_prisma_migrations')")
  if (!history) return
  // This refuses the history of a newer version, or of another program.
  await applyMigrations(client, readMigrations())
  const made = readMigrations().flatMap(({ sql }) => sql.match(/(?<=CREATE TABLE )"\w+"/g) ?? [])
  await client.query(`DROP TABLE IF EXISTS _prisma_migrations, ${made.join(', ')} CASCADE`)
}

async function insertRows(client: pg.PoolClient, path: string, onRows: OnRows): Promise<void> {
  const batch: string[] = []
  let table = ''
  let characters = 0
  let done = 0
  const flush = async (): Promise<void> => {
    if (batch.length === 0) return
    const sql = `INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`
    await client.query(sql, [`[${batch.join(',')}]`])
    done += batch.splice(0).length
    characters = 0
    onRows(done)
  }
  for await (const entry of readBackup(path)) {
    if (entry[0] === 'row') {
      batch.push(entry[1])
      characters += entry[1].length
      if (characters < BATCH_CHARACTERS) continue
    }
    await flush()
    if (entry[0] === 'table') table = pg.escapeIdentifier(entry[1])
    if (entry[0] === 'sequence') {
      await client.query('SELECT setval($1, $2)', [pg.escapeIdentifier(entry[1]), entry[2]])
    }
  }
  await flush()
}

/**
 * The rows go into tables as they were when the backup was taken. The later migrations then bring
 * them up to date. A note tells the next server that starts that the data has gone back in time.
 */
export async function restoreBackup(
  pool: pg.Pool,
  path: string,
  { migrations, takenAt }: Head,
  onRows: OnRows = () => {},
): Promise<void> {
  const all = readMigrations()
  const earlier = all.filter(({ name }) => migrations.includes(name))
  await inTransaction(pool, async (client) => {
    await dropOurTables(client)
    await applyMigrations(client, earlier)
    await insertRows(client, path, onRows)
    await applyMigrations(client, all)
    await client.query('INSERT INTO "Restore" ("takenAt") VALUES ($1)', [takenAt])
    await client.query('ANALYZE')
  })
}

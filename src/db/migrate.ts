/**
 * Applies prisma/migrations with the table, checksums and lock of `prisma migrate deploy`,
 * which itself needs a native engine from outside the npm registry.
 */
import { createHash, randomUUID } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type pg from 'pg'
import { SetupError } from '../support/failure.js'
import { packagePath } from '../support/package-root.js'
import { inTransaction } from './sql.js'

const PRISMA_LOCK = 72707369

const CREATE_HISTORY = `CREATE TABLE IF NOT EXISTS _prisma_migrations (
  id varchar(36) PRIMARY KEY,
  checksum varchar(64) NOT NULL,
  finished_at timestamptz,
  migration_name varchar(255) NOT NULL,
  logs text,
  rolled_back_at timestamptz,
  started_at timestamptz NOT NULL DEFAULT now(),
  applied_steps_count integer NOT NULL DEFAULT 0
)`

const RECORD_MIGRATION = `
  INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at, applied_steps_count)
  VALUES ($1, $2, $3, now(), 1)`

export interface Migration {
  readonly name: string
  readonly sql: string
  readonly checksum: string
}

export function readMigrations(folder: string = packagePath('prisma/migrations')): Migration[] {
  const entries = readdirSync(folder, { withFileTypes: true })
  const names = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name)
  return names.sort().map((name) => {
    // A checkout on Windows must give the same checksum.
    const sql = readFileSync(join(folder, name, 'migration.sql'), 'utf8').replaceAll('\r\n', '\n')
    return { name, sql, checksum: createHash('sha256').update(sql).digest('hex') }
  })
}

async function findMissing(
  client: pg.PoolClient,
  migrations: readonly Migration[],
): Promise<Migration[]> {
  const { rows } = await client.query<{ name: string; checksum: string; finished: Date | null }>(`
    SELECT migration_name AS name, checksum, finished_at AS finished
    FROM _prisma_migrations WHERE rolled_back_at IS NULL`)
  for (const { name, checksum, finished } of rows) {
    const known = migrations.find((migration) => migration.name === name)
    if (!known) {
      throw new SetupError(
        `The database comes from a newer Gameblank (migration ${name}). Upgrade this one.`,
      )
    }
    if (!finished || known.checksum !== checksum) {
      throw new SetupError(`Migration ${name} failed earlier or has been edited.`)
    }
  }
  return migrations.filter(({ name }) => !rows.some((row) => row.name === name))
}

/** Within the caller's transaction. Gives the names of those that it applied. */
export async function applyMigrations(
  client: pg.PoolClient,
  migrations: readonly Migration[],
): Promise<string[]> {
  await client.query(`SELECT pg_advisory_xact_lock(${PRISMA_LOCK})`)
  await client.query(CREATE_HISTORY)
  const missing = await findMissing(client, migrations)
  for (const { name, sql, checksum } of missing) {
    await client.query(sql)
    await client.query(RECORD_MIGRATION, [randomUUID(), checksum, name])
  }
  return missing.map(({ name }) => name)
}

/** Applies the missing migrations, all or none. */
export const migrate = (pool: pg.Pool, folder?: string): Promise<string[]> =>
  inTransaction(pool, (client) => applyMigrations(client, readMigrations(folder)))

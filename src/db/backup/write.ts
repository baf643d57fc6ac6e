/** Writes the whole database as it stood at one moment, while others go on using it. */
import { createHash, randomBytes } from 'node:crypto'
import { createWriteStream } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import pg from 'pg'
import { column, inTransaction } from '../sql.js'
import { FORMAT_NAME, FORMAT_VERSION, type Head, type Mark } from './format.js'

export const DRAFT_ENDING = '.part'
const ROWS_AT_ONCE = 500
/** A row that holds a protocol may take a megabyte. */
const FEWER_AT_ONCE: Readonly<Record<string, number>> = { Import: 20, Chapter: 20, UploadItem: 20 }

/**
 * Backup jobs are left out, or a restored server would think that it has tonight's backup. Each
 * restore writes its own note of itself.
 */
const FILTERS: Readonly<Record<string, string>> = { Job: "kind <> 'backup'", Restore: 'false' }

export type OnRows = (done: number) => void

/** A table comes after those that it refers to. */
async function tablesInOrder(client: pg.PoolClient): Promise<string[]> {
  const { rows } = await client.query<{ name: string; needs: string[] }>(`
    SELECT relname AS name, ARRAY(
      SELECT target.relname::text FROM pg_constraint JOIN pg_class target ON target.oid = confrelid
      WHERE conrelid = own.oid AND confrelid <> own.oid) AS needs
    FROM pg_class own
    WHERE relnamespace = quote_ident(current_schema())::regnamespace
      AND relkind = 'r' AND relpersistence = 'p' AND relname ~ '^[A-Z]'
    ORDER BY relname`)
  const withNeeds = (name: string): string[] => {
    const needs = rows.find((row) => row.name === name)?.needs ?? []
    return [...needs.flatMap(withNeeds), name]
  }
  return [...new Set(rows.flatMap(({ name }) => withNeeds(name)))]
}

const line = (mark: Mark | [typeof FORMAT_NAME, number, Head]): string =>
  `${JSON.stringify(mark)}\n`

/** The database at one moment. Each table's rows wait behind a cursor. */
interface Snapshot {
  readonly migrations: string[]
  readonly tables: readonly { readonly table: string; readonly cursor: string }[]
  readonly sequences: readonly { readonly name: string; readonly last: string }[]
}

/** Must come first in a transaction. Held cursors can still be read after its commit. */
async function openSnapshot(client: pg.PoolClient, holdsCursors: boolean): Promise<Snapshot> {
  await client.query('SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY')
  const migrations = await column(
    client,
    'SELECT migration_name FROM _prisma_migrations WHERE rolled_back_at IS NULL ORDER BY 1',
  )
  const prefix = `backup_${randomBytes(4).toString('hex')}`
  const names = await tablesInOrder(client)
  const tables = names.map((table, index) => ({ table, cursor: `${prefix}_${index}` }))
  for (const { table, cursor } of tables) {
    await client.query(`
      DECLARE ${cursor} NO SCROLL CURSOR ${holdsCursors ? 'WITH HOLD' : ''} FOR
      SELECT row_to_json(each)::text FROM ${pg.escapeIdentifier(table)} each
      WHERE ${FILTERS[table] ?? true}`)
  }
  const sequences = await client.query<{ name: string; last: string }>(`
    SELECT sequencename AS name, last_value::text AS last FROM pg_sequences
    WHERE schemaname = current_schema() AND last_value > 0 ORDER BY 1`)
  return { migrations, tables, sequences: sequences.rows }
}

async function* linesOf(
  source: pg.Pool | pg.PoolClient,
  { migrations, tables, sequences }: Snapshot,
  takenAt: Date,
  onRows: OnRows,
): AsyncGenerator<string> {
  yield line([FORMAT_NAME, FORMAT_VERSION, { takenAt: takenAt.toISOString(), migrations }])
  let done = 0
  for (const { table, cursor } of tables) {
    yield line(['table', table])
    while (true) {
      const count = FEWER_AT_ONCE[table] ?? ROWS_AT_ONCE
      const rows = await column(source, `FETCH ${count} FROM ${cursor}`)
      if (rows.length === 0) break
      yield `${rows.join('\n')}\n`
      done += rows.length
      onRows(done)
    }
  }
  for (const { name, last } of sequences) yield line(['sequence', name, last])
}

/** On a PostgreSQL server, one connection stays in its transaction until all is read. */
async function* readInTransaction(
  pool: pg.Pool,
  takenAt: Date,
  onRows: OnRows,
): AsyncGenerator<string> {
  const client = await pool.connect()
  try {
    await client.query('BEGIN')
    const snapshot = await openSnapshot(client, false)
    yield* linesOf(client, snapshot, takenAt, onRows)
  } finally {
    await client.query('ROLLBACK').finally(() => client.release())
  }
}

/** The embedded database has one connection, which the server needs back between batches. */
async function* readByHeldCursors(
  pool: pg.Pool,
  takenAt: Date,
  onRows: OnRows,
): AsyncGenerator<string> {
  const snapshot = await inTransaction(pool, (client) => openSnapshot(client, true))
  try {
    yield* linesOf(pool, snapshot, takenAt, onRows)
  } finally {
    for (const { cursor } of snapshot.tables) await pool.query(`CLOSE ${cursor}`)
  }
}

async function* withChecksum(texts: AsyncIterable<string>): AsyncGenerator<string> {
  const hash = createHash('sha256')
  for await (const text of texts) {
    hash.update(text)
    yield text
  }
  yield line(['end', hash.digest('hex')])
}

/**
 * The file appears only once it is whole and on disk. It holds hidden cards and keys, so only its
 * owner can read it.
 */
export async function writeBackup(
  pool: pg.Pool,
  path: string,
  takenAt: Date,
  { onRows = () => {}, signal }: { onRows?: OnRows; signal?: AbortSignal } = {},
): Promise<void> {
  const draft = `${path}.${randomBytes(4).toString('hex')}${DRAFT_ENDING}`
  try {
    const file = createWriteStream(draft, { mode: 0o600, flush: true })
    const read = pool.options.max === 1 ? readByHeldCursors : readInTransaction
    const lines = withChecksum(read(pool, takenAt, onRows))
    await pipeline(lines, createGzip(), file, { signal })
    await rename(draft, path)
  } finally {
    await rm(draft, { force: true }).catch(() => {})
  }
}

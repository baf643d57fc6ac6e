/** Writes the whole database as it stood at one moment, while others go on using it. */
import { createHash, randomBytes } from 'node:crypto'
import { createWriteStream } from 'node:fs'
import { rename, rm } from 'node:fs/promises'
import { pipeline } from 'node:stream/promises'
import { createGzip } from 'node:zlib'
import pg from 'pg'
import { column } from '../sql.js'
import { FORMAT_NAME, FORMAT_VERSION, type Head, type Mark } from './format.js'

export const DRAFT_ENDING = '.part'
const ROWS_AT_ONCE = 500
/** An import's row may take a megabyte. */
const FEWER_AT_ONCE: Readonly<Record<string, number>> = { Import: 20 }

/** Or a server restored elsewhere would think that it has tonight's backup. */
const FILTERS: Readonly<Record<string, string>> = { Job: "kind <> 'backup'" }

export type OnRows = (done: number) => void

/** A table comes after those that it refers to. */
async function tablesInOrder(client: pg.PoolClient): Promise<string[]> {
  const { rows } = await client.query<{ name: string; needs: string[] }>(`
    SELECT relname AS name, ARRAY(
      SELECT target.relname::text FROM pg_constraint JOIN pg_class target ON target.oid = confrelid
      WHERE conrelid = own.oid AND confrelid <> own.oid) AS needs
    FROM pg_class own
    WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r' AND relpersistence = 'p' AND relname ~ '^[A-Z]'
    ORDER BY relname`)
  const withNeeds = (name: string): string[] => [
    ...(rows.find((row) => row.name === name)?.needs.flatMap(withNeeds) ?? []),
    name,
  ]
  return [...new Set(rows.flatMap(({ name }) => withNeeds(name)))]
}

const line = (mark: Mark | [typeof FORMAT_NAME, number, Head]): string =>
  `${JSON.stringify(mark)}\n`

async function* contents(pool: pg.Pool, takenAt: Date, onRows: OnRows): AsyncGenerator<string> {
  // The embedded database has one connection, which the server needs back. Its cursors outlive their transaction.
  const isShared = pool.options.max === 1
  const own = randomBytes(4).toString('hex')
  const cursors: string[] = []
  const client = await pool.connect()
  let source: pg.Pool | pg.PoolClient = client
  try {
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY')
    const migrations = await column(
      client,
      'SELECT migration_name FROM _prisma_migrations WHERE rolled_back_at IS NULL ORDER BY 1',
    )
    const tables = await tablesInOrder(client)
    for (const [index, table] of tables.entries()) {
      const rows = `SELECT row_to_json(each)::text FROM ${pg.escapeIdentifier(table)} each WHERE ${FILTERS[table] ?? true}`
      await client.query(
        `DECLARE backup_${own}_${index} NO SCROLL CURSOR ${isShared ? 'WITH HOLD' : ''} FOR ${rows}`,
      )
    }
    const { rows: sequences } = await client.query<{ name: string; last: string }>(
      'SELECT sequencename AS name, last_value::text AS last FROM pg_sequences WHERE schemaname = current_schema() AND last_value > 0 ORDER BY 1',
    )
    if (isShared) {
      await client.query('COMMIT')
      cursors.push(...tables.map((_, index) => `backup_${own}_${index}`))
      client.release()
      source = pool
    }
    yield line([FORMAT_NAME, FORMAT_VERSION, { takenAt: takenAt.toISOString(), migrations }])
    let done = 0
    for (const [index, table] of tables.entries()) {
      yield line(['table', table])
      const fetch = `FETCH ${FEWER_AT_ONCE[table] ?? ROWS_AT_ONCE} FROM backup_${own}_${index}`
      for (
        let rows = await column(source, fetch);
        rows.length > 0;
        rows = await column(source, fetch)
      ) {
        yield `${rows.join('\n')}\n`
        done += rows.length
        onRows(done)
      }
    }
    for (const { name, last } of sequences) yield line(['sequence', name, last])
  } finally {
    for (const cursor of cursors) await pool.query(`CLOSE ${cursor}`)
    if (source === client) await client.query('ROLLBACK').finally(() => client.release())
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

/** The file appears only once it is whole and on disk. It holds hidden cards and keys, so only its owner can read it. */
export async function writeBackup(
  pool: pg.Pool,
  path: string,
  takenAt: Date,
  { onRows = () => {}, signal }: { onRows?: OnRows; signal?: AbortSignal } = {},
): Promise<void> {
  const draft = `${path}.${randomBytes(4).toString('hex')}${DRAFT_ENDING}`
  try {
    const file = createWriteStream(draft, { mode: 0o600, flush: true })
    await pipeline(withChecksum(contents(pool, takenAt, onRows)), createGzip(), file, { signal })
    await rename(draft, path)
  } finally {
    await rm(draft, { force: true }).catch(() => {})
  }
}

import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { PrismaPg } from '@prisma/adapter-pg'
import pg from 'pg'
import { errorCodeOf } from '../support/error-code.js'
import { SetupError } from '../support/failure.js'
import { Prisma, PrismaClient } from './generated/client.js'
import { migrate } from './migrate.js'
import type { Db, Tx } from './transaction.js'

/** What every use case is given. Time is passed in, so that tests can move it. */
export interface Context {
  readonly db: Db
  now(): Date
}

/** For a use case that is only a part of some larger change. */
export type InTransaction<Outer extends Context> = Outer & { readonly db: Tx }

export interface Database {
  readonly db: Db
  readonly pool: pg.Pool
  close(): Promise<void>
}

export interface Location {
  readonly databaseUrl?: string | undefined
  readonly dataDir: string
  /** A command run in the wrong folder must not make a new club there. */
  readonly mustExist?: boolean
  /** Leaves the tables as they are, even those of an older version. */
  readonly skipsMigrations?: boolean
}

interface Connections {
  readonly pool: pg.Pool
  /** Called after the pool has ended. */
  readonly release?: () => Promise<void>
}

/** PGlite is large, so a server on PostgreSQL never loads it. */
async function openFolder(dataDir: string): Promise<Connections> {
  const { openEmbedded } = await import('./embedded.js')
  return openEmbedded(dataDir)
}

async function openServer(url: string): Promise<Connections> {
  // Prisma's adapter reads and writes times as if the session were in UTC.
  const pool = new pg.Pool({
    connectionString: url,
    max: 10,
    keepAlive: true,
    connectionTimeoutMillis: 10_000,
    options: '-c TimeZone=UTC',
  })
  // A lost connection fails its query and is replaced. With no listener it would end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}))
  try {
    await pool.query('SELECT 1')
  } catch (error) {
    await pool.end()
    const cause = (error instanceof Error && error.message) || errorCodeOf(error)
    throw new SetupError(
      `DATABASE_URL: cannot connect: ${cause}. ` +
        'See that PostgreSQL is running, and has this user and database.',
    )
  }
  return { pool }
}

/**
 * PostgreSQL parses and plans a named statement once for each connection, and keeps it. Past this
 * many, new statements go unnamed.
 */
const MOST_NAMED = 300

function statementNamer(): (query: { sql: string }) => string {
  const names = new Map<string, string>()
  return ({ sql }) => {
    if (!names.has(sql) && names.size < MOST_NAMED) names.set(sql, `s${names.size}`)
    return names.get(sql) ?? ''
  }
}

/** Connects and migrates. */
export async function openDatabase({
  databaseUrl,
  dataDir,
  mustExist,
  skipsMigrations,
}: Location): Promise<Database> {
  if (mustExist && !databaseUrl && !existsSync(join(dataDir, 'database'))) {
    throw new SetupError(
      `There is no database in ${dataDir}. ` +
        'Run this where the server runs, or set DATA_DIR or DATABASE_URL.',
    )
  }
  const { pool, release } = databaseUrl ? await openServer(databaseUrl) : await openFolder(dataDir)
  const adapterOptions = databaseUrl ? { statementNameGenerator: statementNamer() } : {}
  const adapter = new PrismaPg(pool, adapterOptions)
  const db = new PrismaClient({ adapter, transactionOptions: { maxWait: 15_000, timeout: 20_000 } })
  const close = async (): Promise<void> => {
    await db.$disconnect()
    await pool.end()
    await release?.()
  }
  try {
    if (!databaseUrl) await pool.query("SET TimeZone = 'UTC'")
    if (!skipsMigrations) await migrate(pool)
  } catch (error) {
    await close()
    throw error
  }
  return { db, pool, close }
}

/** A random key, made once for all processes on this database. */
export async function secretNamed(
  db: Db,
  name: string,
  make = (): string => randomBytes(32).toString('hex'),
): Promise<string> {
  const known = await db.secret.findUnique({ where: { name } })
  if (known) return known.value
  // Another process may get in first, and then its value is the one to use.
  await db.secret.createMany({ data: { name, value: make() }, skipDuplicates: true })
  const stored = await db.secret.findUniqueOrThrow({ where: { name } })
  return stored.value
}

export const isDuplicate = (error: unknown): boolean =>
  error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002'

export async function isReachable(db: Db): Promise<boolean> {
  return db.$queryRaw`SELECT 1`.then(
    () => true,
    () => false,
  )
}

/** The contract makes every value of the rules plain JSON, which `unknown` cannot say. */
export const asJson = (value: unknown): Prisma.InputJsonValue => value as Prisma.InputJsonValue

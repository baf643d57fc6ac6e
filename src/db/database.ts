import { randomBytes } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { setFlagsFromString } from 'node:v8'
import { PrismaPg } from '@prisma/adapter-pg'
import type pg from 'pg'
import { SetupError } from '../support/failure.js'
import { SECOND } from '../support/time.js'
import { Prisma, PrismaClient } from './generated/client.js'
import { migrate } from './migrate.js'
import { openPostgres, type Postgres } from './postgres.js'
import { type Session, writeFaultOf } from './session.js'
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
  readonly session: Session
  /** Absent for the embedded database. */
  readonly postgres: Postgres | undefined
  close(): Promise<void>
}

export interface Location {
  readonly databaseUrl?: string | undefined
  readonly dataDir: string
  /** A command run in the wrong folder must not make a new club there. */
  readonly mustExist?: boolean
  /** Leaves the tables as they are, even those of an older version. */
  readonly skipsMigrations?: boolean
  /** Gives up on a silent connection. A keeper's command waits, since its queries may be long. */
  readonly limitsWaiting?: boolean
}

interface Connections {
  readonly pool: pg.Pool
  readonly session: Session
  readonly postgres?: Postgres
  /** Called after the pool has ended. */
  readonly release?: () => Promise<void>
}

/** PGlite is large, so a server on PostgreSQL never loads it. */
async function openFolder(dataDir: string): Promise<Connections> {
  const { openEmbedded } = await import('./embedded.js')
  return openEmbedded(dataDir)
}

async function openServer(url: string, location: Location): Promise<Connections> {
  const isRestore = Boolean(location.skipsMigrations && !location.mustExist)
  const postgres = await openPostgres(url, isRestore)
  return { pool: postgres.pool, session: postgres.session, postgres }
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

function adapterFor({ pool, session, postgres }: Connections): PrismaPg {
  if (!postgres) return new PrismaPg(pool)
  const statementNameGenerator = session.isPooled ? undefined : statementNamer()
  return new PrismaPg(pool, { schema: postgres.schema, statementNameGenerator })
}

export const cannotWrite = (cause: string): string => `The database cannot be written to: ${cause}.`

/** Connects and migrates. */
export async function openDatabase(location: Location): Promise<Database> {
  const { databaseUrl, dataDir, mustExist, skipsMigrations, limitsWaiting } = location
  if (mustExist && !databaseUrl && !existsSync(join(dataDir, 'database'))) {
    throw new SetupError(
      `There is no database in ${dataDir}. ` +
        'Run this where the server runs, or set DATA_DIR or DATABASE_URL.',
    )
  }
  // Prisma and PGlite are WebAssembly. Compiling them a second time, for speed, takes much memory.
  setFlagsFromString('--liftoff-only')
  const connections = await (databaseUrl ? openServer(databaseUrl, location) : openFolder(dataDir))
  const { pool, session, postgres, release } = connections
  const adapter = adapterFor(connections)
  const db = new PrismaClient({
    adapter,
    transactionOptions: { maxWait: 15_000, timeout: 20_000 },
    // The other formats take a stack trace for every query.
    errorFormat: 'minimal',
  })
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
    const cause = writeFaultOf(error)
    throw cause ? new SetupError(cannotWrite(cause)) : error
  }
  // Only now, since a migration may take any time.
  if (limitsWaiting) session.answerLimit = postgres?.answerLimit
  return { db, pool, session, postgres, close }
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

const REACH_LIMIT = 3 * SECOND

export function isReachable(db: Db): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, REACH_LIMIT, false)
    const settle = (hasAnswered: boolean) => (): void => {
      clearTimeout(timer)
      resolve(hasAnswered)
    }
    db.$queryRaw`SELECT 1`.then(settle(true), settle(false))
  })
}

/** The contract makes every value of the rules plain JSON, which `unknown` cannot say. */
export const asJson = (value: unknown): Prisma.InputJsonValue => value as Prisma.InputJsonValue

/** Connects to a PostgreSQL server, and finds out how it differs from what we need. */
import pg from 'pg'
import { errorCodeOf } from '../support/error-code.js'
import { SetupError } from '../support/failure.js'
import { SECOND } from '../support/time.js'
import { createPool, Session } from './session.js'

const ANSWER_LIMIT = 15 * SECOND
const CONNECT_LIMIT = 10 * SECOND

export interface Postgres {
  readonly pool: pg.Pool
  readonly session: Session
  readonly schema: string
  /** The URL without the parameters that we read ourselves. */
  readonly connectionString: string
  /** How long a running server waits for an answer. */
  readonly answerLimit: number
}

interface Defaults {
  readonly pid: number
  readonly zone: string
  readonly dateStyle: string
  /** Where a new table would go. */
  readonly schema: string | null
  /** Where the search path finds a club's tables. */
  readonly clubSchema: string | null
  readonly namedSchemaExists: boolean
  readonly namedSchemaHasClub: boolean
}

const READ_DEFAULTS = `
  WITH clubs AS (
    SELECT nspname, pg_table_is_visible(pg_class.oid) AS visible
    FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace WHERE relname = 'GameSet')
  SELECT pg_backend_pid() AS pid, current_schema() AS schema,
    current_setting('TimeZone') AS zone, current_setting('DateStyle') AS "dateStyle",
    (SELECT nspname FROM clubs WHERE visible) AS "clubSchema",
    EXISTS (SELECT 1 FROM pg_namespace WHERE nspname = $1) AS "namedSchemaExists",
    EXISTS (SELECT 1 FROM clubs WHERE nspname = $1) AS "namedSchemaHasClub"`

/** The first pattern that fits an error's code and message gives the advice. */
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/ALTNAME|HOSTNAME_MISMATCH/, 'Its certificate is for another name. Use that name as the host.'],
  [/CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/, 'Renew its certificate, or set this machine’s clock.'],
  [
    /SELF_SIGNED|UNABLE_TO_(GET_ISSUER|VERIFY)/,
    'Here sslmode=require checks the certificate too. Get the file of its authority from your ' +
      'provider, and use ?sslmode=verify-full&sslrootcert=FILE. ' +
      'To encrypt without the check, use ?sslmode=no-verify.',
  ],
  [/does not support SSL/, 'Turn ssl on there, or on a private network use ?sslmode=disable.'],
  [
    /no encryption|SSL off|(SSL|TLS)\b.* required|insecure/i,
    'It may take only encrypted connections: add ?sslmode=verify-full. ' +
      'Otherwise see its pg_hba.conf.',
  ],
  [/^(ENOENT|EACCES|EISDIR) .*(open|read)/, 'See to the files in sslrootcert, sslcert and sslkey.'],
  [/unsupported startup parameter/, 'A pooler does not pass it on. Take it out of the URL.'],
]
const GENERAL_ADVICE = 'See that PostgreSQL is running, and has this user and database.'

function cannotConnect(error: unknown): SetupError {
  const code = errorCodeOf(error)
  const cause = (error instanceof Error && error.message) || code
  const fitting = ADVICE.find(([pattern]) => pattern.test(`${code} ${cause}`))
  return new SetupError(`DATABASE_URL: cannot connect: ${cause}. ${fitting?.[1] ?? GENERAL_ADVICE}`)
}

async function readDefaults(
  connectionString: string,
  namedSchema: string | null,
): Promise<Defaults & { isPooled: boolean }> {
  let client: pg.Client | undefined
  try {
    const limits = { connectionTimeoutMillis: CONNECT_LIMIT, query_timeout: CONNECT_LIMIT }
    client = new pg.Client({ connectionString, ...limits }).on('error', () => {})
    await client.connect()
    const [defaults] = (await client.query<Defaults>(READ_DEFAULTS, [namedSchema])).rows
    if (!defaults) throw new Error('it gave no answer')
    // A pooler greets its clients with a process number that it has made up.
    return { ...defaults, isPooled: Reflect.get(client, 'processID') !== defaults.pid }
  } catch (error) {
    throw cannotConnect(error)
  } finally {
    await client?.end()
  }
}

function chooseSchema(defaults: Defaults, named: string | null, mayBeSecond: boolean): string {
  const { clubSchema, namedSchemaHasClub } = defaults
  // Release 0.1.0 ignored ?schema=, and its keeper must not find an empty club after an upgrade.
  if (named && clubSchema && !namedSchemaHasClub && !mayBeSecond) {
    throw new SetupError(
      `DATABASE_URL names the schema ${named}, but the club’s tables are in ${clubSchema}. ` +
        'Take schema= out of the URL. To move them, back up without it and restore with it.',
    )
  }
  const schema = named ?? clubSchema ?? defaults.schema
  if (schema) return schema
  throw new SetupError('DATABASE_URL: this user’s search_path has no schema. Add ?schema=NAME.')
}

/** Prisma's adapter reads and writes times as if the session were in UTC, with ISO dates. */
function settingsToChange(defaults: Defaults, schema: string): string[] {
  const settings: string[] = []
  if (!/^(Etc\/)?(UTC|GMT)$/.test(defaults.zone)) settings.push("TimeZone = 'UTC'")
  if (!defaults.dateStyle.startsWith('ISO')) settings.push("DateStyle = 'ISO'")
  if (schema !== defaults.schema) settings.push(`search_path = ${pg.escapeIdentifier(schema)}`)
  return settings
}

async function createSchema(pool: pg.Pool, schema: string): Promise<void> {
  try {
    await pool.query(`CREATE SCHEMA IF NOT EXISTS ${pg.escapeIdentifier(schema)}`)
  } catch (error) {
    // This is a unique violation: another process has just made it.
    if (errorCodeOf(error) === '23505') return
    await pool.end()
    if (!(error instanceof pg.DatabaseError)) throw error
    throw new SetupError(`DATABASE_URL: cannot create the schema ${schema}: ${error.message}.`)
  }
}

/** `mayBeSecond` allows a new schema beside one that holds a club already. */
export async function openPostgres(databaseUrl: string, mayBeSecond: boolean): Promise<Postgres> {
  const url = new URL(databaseUrl)
  const namedSchema = url.searchParams.get('schema') || null
  const namedLimit = Math.round(Number(url.searchParams.get('query_timeout')))
  const answerLimit = namedLimit > 0 ? namedLimit : ANSWER_LIMIT
  url.searchParams.delete('query_timeout')
  const connectionString = url.href

  const defaults = await readDefaults(connectionString, namedSchema)
  const schema = chooseSchema(defaults, namedSchema, mayBeSecond)
  const session = new Session()
  session.isPooled = defaults.isPooled
  session.settings = settingsToChange(defaults, schema)
  const pool = createPool(session, {
    connectionString,
    max: 10,
    keepAlive: true,
    connectionTimeoutMillis: CONNECT_LIMIT,
  })
  if (namedSchema && !defaults.namedSchemaExists) await createSchema(pool, schema)
  return { pool, session, schema, connectionString, answerLimit }
}

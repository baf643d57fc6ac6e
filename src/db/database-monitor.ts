/** Watches the database, so that requests need not each wait to learn that it is away. */

import type pg from 'pg'
import type { Log } from '../support/log.js'
import { PeriodicTask } from '../support/periodic-task.js'
import { SECOND } from '../support/time.js'
import { type Database, isReachable } from './database.js'
import type { Postgres } from './postgres.js'
import { createPool, Session } from './session.js'
import { findWriteFault } from './sql.js'
import type { Db } from './transaction.js'

/** By this name a command can tell that a server is running on the database. */
export const SERVING = 'gameblank serve'

const TIMEOUT = 3 * SECOND
const RECENT_LOSS = 10 * SECOND
const BETWEEN_TRIAL_WRITES = 2 * SECOND
const MEANWHILE = 'requests get 503 and clocks wait until it is back'

export interface DatabaseMonitor {
  /** It does not answer, or can store nothing. */
  isAway(): boolean
  /** Now or a moment ago, which explains a query that has just failed. */
  wasAway(): boolean
  close(): Promise<void>
}

/** One connection, which never waits behind the requests. */
function createProbePool({ connectionString }: Postgres, onLoss: () => void): pg.Pool {
  const session = new Session()
  session.answerLimit = TIMEOUT
  const pool = createPool(session, {
    connectionString,
    application_name: SERVING,
    max: 1,
    connectionTimeoutMillis: TIMEOUT,
  })
  return pool.on('error', onLoss).on('connect', (client) => client.on('error', onLoss))
}

const answers = (pool: pg.Pool): Promise<boolean> =>
  pool.query('SELECT 1').then(
    () => true,
    () => false,
  )

export function monitorDatabase({ pool, session, postgres }: Database, log: Log): DatabaseMonitor {
  let isUnreachable = false
  let isUnwritable = false
  let lostAt = Number.NEGATIVE_INFINITY
  const isAway = (): boolean => isUnreachable || isUnwritable
  const noteLoss = (): void => {
    lostAt = performance.now()
  }

  // The embedded database always answers while its process runs.
  const probePool = postgres && createProbePool(postgres, noteLoss)
  const probe = new PeriodicTask(async () => {
    const hasFailed = probePool !== undefined && !(await answers(probePool))
    if (hasFailed) noteLoss()
    if (hasFailed && !isUnreachable) log.error(`The database is away; ${MEANWHILE}`)
    if (isUnreachable && !hasFailed) log.info('The database is back')
    isUnreachable = hasFailed
  }, log)

  // On a full disk the heartbeat may still fit where a move does not, so it proves nothing.
  const trialWrite = new PeriodicTask(async () => {
    if (!isUnwritable || isUnreachable || (await findWriteFault(pool))) return
    isUnwritable = false
    noteLoss()
    log.info('The database can be written to again')
  }, log)

  session.on('writeFault', (cause) => {
    if (!isUnwritable) log.error(`The database cannot be written to: ${cause}; ${MEANWHILE}`)
    isUnwritable = true
  })
  session.on('silence', () => {
    noteLoss()
    log.warn('A connection to the database did not answer in time, and was closed')
  })
  if (probePool) probe.start(SECOND / 2)
  trialWrite.start(BETWEEN_TRIAL_WRITES)
  return {
    isAway,
    wasAway: () => isAway() || performance.now() - lostAt < RECENT_LOSS,
    async close() {
      await Promise.all([probe.stop(), trialWrite.stop()])
      await probePool?.end()
    },
  }
}

/** Whether work that has just failed did so because the database was away. */
export const isDatabaseToBlame = async ({
  db,
  databaseMonitor,
}: {
  db: Db
  databaseMonitor: DatabaseMonitor
}): Promise<boolean> => databaseMonitor.wasAway() || !(await isReachable(db))

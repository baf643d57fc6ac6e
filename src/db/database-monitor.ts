/**
 * Watches a PostgreSQL server on a connection of its own, so that requests need not each wait to
 * learn that it is away.
 */

import pg from 'pg'
import type { Log } from '../support/log.js'
import { PeriodicTask } from '../support/periodic-task.js'
import { SECOND } from '../support/time.js'
import { isReachable } from './database.js'
import type { Db } from './transaction.js'

/** By this name a command can tell that a server is running on the database. */
export const SERVING = 'gameblank serve'

const TIMEOUT = 3 * SECOND
const RECENT_LOSS = 10 * SECOND

export interface DatabaseMonitor {
  isAway(): boolean
  /** Now or a moment ago, which explains a query that has just failed. */
  wasAway(): boolean
  close(): Promise<void>
}

/** The embedded database cannot be away while its process runs. */
export const EMBEDDED_MONITOR: DatabaseMonitor = {
  isAway: () => false,
  wasAway: () => false,
  close: async () => {},
}

export function monitorDatabase(connectionString: string, log: Log): DatabaseMonitor {
  const pool = new pg.Pool({
    connectionString,
    application_name: SERVING,
    max: 1,
    connectionTimeoutMillis: TIMEOUT,
    query_timeout: TIMEOUT,
  })
  let isAway = false
  let lostAt = Number.NEGATIVE_INFINITY
  const noteLoss = (): void => {
    lostAt = performance.now()
  }
  pool.on('error', noteLoss).on('connect', (client) => client.on('error', noteLoss))
  const probe = new PeriodicTask(async () => {
    const hasFailed = await pool.query('SELECT 1').then(
      () => false,
      () => true,
    )
    if (hasFailed) noteLoss()
    if (hasFailed && !isAway) {
      log.error('The database is away; requests get 503 and clocks wait until it is back')
    }
    if (isAway && !hasFailed) log.info('The database is back')
    isAway = hasFailed
  }, log)
  probe.start(SECOND / 2)
  return {
    isAway: () => isAway,
    wasAway: () => isAway || performance.now() - lostAt < RECENT_LOSS,
    close: () => probe.stop().then(() => pool.end()),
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

/** Watches a PostgreSQL server on a connection of its own, so that requests need not each wait to learn that it is away. */

import pg from 'pg'
import type { Log } from '../support/log.js'
import { PeriodicTask } from '../support/periodic-task.js'
import { SECOND } from '../support/time.js'
import { isReachable } from './database.js'
import type { Db } from './transaction.js'

/** By this name a command can tell that a server is running on the database. */
export const SERVING = 'gameblank serve'

const PATIENCE = 3 * SECOND
const LATELY = 10 * SECOND

export interface DatabaseMonitor {
  isAway(): boolean
  /** Now or a moment ago, which explains a query that has just failed. */
  wasAway(): boolean
  close(): Promise<void>
}

/** The embedded database goes only with its process. */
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
    connectionTimeoutMillis: PATIENCE,
    query_timeout: PATIENCE,
  })
  let isAway = false
  let lostAt = Number.NEGATIVE_INFINITY
  const noteLoss = (): void => {
    lostAt = performance.now()
  }
  pool.on('error', noteLoss).on('connect', (client) => client.on('error', noteLoss))
  const looking = new PeriodicTask(async () => {
    const hasFailed = await pool.query('SELECT 1').then(
      () => false,
      () => true,
    )
    if (hasFailed) noteLoss()
    if (hasFailed && !isAway)
      log.error('The database is away; requests get 503 and clocks wait until it is back')
    if (isAway && !hasFailed) log.info('The database is back')
    isAway = hasFailed
  }, log)
  looking.start(SECOND / 2)
  return {
    isAway: () => isAway,
    wasAway: () => isAway || performance.now() - lostAt < LATELY,
    close: () => looking.stop().then(() => pool.end()),
  }
}

/** For work that has just failed. */
export const isDatabaseToBlame = async ({
  db,
  databaseMonitor,
}: {
  db: Db
  databaseMonitor: DatabaseMonitor
}): Promise<boolean> => databaseMonitor.wasAway() || !(await isReachable(db))

/**
 * Prometheus metrics. They have a port of their own, so that the site's proxy cannot expose them.
 */
import { once } from 'node:events'
import { stat } from 'node:fs/promises'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client'
import type { Services } from '../club/services.js'
import { findTroubles } from '../mail/out/alarms.js'
import { SetupError } from '../support/failure.js'
import { SECOND } from '../support/time.js'
import { nightlyBackups } from './nightly-backup.js'
import type { Settings } from './settings.js'

export interface Metrics {
  readonly port: number
  observe(route: string, status: number, seconds: number): void
  close(): void
}

interface Reading {
  readonly name: string
  readonly help: string
  readonly needsDatabase: boolean
  read(): Promise<number>
}

async function lastBackupSeconds(settings: Settings): Promise<number> {
  const [latest] = await nightlyBackups(settings)
  if (!latest) return 0
  const { mtimeMs } = await stat(latest)
  return mtimeMs / SECOND
}

function readingsOf(services: Services, settings: Settings): Reading[] {
  const { db, databaseMonitor } = services
  const waiting = { runAt: { not: null } }
  return [
    {
      name: 'database_up',
      help: '1 while the database answers.',
      needsDatabase: false,
      read: async () => (databaseMonitor.isAway() ? 0 : 1),
    },
    {
      name: 'games_running',
      help: 'Games in play.',
      needsDatabase: true,
      read: () => db.game.count({ where: { status: 'running' } }),
    },
    {
      name: 'jobs_waiting',
      help: 'Letters and other jobs yet to be done.',
      needsDatabase: true,
      read: () => db.job.count({ where: waiting }),
    },
    {
      name: 'jobs_failing',
      help: 'Those of them whose last attempt failed.',
      needsDatabase: true,
      read: () => db.job.count({ where: { ...waiting, lastError: { not: null } } }),
    },
    {
      name: 'troubles',
      help: 'Failures that the keepers are written to about.',
      needsDatabase: true,
      read: async () => (await findTroubles(services)).length,
    },
    {
      name: 'last_backup_timestamp_seconds',
      help: 'When the latest nightly backup was written.',
      needsDatabase: false,
      read: () => lastBackupSeconds(settings),
    },
  ]
}

/** A reading that cannot be taken is NaN, so that the others are still served. */
function addGauges(registry: Registry, services: Services, settings: Settings): void {
  for (const { name, help, needsDatabase, read } of readingsOf(services, settings)) {
    new Gauge({
      name: `gameblank_${name}`,
      help,
      registers: [registry],
      async collect() {
        if (needsDatabase && services.databaseMonitor.isAway()) this.set(Number.NaN)
        else this.set(await read().catch(() => Number.NaN))
      },
    })
  }
}

export async function serveMetrics(
  services: Services,
  settings: Settings,
  { host, port }: { host: string; port: number },
): Promise<Metrics> {
  const registry = new Registry()
  collectDefaultMetrics({ register: registry })
  addGauges(registry, services, settings)
  const requests = new Histogram({
    name: 'gameblank_request_seconds',
    help: 'The time to answer, by route and status.',
    labelNames: ['route', 'status'],
    buckets: [0.005, 0.02, 0.1, 0.5, 2, 10],
    registers: [registry],
  })
  const server = createServer(async ({ url }, response) => {
    if (url?.split('?')[0] !== '/metrics') response.writeHead(404).end()
    else response.setHeader('content-type', registry.contentType).end(await registry.metrics())
  })
  await once(server.listen(port, host), 'listening').catch(({ code }: NodeJS.ErrnoException) => {
    throw new SetupError(`METRICS_LISTEN: cannot listen on ${host}:${port}: ${code}.`)
  })
  return {
    // A TCP server's address is never a string.
    port: (server.address() as AddressInfo).port,
    observe: (route, status, seconds) => requests.observe({ route, status }, seconds),
    close: () => server.close().closeAllConnections(),
  }
}

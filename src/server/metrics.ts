/** Prometheus metrics, on a port of their own, so that no proxy in front of the site makes them public. */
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

function addGauges(registry: Registry, services: Services, settings: Settings): void {
  const { db, databaseMonitor } = services
  const gauge = (name: string, help: string, read: () => Promise<number>): Gauge =>
    new Gauge({
      name: `gameblank_${name}`,
      help,
      registers: [registry],
      async collect() {
        this.set(await read().catch(() => Number.NaN))
      },
    })
  const counted = (name: string, help: string, count: () => Promise<number>): Gauge =>
    gauge(name, help, async () => (databaseMonitor.isAway() ? Number.NaN : count()))
  const waiting = { runAt: { not: null } }
  gauge('database_up', '1 while the database answers.', async () =>
    Number(!databaseMonitor.isAway()),
  )
  counted('games_running', 'Games in play.', () => db.game.count({ where: { status: 'running' } }))
  counted('jobs_waiting', 'Letters and other jobs yet to be done.', () =>
    db.job.count({ where: waiting }),
  )
  counted('jobs_failing', 'Those of them whose last attempt failed.', () =>
    db.job.count({ where: { ...waiting, lastError: { not: null } } }),
  )
  counted(
    'troubles',
    'Failures that the keepers are written to about.',
    async () => (await findTroubles(services)).length,
  )
  gauge(
    'last_backup_timestamp_seconds',
    'When the latest nightly backup was written.',
    async () => {
      const [latest] = await nightlyBackups(settings)
      return latest ? (await stat(latest)).mtimeMs / SECOND : 0
    },
  )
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

/** Wires the parts into a running server. */

import type { AddressInfo } from 'node:net'
import { ensureBots } from '../accounts/bots.js'
import { EnginePool } from '../analysis/engine-pool.js'
import type { Services } from '../club/services.js'
import { openDatabase, secretNamed } from '../db/database.js'
import { EMBEDDED_MONITOR, monitorDatabase } from '../db/database-monitor.js'
import { countRequest } from '../db/rate-counts.js'
import { buildApp } from '../http/app.js'
import { type Dealer, fairDealer } from '../play/context.js'
import { RenderPool } from '../protocol/render/render-pool.js'
import { SetupError } from '../support/failure.js'
import { createLog, type Log } from '../support/log.js'
import { type Background, startBackground } from './background.js'
import { takeTasks } from './control-socket.js'
import { locationOf, type Settings, urlOf } from './settings.js'
import { runTask } from './tasks/index.js'

/** What a test or the demo may put in place of the real thing. No setting or route reaches these. */
export interface StandIns {
  readonly now?: () => Date
  readonly dealer?: Dealer
  readonly log?: Log
}

export interface Server extends Background {
  /** Where it listens, which is not always its public address. */
  readonly url: string
  readonly metricsPort: number | undefined
  readonly services: Services
  stop(): Promise<void>
}

/** Each part that is opened adds to `closers` how to close it. */
async function assemble(
  settings: Settings,
  standIns: StandIns,
  closers: (() => unknown)[],
): Promise<Omit<Server, 'stop'>> {
  const {
    now = () => new Date(),
    dealer = fairDealer,
    log = createLog(settings.LOG_LEVEL),
  } = standIns
  const { DATABASE_URL, METRICS_LISTEN } = settings
  const { db, pool, close } = await openDatabase(locationOf(settings))
  const databaseMonitor = DATABASE_URL ? monitorDatabase(DATABASE_URL, log) : EMBEDDED_MONITOR
  const renderer = new RenderPool()
  const enginePool = new EnginePool()
  closers.push(close, databaseMonitor.close, () => renderer.close())
  await ensureBots({ db, now })
  const services = {
    db,
    now,
    dealer,
    limitsRate: settings.RATE_LIMIT,
    log,
    renderer,
    enginePool,
    databaseMonitor,
    publicUrl: settings.PUBLIC_URL ?? urlOf(settings, settings.PORT),
  }

  const metrics =
    METRICS_LISTEN &&
    (await (await import('./metrics.js')).serveMetrics(services, settings, METRICS_LISTEN))
  if (metrics) closers.push(metrics.close)

  let background: Background | undefined
  const app = await buildApp(services, {
    jwtSecret: settings.JWT_SECRET ?? (await secretNamed(db, 'jwt')),
    countRequest: DATABASE_URL ? (key, window) => countRequest(pool, key, window) : undefined,
    trustProxy: settings.TRUST_PROXY,
    isHttps: services.publicUrl.startsWith('https:'),
    onWrite: () => background?.wake(),
    onAnswer: (...answer) => metrics?.observe(...answer),
  })
  closers.push(() => app.close())
  await app
    .listen({ host: settings.HOST, port: settings.PORT })
    .catch(({ code }: NodeJS.ErrnoException) => {
      const cause = code === 'EADDRINUSE' ? 'something else is listening there' : code
      throw new SetupError(
        `Cannot listen on ${settings.HOST}:${settings.PORT}: ${cause}. Set HOST and PORT.`,
      )
    })
  // A TCP server's address is never a string. With PORT=0 the port is known only now.
  const url = urlOf(settings, (app.server.address() as AddressInfo).port)
  services.publicUrl = settings.PUBLIC_URL ?? url

  if (!DATABASE_URL)
    closers.push(
      await takeTasks(
        settings.DATA_DIR,
        (...task) => runTask({ ...services, pool, settings }, ...task),
        log,
      ),
    )
  background = await startBackground(settings, services, pool, closers)
  return { ...background, url, services, metricsPort: metrics?.port }
}

export async function startServer(settings: Settings, standIns: StandIns = {}): Promise<Server> {
  const closers: (() => unknown)[] = []
  const stop = async (): Promise<void> => {
    for (const close of closers.splice(0).reverse()) await close()
  }
  try {
    return { ...(await assemble(settings, standIns, closers)), stop }
  } catch (error) {
    await stop()
    throw error
  }
}

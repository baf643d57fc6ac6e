/** Wires the parts into a running server. */

import type { AddressInfo } from 'node:net'
import type { FastifyInstance } from 'fastify'
import { ensureBots, markBotsNamesakes } from '../accounts/bots.js'
import { EnginePool } from '../analysis/engine-pool.js'
import type { Services } from '../club/services.js'
import { openDatabase, secretNamed } from '../db/database.js'
import { monitorDatabase } from '../db/database-monitor.js'
import { counterInMemory, countRequest } from '../db/rate-counts.js'
import { buildApp } from '../http/app.js'
import { type Dealer, fairDealer } from '../play/context.js'
import { RenderPool } from '../protocol/render/render-pool.js'
import { SourcePool } from '../protocol/sources/source-pool.js'
import { errorCodeOf } from '../support/error-code.js'
import { SetupError } from '../support/failure.js'
import { LANGUAGES } from '../support/language.js'
import { createLog, type Log } from '../support/log.js'
import { wordsIn } from '../support/words.js'
import { finishRestore } from './after-restore.js'
import { type Background, startBackground } from './background.js'
import { type RunTask, takeTasks } from './control-socket.js'
import { upkeepOf } from './doctor/index.js'
import type { Metrics } from './metrics.js'
import { locationOf, type Settings, urlOf } from './settings.js'
import { runTask } from './tasks/index.js'
import type { TaskContext } from './tasks/task.js'

/** What a test or the demo may replace. No setting or route reaches these. */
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

async function startMetrics(services: Services, settings: Settings): Promise<Metrics | undefined> {
  if (!settings.METRICS_LISTEN) return undefined
  // Most servers have no metrics, and need not load their library.
  const { serveMetrics } = await import('./metrics.js')
  return serveMetrics(services, settings, settings.METRICS_LISTEN)
}

/** Gives the port. With PORT=0 it is known only now. */
async function listen(app: FastifyInstance, settings: Settings): Promise<number> {
  const { HOST: host, PORT: port } = settings
  try {
    await app.listen({ host, port })
  } catch (error) {
    const code = errorCodeOf(error)
    const cause = code === 'EADDRINUSE' ? 'something else is listening there' : code
    throw new SetupError(`Cannot listen on ${host}:${port}: ${cause}. Set HOST and PORT.`)
  }
  // A TCP server's address is never a string.
  const address = app.server.address() as AddressInfo
  return address.port
}

/** Each part that is opened adds to `closers` how to close it. */
async function assemble(
  settings: Settings,
  standIns: StandIns,
  closers: (() => unknown)[],
): Promise<Omit<Server, 'stop'>> {
  const { DATABASE_URL } = settings
  const now = standIns.now ?? (() => new Date())
  const log = standIns.log ?? createLog(settings.LOG_LEVEL)
  const database = await openDatabase({ ...locationOf(settings), limitsWaiting: true })
  const { db, pool, close } = database
  let port = settings.PORT
  const taskContext = (): TaskContext => {
    return { db, pool, now, publicUrl: services.publicUrl, settings: { ...settings, PORT: port } }
  }
  const services = {
    db,
    now,
    log,
    dealer: standIns.dealer ?? fairDealer,
    limitsRate: settings.RATE_LIMIT,
    renderer: new RenderPool(),
    sourcePool: new SourcePool(),
    enginePool: new EnginePool(),
    databaseMonitor: monitorDatabase(database, log),
    upkeep: upkeepOf(taskContext),
    publicUrl: settings.PUBLIC_URL ?? urlOf(settings, settings.PORT),
  }
  closers.push(close, services.databaseMonitor.close, () => services.renderer.close())
  closers.push(() => services.sourcePool.close())
  await ensureBots(services)
  await markBotsNamesakes(services)
  await finishRestore(services)
  // Reading a language's words is slow, and must not hold up its first request.
  for (const language of LANGUAGES) wordsIn(language)

  const metrics = await startMetrics(services, settings)
  if (metrics) closers.push(metrics.close)

  let background: Background | undefined
  const app = await buildApp(services, {
    jwtSecret: settings.JWT_SECRET ?? (await secretNamed(db, 'jwt')),
    countRequest: DATABASE_URL
      ? (key, window) => countRequest(pool, key, window)
      : counterInMemory(),
    trustProxy: settings.TRUST_PROXY,
    isHttps: services.publicUrl.startsWith('https:'),
    onWrite: () => background?.wake(),
    onAnswer: (...answer) => metrics?.observe(...answer),
  })
  closers.push(() => app.close())
  port = await listen(app, settings)
  const url = urlOf(settings, port)
  services.publicUrl = settings.PUBLIC_URL ?? url

  if (!DATABASE_URL) {
    const run: RunTask = (request, output) => runTask(taskContext(), request, output)
    closers.push(await takeTasks(settings.DATA_DIR, run, log))
  }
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

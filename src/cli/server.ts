/** Wires the parts into a running server. */
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { forgetExpiredLinks } from '../accounts/links.js'
import { openDatabase, secretNamed } from '../db/database.js'
import { Outbox } from '../db/outbox.js'
import { SetupError } from '../failure.js'
import { buildApp } from '../http/app.js'
import { createLog, type Log } from '../log.js'
import { mailHandlers } from '../mail/handlers.js'
import { Post, type Sender } from '../mail/post.js'
import { folderTransport, smtpTransport } from '../mail/transport.js'
import { type Dealer, fairDealer } from '../play/context.js'
import { Printer } from '../protocol/pdf/printer.js'
import { Routine } from '../routine.js'
import { HOUR, SECOND } from '../rules/time-control.js'
import type { Services } from '../services.js'
import type { Settings } from './settings.js'

/** What a test or the demo may put in place of the real thing. No setting or route reaches these. */
export interface StandIns {
  readonly now?: () => Date
  readonly dealer?: Dealer
  readonly log?: Log
}

export interface Server {
  /** Where it listens, which is not always its public address. */
  readonly url: string
  readonly services: Services
  /** Does all the background work that is due now. */
  catchUp(): Promise<void>
  stop(): Promise<void>
}

export const mailFolder = ({ DATA_DIR }: Settings): string => join(DATA_DIR, 'mail')

function senderOf({ MAIL_FROM, SMTP_URL, PUBLIC_URL }: Settings): Sender {
  // Most providers take letters only from the address that signed in.
  const login = decodeURIComponent(SMTP_URL ? new URL(SMTP_URL).username : '')
  const own = `gameblank@${PUBLIC_URL ? new URL(PUBLIC_URL).hostname : 'localhost'}`
  return MAIL_FROM ?? { name: 'Gameblank', address: login.includes('@') ? login : own }
}

function urlOf({ HOST }: Settings, port: number): string {
  const host = ['0.0.0.0', '::'].includes(HOST) ? 'localhost' : HOST
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`
}

/** Each part that is opened adds to `closers` how to close it. */
async function assemble(
  settings: Settings,
  standIns: StandIns,
  closers: (() => unknown)[],
): Promise<Omit<Server, 'stop'>> {
  const { now = () => new Date(), dealer = fairDealer, log = createLog(settings.LOG_LEVEL) } = standIns
  const { db, close } = await openDatabase({ databaseUrl: settings.DATABASE_URL, dataDir: settings.DATA_DIR })
  const printer = new Printer()
  const transport = settings.SMTP_URL ? smtpTransport(settings.SMTP_URL) : folderTransport(mailFolder(settings))
  closers.push(close, () => printer.close(), transport.close)

  const services = { db, now, dealer, log, printer, publicUrl: settings.PUBLIC_URL ?? urlOf(settings, settings.PORT) }
  const outbox = new Outbox(services, mailHandlers(services, new Post(transport, senderOf(settings))), log)
  const sending = new Routine(() => outbox.runNext(), log)
  const tidying = new Routine(() => outbox.forgetOld().then(() => forgetExpiredLinks(services)), log)
  closers.push(() => Promise.all([sending.stop(), tidying.stop()]))

  const app = await buildApp(services, {
    jwtSecret: settings.JWT_SECRET ?? (await secretNamed(db, 'jwt')),
    limitsRate: settings.RATE_LIMIT,
    trustProxy: settings.TRUST_PROXY,
    isHttps: services.publicUrl.startsWith('https:'),
    onWrite: () => sending.wake(),
  })
  closers.push(() => app.close())
  await app.listen({ host: settings.HOST, port: settings.PORT }).catch(({ code }: NodeJS.ErrnoException) => {
    const cause = code === 'EADDRINUSE' ? 'something else is listening there' : code
    throw new SetupError(`Cannot listen on ${settings.HOST}:${settings.PORT}: ${cause}. Set HOST and PORT.`)
  })
  // A TCP server's address is never a string. With PORT=0 the port is known only now.
  const url = urlOf(settings, (app.server.address() as AddressInfo).port)
  services.publicUrl = settings.PUBLIC_URL ?? url

  sending.start(SECOND)
  tidying.start(HOUR)
  return { url, services, catchUp: () => sending.wake() }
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

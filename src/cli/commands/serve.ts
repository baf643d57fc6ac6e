import { once } from 'node:events'
import { setFlagsFromString } from 'node:v8'
import { API_PREFIX } from '../../http/api/index.js'
import {
  backupFolder,
  mailFolder,
  readEnvironment,
  readSettings,
  type Settings,
  withoutLogin,
} from '../../server/settings.js'
import { type Server, startServer } from '../../server/start-server.js'
import { VERSION } from '../../support/package-root.js'
import { SECOND } from '../../support/time.js'

/** Docker waits ten seconds before it kills. */
const LONGEST_STOP = 8 * SECOND

function describeSite({ url, services: { publicUrl } }: Server): string[] {
  const listening = publicUrl === url ? '' : ` (listening on ${url})`
  return [
    `Gameblank ${VERSION} is at ${publicUrl}${listening}`,
    `  API:   ${publicUrl}${API_PREFIX}/docs`,
  ]
}

function describeData({ DATABASE_URL, DATA_DIR }: Settings): string[] {
  if (DATABASE_URL) return [`  Data:  PostgreSQL at ${withoutLogin(DATABASE_URL)}`]
  return [
    `  Data:  embedded PostgreSQL in ${DATA_DIR}`,
    '         A power cut may damage it. For a real club, set DATABASE_URL.',
  ]
}

function describeBackups(settings: Settings): string {
  if (settings.BACKUP_KEEP === 0) return 'No nightly backups.'
  return `Backed up each night to ${backupFolder(settings)}`
}

function describeMail(settings: Settings): string {
  if (!settings.SEND_LETTERS) return 'queued for another process to send'
  if (settings.SMTP_URL) return `sent through ${withoutLogin(settings.SMTP_URL)}`
  const folder = mailFolder(settings)
  return `saved in ${folder}, with confirmation links logged here. To send it, set SMTP_URL.`
}

function describeReplies(settings: Settings, { replyPort }: Server): string {
  const { MAIL_REPLY_ADDRESS, SMTP_LISTEN, IMAP_URL } = settings
  if (!MAIL_REPLY_ADDRESS) {
    return 'none by letter. To take them, set MAIL_REPLY_ADDRESS, and SMTP_LISTEN or IMAP_URL.'
  }
  const sources: string[] = []
  if (SMTP_LISTEN) sources.push(`SMTP on ${SMTP_LISTEN.host}:${replyPort}`)
  if (IMAP_URL) sources.push(`the mailbox at ${withoutLogin(IMAP_URL)}`)
  const start = `by letter to ${MAIL_REPLY_ADDRESS}`
  if (sources.length > 0) return `${start}, through ${sources.join(' and ')}`
  return `${start}, but this process reads none: set SMTP_LISTEN or IMAP_URL`
}

function greeting(settings: Settings, server: Server): string[] {
  const lines = [...describeSite(server), ...describeData(settings)]
  lines.push(`         ${describeBackups(settings)}`)
  if (settings.METRICS_LISTEN) {
    lines.push(`  Stats: http://${settings.METRICS_LISTEN.host}:${server.metricsPort}/metrics`)
  }
  lines.push(`  Mail:  ${describeMail(settings)}`)
  lines.push(`  Moves: ${describeReplies(settings, server)}`)
  return lines
}

export async function serve(): Promise<void> {
  // On a machine with much memory, V8 would let the heap grow fourfold before it collects.
  setFlagsFromString('--heap-growing-percent=50')
  const settings = readSettings(readEnvironment())
  const server = await startServer(settings)
  const stopSignal = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')])
  console.log(greeting(settings, server).join('\n'))
  await stopSignal
  const { log } = server.services
  log.info('Stopping: finishing the requests and the letter in hand')
  setTimeout(() => {
    log.warn('Stopped without waiting for the rest, which is done again after the next start')
    process.exit(0)
  }, LONGEST_STOP).unref()
  await server.stop()
}

import { once } from 'node:events'
import { setFlagsFromString } from 'node:v8'
import { API_PREFIX } from '../http/api/index.js'
import {
  backupFolder,
  mailFolder,
  readEnvironment,
  readSettings,
  type Settings,
  withoutLogin,
} from '../server/settings.js'
import { type Server, startServer } from '../server/start-server.js'
import { VERSION } from '../support/package-root.js'
import { SECOND } from '../support/time.js'

/** Docker waits ten seconds before it kills. */
const LONGEST_STOP = 8 * SECOND

function replies(
  { MAIL_REPLY_ADDRESS, SMTP_LISTEN, IMAP_URL }: Settings,
  { replyPort }: Server,
): string {
  if (!MAIL_REPLY_ADDRESS)
    return 'none by letter. To take them, set MAIL_REPLY_ADDRESS, and SMTP_LISTEN or IMAP_URL.'
  const doors = [
    SMTP_LISTEN && `SMTP on ${SMTP_LISTEN.host}:${replyPort}`,
    IMAP_URL && `the mailbox at ${withoutLogin(IMAP_URL)}`,
  ].filter(Boolean)
  return `by letter to ${MAIL_REPLY_ADDRESS}, ${doors.length > 0 ? `through ${doors.join(' and ')}` : 'but this process reads none: set SMTP_LISTEN or IMAP_URL'}`
}

function greeting(settings: Settings, server: Server): string[] {
  const { url, services } = server
  const { DATABASE_URL, DATA_DIR, SMTP_URL, BACKUP_KEEP, METRICS_LISTEN } = settings
  return [
    `Gameblank ${VERSION} is at ${services.publicUrl}${services.publicUrl === url ? '' : ` (listening on ${url})`}`,
    `  API:   ${services.publicUrl}${API_PREFIX}/docs`,
    ...(DATABASE_URL
      ? [`  Data:  PostgreSQL at ${withoutLogin(DATABASE_URL)}`]
      : [
          `  Data:  embedded PostgreSQL in ${DATA_DIR}`,
          '         A power cut may damage it. For a real club, set DATABASE_URL.',
        ]),
    BACKUP_KEEP > 0
      ? `         Backed up each night to ${backupFolder(settings)}`
      : '         No nightly backups.',
    ...(METRICS_LISTEN
      ? [`  Stats: http://${METRICS_LISTEN.host}:${server.metricsPort}/metrics`]
      : []),
    !settings.SEND_LETTERS
      ? '  Mail:  queued for another process to send'
      : SMTP_URL
        ? `  Mail:  sent through ${withoutLogin(SMTP_URL)}`
        : `  Mail:  saved in ${mailFolder(settings)}, with confirmation links logged here. To send it, set SMTP_URL.`,
    `  Moves: ${replies(settings, server)}`,
  ]
}

export async function serve(): Promise<void> {
  // On a machine with much memory, V8 would let the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=50')
  const settings = readSettings(readEnvironment())
  const server = await startServer(settings)
  const told = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')])
  console.log(greeting(settings, server).join('\n'))
  await told
  const { log } = server.services
  log.info('Stopping: finishing the requests and the letter in hand')
  setTimeout(() => {
    log.warn('Stopped without waiting for the rest, which is done again after the next start')
    process.exit(0)
  }, LONGEST_STOP).unref()
  await server.stop()
}

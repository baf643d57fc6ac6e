import { once } from 'node:events'
import { API_PREFIX } from '../http/api/index.js'
import { VERSION } from '../package-root.js'
import { mailFolder } from './background.js'
import { type Server, startServer } from './server.js'
import { readEnvironment, readSettings, type Settings } from './settings.js'

const withoutLogin = (url: string): string => `${new URL(url).host}${new URL(url).pathname}`

function replies({ MAIL_REPLY_ADDRESS, SMTP_LISTEN, IMAP_URL }: Settings, { replyPort }: Server): string {
  if (!MAIL_REPLY_ADDRESS) return 'none by letter. To take them, set MAIL_REPLY_ADDRESS, and SMTP_LISTEN or IMAP_URL.'
  const doors = [
    SMTP_LISTEN && `SMTP on ${SMTP_LISTEN.host}:${replyPort}`,
    IMAP_URL && `the mailbox at ${withoutLogin(IMAP_URL)}`,
  ].filter(Boolean)
  return `by letter to ${MAIL_REPLY_ADDRESS}, ${doors.length > 0 ? `through ${doors.join(' and ')}` : 'but this process reads none: set SMTP_LISTEN or IMAP_URL'}`
}

function greeting(settings: Settings, server: Server): string[] {
  const { url, services } = server
  const { DATABASE_URL, DATA_DIR, SMTP_URL } = settings
  return [
    `Gameblank ${VERSION} is at ${services.publicUrl}${services.publicUrl === url ? '' : ` (listening on ${url})`}`,
    `  API:   ${services.publicUrl}${API_PREFIX}/docs`,
    ...(DATABASE_URL
      ? [`  Data:  PostgreSQL at ${withoutLogin(DATABASE_URL)}`]
      : [
          `  Data:  embedded PostgreSQL in ${DATA_DIR}`,
          '         A power cut may damage it. For a real club, set DATABASE_URL.',
        ]),
    SMTP_URL
      ? `  Mail:  sent through ${withoutLogin(SMTP_URL)}`
      : `  Mail:  saved in ${mailFolder(settings)}, with confirmation links logged here. To send it, set SMTP_URL.`,
    `  Moves: ${replies(settings, server)}`,
  ]
}

export async function serve(): Promise<void> {
  const settings = readSettings(readEnvironment())
  const server = await startServer(settings)
  const told = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')])
  console.log(greeting(settings, server).join('\n'))
  await told
  await server.stop()
}

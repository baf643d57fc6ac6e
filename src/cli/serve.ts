import { once } from 'node:events'
import { API_PREFIX } from '../http/api/index.js'
import { VERSION } from '../package-root.js'
import { mailFolder, type Server, startServer } from './server.js'
import { readEnvironment, readSettings, type Settings } from './settings.js'

const withoutLogin = (url: string): string => `${new URL(url).host}${new URL(url).pathname}`

function greeting(settings: Settings, { url, services }: Server): string[] {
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

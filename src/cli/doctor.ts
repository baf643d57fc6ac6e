/** Checks the settings and all that they name, sends nothing, and says what to fix. */
import { accessSync, constants, existsSync, statfsSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { tryMailbox } from '../mail/in/imap-collector.js'
import { smtpTransport } from '../mail/out/transport.js'
import { loginIn, senderOf } from '../server/create-mailer.js'
import { nightlyBackups } from '../server/nightly-backup.js'
import {
  backupFolder,
  readEnvFile,
  readEnvironment,
  readSettings,
  SETTING_NAMES,
  type Settings,
  urlOf,
  withoutLogin,
} from '../server/settings.js'
import { advice, fault, fine, isFault } from '../server/tasks/findings.js'
import { counted, minuteOf } from '../server/tasks/task.js'
import { SetupError } from '../support/failure.js'
import { DAY, SECOND } from '../support/time.js'
import { asKeeper, TERMINAL } from './keeper.js'

type Check = (settings: Settings) => string[] | Promise<string[]>

const LEAST_FREE_MB = 200
/** docker-compose.yml reads this from the same file. */
const FOREIGN_NAMES = ['POSTGRES_PASSWORD']

const REMEDIES: [RegExp, string][] = [
  [
    /ENOTFOUND|EAI_AGAIN|EDNS/,
    'The name of the host is not known: check its spelling and its DNS record.',
  ],
  [
    /wrong version number/i,
    'This port does not start with TLS: drop the “s” from the scheme, or use port 465 or 993.',
  ],
  [/altnames/i, 'Its certificate is for another name: use that one.'],
  [
    /certificate/i,
    'Its certificate has expired, or is from an issuer that this machine does not trust.',
  ],
  [/ECONNREFUSED/, 'Nothing listens there: check the host and the port.'],
  [
    /time.?out|timed out|greeting/i,
    'It does not answer: check the port and the scheme, and ask your hosting whether it blocks that port.',
  ],
  [
    /auth|login/i,
    'Check the login and the password. Many providers want one made for applications, and an @ in a URL is written %40.',
  ],
  [/mailbox|NONEXISTENT/i, 'Check the name of the folder at the end of the URL.'],
]

function explain(error: unknown): string {
  const { message, code, responseText, cause } = Object(error)
  if (cause) return explain(cause)
  const said = String(responseText ?? (message || code))
    .replace(/[\p{C}\s]+/gu, ' ')
    .replace(/[. ]+$/, '')
  const [, remedy = ''] = REMEDIES.find(([sign]) => sign.test(`${said} ${code}`)) ?? []
  return `${said}. ${remedy}`.trim()
}

const tried = (name: string, url: string, work: Promise<unknown>): Promise<string> =>
  work.then(
    () => fine(`${name}: ${withoutLogin(url)} lets us in.`),
    (error: unknown) => fault(`${name}: ${withoutLogin(url)}: ${explain(error)}`),
  )

function trySmtp(name: string, url: string): Promise<string> {
  const transport = smtpTransport(url)
  return tried(name, url, transport.verify().finally(transport.close))
}

const aboutSettings: Check = ({
  PUBLIC_URL,
  TRUST_PROXY,
  RATE_LIMIT,
  METRICS_LISTEN,
  SMTP_URL,
}) => {
  const isHttps = PUBLIC_URL?.startsWith('https:')
  const unknown = Object.keys(readEnvFile()).filter(
    (name) => ![...SETTING_NAMES, ...FOREIGN_NAMES].includes(name),
  )
  return [
    fine('The settings are well formed.'),
    unknown.length > 0 &&
      advice(`.env sets ${unknown.join(', ')}, which Gameblank does not know. A misspelling?`),
    !PUBLIC_URL &&
      (SMTP_URL ? fault : advice)('Links in letters lead to this machine alone. Set PUBLIC_URL.'),
    PUBLIC_URL &&
      !isHttps &&
      advice('PUBLIC_URL is not https://, so passwords travel in the open.'),
    isHttps &&
      !TRUST_PROXY &&
      fault(
        'Behind a proxy all players share one rate limit. Set TRUST_PROXY, such as to 127.0.0.1.',
      ),
    !RATE_LIMIT && advice('RATE_LIMIT is off, so passwords can be guessed without end.'),
    ['0.0.0.0', '::'].includes(METRICS_LISTEN?.host ?? '') &&
      advice('METRICS_LISTEN is open to the network. Keep it behind a firewall.'),
  ].flatMap((finding) => finding || [])
}

const aboutDatabase: Check = async () => {
  const findings: string[] = []
  await asKeeper(
    { task: 'examine', args: [] },
    { ...TERMINAL, print: (line) => findings.push(line) },
  ).catch((error: unknown) =>
    findings.push(
      fault(error instanceof SetupError ? error.message : `The database: ${explain(error)}`),
    ),
  )
  return findings
}

const aboutSending: Check = async (settings) => {
  const { SMTP_URL, ALARM_SMTP_URL } = settings
  if (!SMTP_URL) return [advice('Letters are only saved in a folder. To send them, set SMTP_URL.')]
  const [login, { address }] = [loginIn(SMTP_URL), senderOf(settings)]
  return [
    await trySmtp('SMTP_URL', SMTP_URL),
    ...(login.includes('@') && login.toLowerCase() !== address.toLowerCase()
      ? [advice(`MAIL_FROM is ${address}, but the login is ${login}. Most providers refuse that.`)]
      : []),
    ALARM_SMTP_URL
      ? await trySmtp('ALARM_SMTP_URL', ALARM_SMTP_URL)
      : advice(
          'If SMTP_URL fails, the alarm about it waits too. Set ALARM_SMTP_URL to a mailbox elsewhere.',
        ),
  ]
}

const aboutReplies: Check = async ({ IMAP_URL, SMTP_LISTEN, MAIL_REPLY_ADDRESS }) => {
  if (IMAP_URL) return [await tried('IMAP_URL', IMAP_URL, tryMailbox(IMAP_URL))]
  if (SMTP_LISTEN) return [fine(`Replies are taken on ${SMTP_LISTEN.host}:${SMTP_LISTEN.port}.`)]
  return [
    MAIL_REPLY_ADDRESS
      ? fault('Letters ask for replies, but nothing reads them. Set IMAP_URL or SMTP_LISTEN.')
      : advice('Moves cannot be sent by letter. Set MAIL_REPLY_ADDRESS and IMAP_URL.'),
  ]
}

const aboutBackups: Check = async (settings) => {
  if (settings.BACKUP_KEEP === 0)
    return [advice('BACKUP_KEEP is 0, so no nightly backup is taken.')]
  const folder = backupFolder(settings)
  let existing = folder
  while (!existsSync(existing)) existing = dirname(existing)
  try {
    accessSync(`${existing}/.`, constants.W_OK | constants.X_OK)
  } catch {
    return [
      fault(
        `Backups cannot be written to ${folder}. Set BACKUP_DIR to a folder of the server's user.`,
      ),
    ]
  }
  const { bavail, bsize } = statfsSync(existing)
  const free = Math.floor((bavail * bsize) / 2 ** 20)
  if (free < LEAST_FREE_MB)
    return [fault(`Only ${free} MB is free in ${folder}. Make room, or set BACKUP_DIR.`)]
  const [latest] = await nightlyBackups(settings)
  if (!latest)
    return [
      advice(
        `There is no nightly backup in ${folder} yet. The server takes one soon after it starts.`,
      ),
    ]
  const { mtime } = statSync(latest)
  return [
    Date.now() - mtime.getTime() > 2 * DAY
      ? fault(`The latest nightly backup is from ${minuteOf(mtime)}. Is the server running?`)
      : fine(
          `The latest nightly backup is ${latest}. Copy that folder to another machine now and then.`,
        ),
  ]
}

const aboutSite: Check = async (settings) => {
  const faultAt = (url: string): Promise<string | null> =>
    fetch(`${url}/health`, { signal: AbortSignal.timeout(10 * SECOND) }).then(
      ({ ok, status }) => (ok ? null : `it answers ${status}.`),
      explain,
    )
  const own = urlOf(settings, settings.PORT)
  if (await faultAt(own))
    return [
      (settings.PUBLIC_URL ? fault : advice)(
        `No server is ready at ${own}. Start it, or see in its log why it stopped.`,
      ),
    ]
  const site = settings.PUBLIC_URL ?? own
  const cause = await faultAt(site)
  return [
    cause
      ? fault(`The server runs, but ${site} does not lead to it: ${cause}`)
      : fine(`The site answers at ${site}.`),
  ]
}

export async function doctor(): Promise<void> {
  const settings = readSettings(readEnvironment())
  let faults = 0
  for (const check of [
    aboutSettings,
    aboutDatabase,
    aboutSending,
    aboutReplies,
    aboutBackups,
    aboutSite,
  ]) {
    const findings = await check(settings)
    for (const finding of findings) TERMINAL.print(finding)
    faults += findings.filter(isFault).length
  }
  if (faults > 0) throw new SetupError(`\n${counted(faults, 'thing')} to fix.`)
  TERMINAL.print('\nNothing needs fixing.')
}

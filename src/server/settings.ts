/** The server's settings, from the environment and `.env`. docs/server.md describes each. */

import { createPrivateKey, X509Certificate } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parse as parseEnv } from 'dotenv'
import addressparser from 'nodemailer/lib/addressparser'
import { z } from 'zod'
import type { Location } from '../db/database.js'
import { TOKEN_LENGTH } from '../mail/tokens.js'
import { decodeText } from '../support/decode-text.js'
import { errorCodeOf } from '../support/error-code.js'
import { SetupError } from '../support/failure.js'

export type Environment = Readonly<Record<string, string | undefined>>

function url(...schemes: string[]): z.ZodString {
  const hasScheme = (text: string): boolean =>
    schemes.some((scheme) => new URL(text).protocol === `${scheme}:`)
  return z.string().refine((text) => URL.canParse(text) && hasScheme(text))
}

const wholeNumber = z.coerce.number().int().min(0)

const sender = z
  .string()
  .transform((text): unknown => addressparser(text, { flatten: true }))
  .pipe(z.tuple([z.object({ name: z.string(), address: z.string().regex(/^[^@\s]+@[^@\s]+$/) })]))
  .transform(([only]) => only)

/** The part before the @ may take 64 characters, and a + and a token are added to it. */
const LONGEST_REPLY_NAME = 64 - 1 - TOKEN_LENGTH

const listenAddress = z
  .string()
  .transform((text) => /^(?:\[?([\w.:-]*?)]?:)?(\d{1,5})$/.exec(text) ?? [])
  .transform(([, host, port]) => ({ host: host || '127.0.0.1', port: Number(port) }))
  .refine(({ port }) => port <= 65535)

function succeeds(work: () => unknown): boolean {
  try {
    work()
    return true
  } catch {
    return false
  }
}

const isWellEscaped = (text: string): boolean => succeeds(() => decodeURIComponent(text))
const hasLogin = (text: string): boolean => new URL(text).username !== ''
const hasNoPath = (text: string): boolean => new URL(text).href === `${new URL(text).origin}/`

const smtpUrl = url('smtp', 'smtps').refine(isWellEscaped)
const imapUrl = url('imap', 'imaps').pipe(z.string().refine(hasLogin).refine(isWellEscaped))
const siteUrl = url('http', 'https')
  .pipe(z.string().refine(hasNoPath))
  .transform((text) => new URL(text).origin)

/** A setting that names a file, and whose value is that file's text. */
const pemFile = (check: (pem: string) => unknown): z.ZodType<string, string> =>
  z
    .string()
    .refine((path) => succeeds(() => check(readFileSync(path, 'utf8'))))
    .transform((path) => readFileSync(path, 'utf8'))

const proxy = z.union([
  z.ipv4(),
  z.ipv6(),
  z.cidrv4(),
  z.cidrv6(),
  z.enum(['loopback', 'uniquelocal']),
])

const urlSuchAs = (example: string): string =>
  `a URL such as ${example}; in a password, write # as %23, / as %2F and % as %25`

// Each description finishes the sentence "NAME must be …".
const settingsSchema = z.object({
  HOST: z
    .string()
    .regex(/^[\w.:-]+$/)
    .default('127.0.0.1')
    .describe('an address to listen on, such as 127.0.0.1'),
  PORT: wholeNumber.max(65535).default(3000).describe('a port number, from 0 to 65535'),
  PUBLIC_URL: siteUrl
    .optional()
    .describe("the site's address with no path, such as https://club.example"),
  DATABASE_URL: url('postgres', 'postgresql')
    .optional()
    .describe(urlSuchAs('postgres://user:password@host/database')),
  DATA_DIR: z
    .string()
    .prefault('data')
    .transform((path) => resolve(path)),
  JWT_SECRET: z
    .string()
    .min(16)
    .optional()
    .describe('at least 16 characters; without it, a secret is made for you'),
  SMTP_URL: smtpUrl.optional().describe(urlSuchAs('smtps://user:password@smtp.example.org')),
  MAIL_FROM: sender.optional().describe('one address, such as "Club <club@example.org>"'),
  MAIL_REPLY_ADDRESS: z
    .string()
    .regex(new RegExp(`^[\\w.-]{1,${LONGEST_REPLY_NAME}}@[a-z\\d.-]+$`, 'i'))
    .optional()
    .describe(
      `an address such as move@club.example, ` +
        `with no + and at most ${LONGEST_REPLY_NAME} characters before the @`,
    ),
  SMTP_LISTEN: listenAddress.optional().describe('an address and a port, such as 127.0.0.1:2526'),
  SMTP_LISTEN_CERT: pemFile((pem) => new X509Certificate(pem))
    .optional()
    .describe('the path of a certificate in PEM'),
  SMTP_LISTEN_KEY: pemFile(createPrivateKey)
    .optional()
    .describe('the path of a private key in PEM'),
  IMAP_URL: imapUrl.optional().describe(urlSuchAs('imaps://user:password@imap.example.org')),
  MAIL_HOLD_MINUTES: z.coerce
    .number()
    .min(0)
    .max(1440)
    .default(10)
    .describe('a number of minutes, from 0 to 1440'),
  MAIL_DAILY_LIMIT: wholeNumber.min(1).optional().describe('a number of letters, such as 450'),
  MAIL_UNCONFIRMED_LIMIT: wholeNumber
    .min(1)
    .default(20)
    .describe('a number of letters, such as 20'),
  MAIL_PASSWORD_IN_CLEAR: z.stringbool().default(false).describe('on or off'),
  DKIM_KEY: pemFile((pem) => createPrivateKey(pem).export({ type: 'pkcs1', format: 'pem' }))
    .optional()
    .describe('the path of a private RSA key in PEM'),
  DKIM_SELECTOR: z
    .string()
    .regex(/^[\w.-]+$/)
    .default('gameblank')
    .describe('a name such as gameblank'),
  SEND_LETTERS: z.stringbool().default(true).describe('on or off'),
  ALARM_SMTP_URL: smtpUrl.optional().describe(urlSuchAs('smtps://user:password@smtp.example.org')),
  BACKUP_DIR: z.string().optional(),
  BACKUP_HOUR: wholeNumber.max(23).default(1).describe('an hour by UTC, from 0 to 23'),
  BACKUP_KEEP: wholeNumber.default(7).describe('how many nightly backups to keep, or 0 for none'),
  METRICS_LISTEN: listenAddress
    .optional()
    .describe('an address and a port, such as 127.0.0.1:9464'),
  RATE_LIMIT: z.stringbool().default(true).describe('on or off'),
  TRUST_PROXY: z
    .string()
    .refine((text) => text.split(',').every((each) => proxy.safeParse(each.trim()).success))
    .optional()
    .describe('the addresses of your proxies, such as 127.0.0.1 or 10.0.0.0/8'),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'])
    .default('info')
    .describe('debug, info, warn, error or silent'),
})
export type Settings = z.infer<typeof settingsSchema>

/** Node's own parser loses the setting after a line that holds only a space. */
export function readEnvFile(): Environment {
  try {
    return existsSync('.env') ? parseEnv(decodeText(readFileSync('.env'))) : {}
  } catch (error) {
    const code = errorCodeOf(error)
    throw new SetupError(
      `Cannot read ${resolve('.env')} (${code}). ` +
        "It must be a file that the server's user may read.",
    )
  }
}

/** The environment wins over the file. */
export const readEnvironment = (): Environment => ({ ...readEnvFile(), ...process.env })

/** The first setting of each pair is of no use without the second. */
const PAIRS = [
  ['SMTP_LISTEN', 'MAIL_REPLY_ADDRESS'],
  ['IMAP_URL', 'MAIL_REPLY_ADDRESS'],
  ['SMTP_LISTEN_CERT', 'SMTP_LISTEN_KEY'],
  ['SMTP_LISTEN_KEY', 'SMTP_LISTEN_CERT'],
] as const

function checkPairs(settings: Settings): void {
  for (const [name, needed] of PAIRS) {
    if (settings[name] && !settings[needed]) {
      throw new SetupError(`${needed} must be set too, since ${name} is.`)
    }
  }
}

/** It never repeats a value, which may hold a password. */
function describeFaults({ issues }: z.ZodError): string {
  const wrongNames = issues.map(({ path }) => path[0])
  return Object.entries(settingsSchema.shape)
    .filter(([name]) => wrongNames.includes(name))
    .map(([name, { description }]) => `${name} must be ${description}.`)
    .join('\n')
}

/** A blank setting counts as not set. */
export function readSettings(environment: Environment): Settings {
  const trimmed = Object.entries(environment).map(([name, value]) => [name, value?.trim()])
  const given = Object.fromEntries(trimmed.filter(([, value]) => value))
  const { data, error } = settingsSchema.safeParse(given)
  if (error) throw new SetupError(describeFaults(error))
  checkPairs(data)
  return data
}

export const SETTING_NAMES = Object.keys(settingsSchema.shape)

export const locationOf = ({ DATABASE_URL, DATA_DIR }: Settings): Location => ({
  databaseUrl: DATABASE_URL,
  dataDir: DATA_DIR,
})

export const mailFolder = ({ DATA_DIR }: Settings): string => join(DATA_DIR, 'mail')

export const backupFolder = ({ BACKUP_DIR, DATA_DIR }: Settings): string =>
  resolve(BACKUP_DIR ?? join(DATA_DIR, 'backups'))

export const withoutLogin = (url: string): string => `${new URL(url).host}${new URL(url).pathname}`

export function urlOf({ HOST }: Settings, port: number): string {
  const host = ['0.0.0.0', '::'].includes(HOST) ? 'localhost' : HOST
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`
}

/** How letters leave, by the settings. */
import type { MailServer } from '../mail/encryption.js'
import type { SendingLimits } from '../mail/out/allowance.js'
import { Mailer, type Sender } from '../mail/out/mailer.js'
import { folderTransport, smtpTransport } from '../mail/out/transport.js'
import { mailFolder, type Settings } from './settings.js'

export const loginIn = (url: string | undefined): string =>
  decodeURIComponent(url ? new URL(url).username : '')

export function senderOf(settings: Settings): Sender {
  const { MAIL_FROM, MAIL_REPLY_ADDRESS, SMTP_URL, PUBLIC_URL } = settings
  if (MAIL_FROM) return MAIL_FROM
  // Most providers take letters only from the address that signed in.
  const login = loginIn(SMTP_URL)
  if (login.includes('@')) return { name: 'Gameblank', address: login }
  const host = PUBLIC_URL ? new URL(PUBLIC_URL).hostname : 'localhost'
  return { name: 'Gameblank', address: MAIL_REPLY_ADDRESS ?? `gameblank@${host}` }
}

export const mailServerAt = (url: string, settings: Settings): MailServer => ({
  url,
  allowsClearPassword: settings.MAIL_PASSWORD_IN_CLEAR,
})

function limitsOf(settings: Settings): SendingLimits {
  const { SMTP_URL, RATE_LIMIT, MAIL_DAILY_LIMIT, MAIL_UNCONFIRMED_LIMIT } = settings
  const unconfirmed = SMTP_URL && RATE_LIMIT ? MAIL_UNCONFIRMED_LIMIT : undefined
  return { daily: MAIL_DAILY_LIMIT, unconfirmed }
}

export function createMailer(
  settings: Settings,
  limits: SendingLimits | null = limitsOf(settings),
): Mailer {
  const { SMTP_URL, DKIM_KEY: privateKey, DKIM_SELECTOR: keySelector } = settings
  const sender = senderOf(settings)
  const domainName = sender.address.split('@')[1] ?? ''
  const dkim = privateKey ? { domainName, keySelector, privateKey } : undefined
  const transport = SMTP_URL
    ? smtpTransport(mailServerAt(SMTP_URL, settings))
    : folderTransport(mailFolder(settings))
  return new Mailer(transport, sender, limits, dkim)
}

/** News that the mail is failing needs another way out. */
export function createAlarmMailer(settings: Settings): Mailer {
  const SMTP_URL = settings.ALARM_SMTP_URL
  if (!SMTP_URL) return createMailer(settings)
  return createMailer({ ...settings, SMTP_URL, MAIL_FROM: undefined, DKIM_KEY: undefined }, null)
}

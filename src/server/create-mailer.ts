/** How letters leave, by the settings. */
import { Mailer, type Sender } from '../mail/out/mailer.js'
import { folderTransport, smtpTransport } from '../mail/out/transport.js'
import { mailFolder, type Settings } from './settings.js'

export const loginIn = (url: string | undefined): string =>
  decodeURIComponent(url ? new URL(url).username : '')

export function senderOf({
  MAIL_FROM,
  MAIL_REPLY_ADDRESS,
  SMTP_URL,
  PUBLIC_URL,
}: Settings): Sender {
  // Most providers take letters only from the address that signed in.
  const login = loginIn(SMTP_URL)
  const own =
    MAIL_REPLY_ADDRESS ?? `gameblank@${PUBLIC_URL ? new URL(PUBLIC_URL).hostname : 'localhost'}`
  return MAIL_FROM ?? { name: 'Gameblank', address: login.includes('@') ? login : own }
}

export function createMailer(settings: Settings): Mailer {
  const { SMTP_URL, DKIM_KEY, DKIM_SELECTOR } = settings
  const sender = senderOf(settings)
  const dkim = DKIM_KEY
    ? {
        domainName: sender.address.split('@')[1] ?? '',
        keySelector: DKIM_SELECTOR,
        privateKey: DKIM_KEY,
      }
    : undefined
  return new Mailer(
    SMTP_URL ? smtpTransport(SMTP_URL) : folderTransport(mailFolder(settings)),
    sender,
    dkim,
  )
}

/** News that the mail is failing needs another way out. */
export const createAlarmMailer = (settings: Settings): Mailer =>
  createMailer(
    settings.ALARM_SMTP_URL
      ? {
          ...settings,
          SMTP_URL: settings.ALARM_SMTP_URL,
          MAIL_FROM: undefined,
          DKIM_KEY: undefined,
        }
      : settings,
  )

import { tryMailbox } from '../../mail/in/imap-collector.js'
import { smtpTransport } from '../../mail/out/transport.js'
import { loginIn, senderOf } from '../../server/create-mailer.js'
import { type Settings, withoutLogin } from '../../server/settings.js'
import { advice, fault, fine } from '../../server/tasks/findings.js'
import { explainError } from './explain-error.js'

const reportLogin = (name: string, url: string, login: Promise<unknown>): Promise<string> =>
  login.then(
    () => fine(`${name}: ${withoutLogin(url)} lets us in.`),
    (error: unknown) => fault(`${name}: ${withoutLogin(url)}: ${explainError(error)}`),
  )

function trySmtp(name: string, url: string): Promise<string> {
  const transport = smtpTransport(url)
  return reportLogin(name, url, transport.verify().finally(transport.close))
}

const NO_ALARM_MAILBOX =
  'If SMTP_URL fails, the alarm about it waits too. Set ALARM_SMTP_URL to a mailbox elsewhere.'

export async function checkSending(settings: Settings): Promise<string[]> {
  const { SMTP_URL, ALARM_SMTP_URL } = settings
  if (!SMTP_URL) return [advice('Letters are only saved in a folder. To send them, set SMTP_URL.')]
  const login = loginIn(SMTP_URL)
  const { address } = senderOf(settings)
  const findings = [await trySmtp('SMTP_URL', SMTP_URL)]
  if (login.includes('@') && login.toLowerCase() !== address.toLowerCase()) {
    const mismatch = `MAIL_FROM is ${address}, but the login is ${login}.`
    findings.push(advice(`${mismatch} Most providers refuse that.`))
  }
  if (ALARM_SMTP_URL) findings.push(await trySmtp('ALARM_SMTP_URL', ALARM_SMTP_URL))
  else findings.push(advice(NO_ALARM_MAILBOX))
  return findings
}

export async function checkReplies(settings: Settings): Promise<string[]> {
  const { IMAP_URL, SMTP_LISTEN, MAIL_REPLY_ADDRESS } = settings
  if (IMAP_URL) return [await reportLogin('IMAP_URL', IMAP_URL, tryMailbox(IMAP_URL))]
  if (SMTP_LISTEN) return [fine(`Replies are taken on ${SMTP_LISTEN.host}:${SMTP_LISTEN.port}.`)]
  if (MAIL_REPLY_ADDRESS) {
    return [fault('Letters ask for replies, but nothing reads them. Set IMAP_URL or SMTP_LISTEN.')]
  }
  return [advice('Moves cannot be sent by letter. Set MAIL_REPLY_ADDRESS and IMAP_URL.')]
}

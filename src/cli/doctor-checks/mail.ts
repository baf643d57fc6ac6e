import { tryMailbox } from '../../mail/in/imap-collector.js'
import { isOurAddress } from '../../mail/in/receive.js'
import { smtpTransport } from '../../mail/out/transport.js'
import { loginIn, mailServerAt, senderOf } from '../../server/create-mailer.js'
import { type Settings, withoutLogin } from '../../server/settings.js'
import { advice, fault, fine } from '../../server/tasks/findings.js'
import { explainError } from './explain-error.js'

const OUTLOOK = /(?:^|\.)(?:outlook|office365|hotmail|live)\.com$/i
const NEEDS_OAUTH = 'Outlook.com takes only OAuth 2, which Gameblank lacks: use another provider.'

async function reportLogin(name: string, url: string, login: Promise<unknown>): Promise<string> {
  try {
    await login
    return fine(`${name}: ${withoutLogin(url)} lets us in.`)
  } catch (error) {
    const finding = `${name}: ${withoutLogin(url)}: ${explainError(error)}`
    return fault(OUTLOOK.test(new URL(url).hostname) ? `${finding} ${NEEDS_OAUTH}` : finding)
  }
}

const trySmtp = (name: string, url: string, settings: Settings): Promise<string> =>
  reportLogin(name, url, smtpTransport(mailServerAt(url, settings)).verify())

const IN_CLEAR =
  'MAIL_PASSWORD_IN_CLEAR is on, so a mail password may travel where others can read it.'
const NO_ALARM_MAILBOX =
  'If SMTP_URL fails, the alarm about it waits too. Set ALARM_SMTP_URL to a mailbox elsewhere.'
const NO_REPLIES =
  'Moves cannot be sent by letter, and bounces are not read. Set MAIL_REPLY_ADDRESS and IMAP_URL.'

export async function checkSending(settings: Settings): Promise<string[]> {
  const { SMTP_URL, ALARM_SMTP_URL } = settings
  if (!SMTP_URL) return [advice('Letters are only saved in a folder. To send them, set SMTP_URL.')]
  const login = loginIn(SMTP_URL)
  const { address } = senderOf(settings)
  const findings = [await trySmtp('SMTP_URL', SMTP_URL, settings)]
  if (settings.MAIL_PASSWORD_IN_CLEAR) findings.push(advice(IN_CLEAR))
  if (login.includes('@') && login.toLowerCase() !== address.toLowerCase()) {
    const mismatch = `MAIL_FROM is ${address}, but the login is ${login}.`
    findings.push(advice(`${mismatch} Most providers refuse that.`))
  }
  if (ALARM_SMTP_URL) findings.push(await trySmtp('ALARM_SMTP_URL', ALARM_SMTP_URL, settings))
  else findings.push(advice(NO_ALARM_MAILBOX))
  return findings
}

/** A bounce goes to the address that its letter came from. */
function checkBounces(settings: Settings): string[] {
  const { SMTP_URL, IMAP_URL, MAIL_REPLY_ADDRESS = '' } = settings
  const { address } = senderOf(settings)
  const readAddresses = [MAIL_REPLY_ADDRESS, loginIn(IMAP_URL)].filter(Boolean)
  if (!SMTP_URL || readAddresses.some((each) => isOurAddress(address, each))) return []
  const unread = `Bounces go to ${address}, so the server does not learn of letters that come back.`
  const remedy = `Forward that mail to ${MAIL_REPLY_ADDRESS}, or set MAIL_FROM to that address.`
  return [advice(`${unread} ${remedy}`)]
}

export async function checkReplies(settings: Settings): Promise<string[]> {
  const { IMAP_URL, SMTP_LISTEN, MAIL_REPLY_ADDRESS } = settings
  if (IMAP_URL) {
    const login = tryMailbox(mailServerAt(IMAP_URL, settings))
    return [await reportLogin('IMAP_URL', IMAP_URL, login), ...checkBounces(settings)]
  }
  if (SMTP_LISTEN) {
    const listening = `Replies are taken on ${SMTP_LISTEN.host}:${SMTP_LISTEN.port}.`
    return [fine(listening), ...checkBounces(settings)]
  }
  if (MAIL_REPLY_ADDRESS) {
    return [fault('Letters ask for replies, but nothing reads them. Set IMAP_URL or SMTP_LISTEN.')]
  }
  return [advice(NO_REPLIES)]
}

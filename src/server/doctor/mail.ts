import { tryMailbox } from '../../mail/in/imap-collector.js'
import { isOurAddress } from '../../mail/in/receive.js'
import { smtpTransport } from '../../mail/out/transport.js'
import type { Words } from '../../support/words.js'
import { loginIn, mailServerAt, senderOf } from '../create-mailer.js'
import { type Settings, withoutLogin } from '../settings.js'
import { explainError } from './explain-error.js'
import { advice, type Check, type Finding, fault, fine } from './findings.js'

const OUTLOOK = /(?:^|\.)(?:outlook|office365|hotmail|live)\.com$/i

async function reportLogin(
  name: string,
  url: string,
  login: Promise<unknown>,
  words: Words,
): Promise<Finding> {
  try {
    await login
    return fine(words.say('doctor.mail.lets-in', { name, url: withoutLogin(url) }))
  } catch (error) {
    const finding = `${name}: ${withoutLogin(url)}: ${explainError(error, words)}`
    const isOutlook = OUTLOOK.test(new URL(url).hostname)
    return fault(isOutlook ? `${finding} ${words.say('doctor.mail.needs-oauth')}` : finding)
  }
}

export const checkSending: Check = async (settings, words) => {
  const { SMTP_URL, ALARM_SMTP_URL } = settings
  const say = words.under('doctor.mail')
  if (!SMTP_URL) return [advice(say('only-saved'))]
  const trySmtp = (name: string, url: string): Promise<Finding> =>
    reportLogin(name, url, smtpTransport(mailServerAt(url, settings)).verify(), words)
  const login = loginIn(SMTP_URL)
  const { address } = senderOf(settings)
  const findings = [await trySmtp('SMTP_URL', SMTP_URL)]
  if (settings.MAIL_PASSWORD_IN_CLEAR) findings.push(advice(say('in-clear')))
  if (login.includes('@') && login.toLowerCase() !== address.toLowerCase()) {
    findings.push(advice(say('other-login', { address, login })))
  }
  if (ALARM_SMTP_URL) findings.push(await trySmtp('ALARM_SMTP_URL', ALARM_SMTP_URL))
  else findings.push(advice(say('no-alarm-mailbox')))
  return findings
}

/** A bounce goes to the address that its letter came from. */
function checkBounces(settings: Settings, words: Words): Finding[] {
  const { SMTP_URL, IMAP_URL, MAIL_REPLY_ADDRESS: replies = '' } = settings
  const { address } = senderOf(settings)
  const readAddresses = [replies, loginIn(IMAP_URL)].filter(Boolean)
  if (!SMTP_URL || readAddresses.some((each) => isOurAddress(address, each))) return []
  return [advice(words.say('doctor.mail.bounces', { address, replies }))]
}

export const checkReplies: Check = async (settings, words) => {
  const { IMAP_URL, SMTP_LISTEN, MAIL_REPLY_ADDRESS } = settings
  const say = words.under('doctor.mail')
  if (IMAP_URL) {
    const login = tryMailbox(mailServerAt(IMAP_URL, settings))
    return [await reportLogin('IMAP_URL', IMAP_URL, login, words), ...checkBounces(settings, words)]
  }
  if (SMTP_LISTEN) {
    const place = `${SMTP_LISTEN.host}:${SMTP_LISTEN.port}`
    return [fine(say('listening', { place })), ...checkBounces(settings, words)]
  }
  return [MAIL_REPLY_ADDRESS ? fault(say('unread')) : advice(say('no-replies'))]
}

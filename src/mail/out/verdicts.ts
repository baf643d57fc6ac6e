/** Reads a mail server's refusal. Only a clear verdict on the mailbox is the recipient's fault. */
import { z } from 'zod'
import { describeError } from '../../support/log.js'

export interface Fault {
  /** `unclear` may touch one address or all, which only the fate of other letters can tell. */
  readonly whose: 'theirs' | 'ours' | 'unclear'
  readonly reply: 'none' | 'temporary' | 'permanent'
  /** The reply speaks of the sender, or of spam. */
  readonly namesUs: boolean
  readonly cause: string
}

const smtpError = z.object({
  code: z.string().optional(),
  command: z.string().optional(),
  responseCode: z.number().optional(),
  response: z.string().optional(),
})

const anyOf = (...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), 'i')

/** A server names the recipient's step even when its quarrel is with us. */
const ABOUT_US = anyOf(
  /\bspam|спам|\bsender|\bsending\b|\bsubmission|authenticat|client host|\byour (?:account|ip)/,
  /relay(?:ing)? (?:access )?(?:denied|not)|rate.?limit|\bdaily\b|too many|\bblocked|blacklist/,
  /\b[45]\.1\.[78]\b/,
)

/** RFC 3463. Other codes of the 5.2 class are also given for a letter's size, and to senders. */
const MAILBOX_STATUS = /^(?:5\.1\.(?:1|2|3|6|10)|5\.2\.[12]|4\.2\.2)$/
/** The system, the network, the protocol and the content. */
const OTHER_STATUS = /^[45]\.[346]\./
const STATUS = /(?<![\d.])[45]\.\d{1,3}\.\d{1,3}(?!\.?\d)/

/** Many servers give no status, or a vague one: Yandex says “5.7.1 No such user”. */
const MAILBOX_WORDS = anyOf(
  /no such (?:user|mailbox|recipient)|(?:unknown|invalid) (?:user|mailbox|recipient)/,
  /(?:user|mailbox|recipient) (?:is )?(?:unknown|not found|does ?n[o']t exist)/,
  /mailbox (?:is )?(?:full|disabled|over quota)|mailbox size limit exceeded/,
)

const LONGEST_CAUSE = 300
const oneLine = (text: string): string => text.replace(/[\p{C}\s]+/gu, ' ').slice(0, LONGEST_CAUSE)

/** Judges what was said of one letter, at once or in a bounce. */
export function judgeRefusal(response: string, isPermanent: boolean): Fault {
  // Without addresses, whose words a player chooses, and without links to help pages.
  const words = oneLine(response).replace(/\S+@\S+|https?:\S+/g, '')
  const status = STATUS.exec(words)?.[0] ?? ''
  const namesUs = ABOUT_US.test(words)
  const namesMailbox =
    MAILBOX_STATUS.test(status) || (MAILBOX_WORDS.test(words) && !OTHER_STATUS.test(status))
  return {
    whose: namesMailbox && !namesUs ? 'theirs' : 'unclear',
    reply: isPermanent ? 'permanent' : 'temporary',
    namesUs,
    cause: oneLine(response),
  }
}

/** The server is closing, or wants a login. */
const SESSION_CODES = [421, 530]
const TOO_LARGE = 552
/** Nodemailer's codes for a letter that it would not offer to the server. */
const LETTER_ERRORS = ['EENVELOPE', 'EMESSAGE', 'ESTREAM']

export function faultOf(error: unknown): Fault {
  const { code = '', command, responseCode, response } = smtpError.safeParse(error).data ?? {}
  if (!responseCode || !response) {
    const whose = LETTER_ERRORS.includes(code) ? 'unclear' : 'ours'
    return { whose, reply: 'none', namesUs: false, cause: oneLine(describeError(error).message) }
  }
  const fault = judgeRefusal(response, responseCode >= 500)
  if (command === 'RCPT TO' || command === 'DATA') {
    return SESSION_CODES.includes(responseCode) ? { ...fault, whose: 'ours' } : fault
  }
  return { ...fault, whose: responseCode === TOO_LARGE ? 'unclear' : 'ours' }
}

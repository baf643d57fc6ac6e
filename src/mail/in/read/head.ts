/** Reads the head of a letter. Its text is read only once the sender is known. */
import PostalMime, { type Address, type Email } from 'postal-mime'
import { plainAddress } from '../../../accounts/fields.js'
import { MIME_LIMITS } from './limits.js'

export interface Head {
  readonly sender: string
  readonly recipients: readonly string[]
  /** The letters that it replies to, the nearest first. */
  readonly parents: readonly string[]
  readonly subject: string
  readonly messageId: string | undefined
  readonly date: string | undefined
  /** A machine wrote it. */
  readonly isAutomatic: boolean
  /** It is marked as a mailing. Forwarders add that to a person's letter, and so do some machines. */
  readonly isBulk: boolean
}

type Marks = Readonly<Record<string, RegExp>>

const AUTOMATIC_HEADERS: Marks = {
  'auto-submitted': /^(?!no\b)/i,
  'return-path': /^<\s*>$/,
  precedence: /^(?:junk|auto.?reply)/i,
  'content-type': /^multipart\/report/i,
  'x-autoreply': /^(?!no\b)/i,
  'x-autorespond': /./,
  'x-failed-recipients': /./,
}
const BULK_HEADERS: Marks = { precedence: /^(?:bulk|list)/i, 'list-id': /./ }
const AUTOMATIC_SUBJECT =
  /^(?:auto(?:matic)?[ -]?(?:reply|response)|auto:|out of (?:the )?office|автоответ|автоматический ответ)/i
const AUTOMATIC_SENDER = /^(?:mailer-daemon|postmaster)@/i
const DELIVERY_HEADER = /^(?:delivered|x-original|envelope)-to$/
/** It goes back out in a header of ours, so it must be plain. */
const MESSAGE_ID = /^<[!-;=?-~]{1,200}>$/

const addressesIn = (field: Address[] = []): string[] =>
  field.flatMap((entry) => entry.group ?? [entry]).map(({ address }) => address)

const hasMark = ({ headers }: Email, marks: Marks): boolean =>
  headers.some(({ key, value }) => Object.hasOwn(marks, key) && marks[key]?.test(value.trim()))

/** Gives `null` for what is no letter at all. */
export async function readHead(raw: Buffer): Promise<Head | null> {
  const start = raw.toString('latin1', 0, MIME_LIMITS.maxHeadersSize)
  const head = raw.subarray(0, /\n\r?\n|$/.exec(start)?.index)
  const email = await PostalMime.parse(head, MIME_LIMITS).catch(() => null)
  const sender = email?.from?.address
  if (!sender) return null
  const { subject = '', references = '', inReplyTo = '', messageId = '' } = email
  const deliveredTo = email.headers.flatMap(({ key, value }) =>
    DELIVERY_HEADER.test(key) ? value : [],
  )
  return {
    sender: plainAddress(sender),
    recipients: [...addressesIn(email.to), ...addressesIn(email.cc), ...deliveredTo],
    parents: [inReplyTo, ...references.split(/\s+/).reverse()],
    subject,
    messageId: MESSAGE_ID.exec(messageId)?.[0],
    date: email.date,
    isAutomatic:
      hasMark(email, AUTOMATIC_HEADERS) ||
      AUTOMATIC_SUBJECT.test(subject) ||
      AUTOMATIC_SENDER.test(sender),
    isBulk: hasMark(email, BULK_HEADERS),
  }
}

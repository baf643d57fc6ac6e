/** Letters that come back after the provider took them: RFC 3464's reports, and plainer ones. */
import PostalMime, { type Email } from 'postal-mime'
import { hashOfAddress, noteDelivery } from '../../accounts/address.js'
import { LINK_PURPOSES } from '../../accounts/links.js'
import type { Context } from '../../db/database.js'
import type { SentLetter } from '../../db/generated/client.js'
import type { JobFields } from '../../db/jobs.js'
import { lockBounces } from '../../db/locks.js'
import { transaction } from '../../db/transaction.js'
import { endPause, pauseForAddress } from '../../play/time/outages.js'
import { noteClocksMoved } from '../../play/time/timekeeper.js'
import { HOUR } from '../../support/time.js'
import { OTHERS_WENT } from '../out/back-off.js'
import { noteUnexplainedBounce } from '../out/bounced-block.js'
import { type Fault, judgeRefusal } from '../out/verdicts.js'
import { TOKEN_LENGTH } from '../tokens.js'
import { MIME_LIMITS } from './read/limits.js'

/** The report and our letter's headers come first, and a stranger's letter should cost little. */
const READ_BYTES = 64 * 1024
const MOST_TOKENS = 20
const OUR_MESSAGE_ID = new RegExp(`(?<=<)[\\da-f]{${TOKEN_LENGTH}}(?=@)`, 'g')
const OWN_ID_LINE = /^message-id:\s*<[^>\r\n]{1,200}>/gim
const DELIVERY_STATUS = /^message\/(?:global-)?delivery-status$/
const FAILURE_LINE = /(?<![\d.])5\d\d[ -].*(?:\r?\n[ \t]+\S.*){0,3}/
const DELAY_SUBJECT = /delay|warning|задерж/i
/** After each bounce with no verdict on the mailbox, the letter is sent again so much later. */
const RESEND_AFTER = [HOUR, 4 * HOUR, 19 * HOUR]

interface Bounce {
  readonly tokens: string[]
  readonly fault: Fault
}

const textOf = ({ content }: Email['attachments'][number]): string =>
  typeof content === 'string' ? content : new TextDecoder().decode(content)

/** `null` for a report of a delay or of success. */
function reasonInReport(report: string): string | null {
  const unfolded = report.replace(/\r?\n[ \t]+/g, ' ')
  const failed = unfolded.split(/\r?\n\r?\n/).find((group) => /^action: *failed/im.test(group))
  if (!failed) return null
  const status = /^status: *(\S+)/im.exec(failed)?.[1] ?? ''
  const diagnosis = /^diagnostic-code:(?:[^;\n]*;)? *(.*)/im.exec(failed)?.[1] ?? ''
  return diagnosis.includes(status) ? diagnosis || 'failed' : `${diagnosis} (${status})`.trim()
}

/** Exim and qmail write prose, with the other server's reply in it. */
function reasonInProse({ headers, from, subject = '', text = '' }: Email): string | null {
  const namesFailure = headers.some(({ key }) => key === 'x-failed-recipients')
  const isFromServer = /^mailer-daemon\b/i.test(from?.address || from?.name || '')
  if (!namesFailure && (!isFromServer || DELAY_SUBJECT.test(subject))) return null
  // Our own letter may follow, and its figures are no reply.
  const [prose = ''] = text.split(/^(?:return-path|received|message-id|from):/im)
  return FAILURE_LINE.exec(prose)?.[0] ?? (namesFailure ? subject : null)
}

async function readBounce(raw: Buffer): Promise<Bounce | null> {
  const email = await PostalMime.parse(raw.subarray(0, READ_BYTES), MIME_LIMITS).catch(() => null)
  if (!email) return null
  const report = email.attachments.find(({ mimeType }) => DELIVERY_STATUS.test(mimeType))
  const reason = report ? reasonInReport(textOf(report)) : reasonInProse(email)
  if (!reason) return null
  const returned = [email.text ?? '', ...email.attachments.map(textOf)].join('\n')
  const ids = [...(returned.match(OWN_ID_LINE) ?? []), email.inReplyTo, email.references]
  const tokens = ids.join(' ').match(OUR_MESSAGE_ID) ?? []
  return { tokens: tokens.slice(0, MOST_TOKENS), fault: judgeRefusal(reason, true) }
}

/** `null` if the letter is not to be sent again. */
async function resendTime(context: Context, sent: SentLetter, fault: Fault): Promise<Date | null> {
  if (fault.whose === 'theirs') return null
  const isBlock = await noteUnexplainedBounce(context, sent, fault)
  const where = { token: sent.token, hasBounced: true }
  const bounces = await context.db.sentLetter.count({ where })
  // In a block no letter is given up, and it is the server as a whole that waits ever longer.
  const wait = RESEND_AFTER[isBlock ? 0 : bounces - 1]
  return wait ? new Date(context.now().getTime() + wait) : null
}

const isAboutPlay = ({ kind }: JobFields): boolean =>
  ![...LINK_PURPOSES, 'analysis-awaited'].includes(kind)

async function recordBounce(context: Context, sent: SentLetter, fault: Fault): Promise<void> {
  const { db } = context
  const { count } = await db.sentLetter.updateMany({
    where: { id: sent.id, hasBounced: false },
    data: { hasBounced: true },
  })
  if (count === 0) return
  const runAt = await resendTime(context, sent, fault)
  const job = await db.job.findUnique({ where: { token: sent.token }, include: { account: true } })
  if (!job?.account) return
  const isOwnAddress = sent.addressHash === hashOfAddress(job.account.email)
  if (isOwnAddress) await noteDelivery(context, job.account, fault.cause)
  const data = { lastError: fault.cause, runAt, refusal: runAt && OTHERS_WENT }
  await db.job.update({ where: { id: job.id }, data })
  await endPause(context, job)
  // A player can forge a bounce of their own letter, so it never earns more than a bounded time.
  if (runAt && isOwnAddress && isAboutPlay(job)) {
    await pauseForAddress(context, job.account.id, sent.at, runAt)
  }
}

/** False unless this is a bounce of a letter of ours. Only its secret Message-ID shows that. */
export async function takeBounce(context: Context, raw: Buffer): Promise<boolean> {
  const bounce = await readBounce(raw)
  if (!bounce) return false
  const sent = await context.db.sentLetter.findFirst({
    where: { token: { in: bounce.tokens } },
    orderBy: { id: 'desc' },
  })
  if (!sent) return false
  await transaction(context.db, async (db) => {
    await lockBounces(db)
    await recordBounce({ ...context, db }, sent, bounce.fault)
  })
  await noteClocksMoved(context, sent.accountId)
  return true
}

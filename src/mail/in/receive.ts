/** One incoming letter, from either door: who sent it, whether it is new, and its outcome, in one transaction. */

import { createHash, randomUUID } from 'node:crypto'
import { type Account, accountByLogin } from '../../accounts/account.js'
import { senderAddresses } from '../../accounts/address.js'
import { emailField } from '../../accounts/fields.js'
import { enqueue, replacePayload, withdrawJob } from '../../db/queue.js'
import { transaction } from '../../db/transaction.js'
import { DAY, HOUR } from '../../support/time.js'
import { type MailContext, recipientOf } from '../context.js'
import { note } from '../out/letter.js'
import { overviewBlocks } from '../out/letters/overview.js'
import { findToken, type ReplyToken } from '../tokens.js'
import { type Part, packAnswer, partSaying, withBlocks } from './answer.js'
import {
  type Head,
  LETTER_LIMIT_MB,
  plainAddress,
  readHead,
  readLines,
  TEXT_LIMIT_KB,
} from './message.js'
import type { Reply } from './reply.js'
import { replyFrom } from './reply.js'
import { nothingFound, requestsIn, respond } from './respond.js'

export interface Incoming {
  readonly raw: Buffer
  /** SMTP's envelope, where there is one. An empty sender marks a bounce. */
  readonly envelope?: { readonly from: string; readonly to: readonly string[] }
  /** `raw` is then the head alone. */
  readonly isTooLarge?: boolean
}

export type Verdict = 'automatic' | 'stranger' | 'repeat' | 'handled'

/** How many answers of each sort an account gets. Past that we fall silent, which ends any loop; moves still count. */
const CAPS = {
  outcome: { count: 60, within: HOUR },
  fruitless: { count: 10, within: DAY },
  warning: { count: 5, within: DAY },
}
interface Answer {
  readonly sort: keyof typeof CAPS
  readonly parts: readonly [Part, ...Part[]]
}

/** Our address, with or without a part after `+`. */
export const isOurAddress = (address: string, replyAddress: string): boolean =>
  plainAddress(address).replace(/\+[^@]*@/, '@') === plainAddress(replyAddress)

/** Runs `work` and queues its answer, unless this very letter has been handled. */
function once(
  context: MailContext,
  { account, about }: Pick<ReplyToken, 'account' | 'about'>,
  head: Head,
  content: unknown,
  work: (reply: Reply) => Promise<Answer>,
): Promise<Verdict> {
  const key = createHash('sha256')
    .update(JSON.stringify([account.id, head.sender, head.messageId, head.date, content]))
    .digest('hex')
  const at = context.now()
  return transaction(context.db, async (db) => {
    // Another process with the same letter waits here until this one commits.
    const { count } = await db.reply.createMany({
      data: { key, accountId: account.id, at },
      skipDuplicates: true,
    })
    if (count === 0) return 'repeat'
    // Queued first, so that a receipt never comes after the notices that its move sets off.
    const payload = { letter: '', withPdf: false }
    const job = { kind: 'answer', key: randomUUID(), accountId: account.id, payload } as const
    await enqueue(db, at, [job])
    const reply = replyFrom(recipientOf({ ...context, db }, account), about)
    const { sort, parts } = await work(reply)
    const cap = CAPS[sort]
    const given = await db.reply.count({
      where: {
        accountId: account.id,
        answer: sort,
        at: { gt: new Date(at.getTime() - cap.within) },
      },
    })
    if (given >= cap.count) {
      await withdrawJob(db, job)
      return 'handled'
    }
    const [first, ...others] = parts
    const last = given === cap.count - 1 ? [note(reply.say('last-answer'))] : []
    await db.reply.update({ where: { key }, data: { answer: sort } })
    const opening = { ...first, blocks: [...first.blocks, ...last] }
    const answer = await packAnswer(reply, [opening, ...others], head.messageId)
    await replacePayload(db, { ...job, payload: answer })
    return 'handled'
  })
}

async function onOwnReply(
  context: MailContext,
  ticket: ReplyToken,
  head: Head,
  { raw, isTooLarge }: Incoming,
): Promise<Verdict> {
  const lines = isTooLarge ? null : await readLines(raw)
  return once(context, ticket, head, [ticket.token, lines], async (reply) => {
    if (!lines)
      return {
        sort: 'fruitless',
        parts: [
          partSaying(reply, 'too-large', { megabytes: LETTER_LIMIT_MB, kilobytes: TEXT_LIMIT_KB }),
        ],
      }
    const [first, ...others] = await respond(reply, await requestsIn(reply, lines, ticket.title))
    return first
      ? { sort: 'outcome', parts: [first, ...others] }
      : { sort: 'fruitless', parts: [await nothingFound(reply)] }
  })
}

/** A From line is easily forged, so with no token nothing is done; the account just gets its games, to write from. */
function onBareLetter(context: MailContext, account: Account, head: Head): Promise<Verdict> {
  return once(
    context,
    { account, about: { purpose: 'account' } },
    head,
    head.subject,
    async (reply) => ({
      sort: 'warning',
      parts: [withBlocks(partSaying(reply, 'no-token'), ...(await overviewBlocks(reply)))],
    }),
  )
}

export async function receive(context: MailContext, incoming: Incoming): Promise<Verdict> {
  const head = await readHead(incoming.raw)
  if (!head || head.isAutomatic || incoming.envelope?.from === '') return 'automatic'
  const toUs = [...(incoming.envelope?.to ?? []), ...head.recipients].filter((address) =>
    isOurAddress(address, context.replyAddress ?? ''),
  )
  const ticket = await findToken(context, [...toUs, head.subject, ...head.parents])
  if (ticket?.account.blockedAt) return 'stranger'
  // A token sent to an address that is no longer the account's is as good as none.
  if (ticket && senderAddresses(ticket.account).includes(ticket.address)) {
    if (senderAddresses(ticket.account).includes(head.sender))
      return onOwnReply(context, ticket, head, incoming)
    const address = emailField.safeParse(head.sender).data ?? '?'
    return once(
      context,
      ticket,
      { ...head, messageId: undefined },
      [ticket.token, head.messageId],
      async (reply) => ({
        sort: 'warning',
        parts: [partSaying(reply, 'foreign', { address, own: ticket.account.email })],
      }),
    )
  }
  const sender = emailField.safeParse(head.sender).data
  const account = sender && toUs.length > 0 ? await accountByLogin(context.db, sender) : null
  return account?.confirmedAt && !account.blockedAt
    ? onBareLetter(context, account, head)
    : 'stranger'
}

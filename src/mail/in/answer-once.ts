/** Handles a letter in one transaction: the note that it came, what it does, and its answer. */
import { createHash, randomUUID } from 'node:crypto'
import { enqueue, replacePayload, withdrawJob } from '../../db/queue.js'
import { transaction } from '../../db/transaction.js'
import { type MailContext, recipientOf } from '../context.js'
import type { ReplyToken } from '../tokens.js'
import { type Part, packAnswer, partSaying } from './answer.js'
import { type AnswerSort, answersLeft, OUTCOME } from './answer-limits.js'
import type { Head } from './read/head.js'
import { type Reply, replyFrom } from './reply.js'

export interface Answer {
  readonly sort: AnswerSort
  readonly parts: readonly [Part, ...Part[]]
}

/** A receipt keeps its own title. Any other last answer is titled as the last. */
function withLastWord(reply: Reply, { sort, parts }: Answer): Answer['parts'] {
  if (sort === OUTCOME) return [...parts, partSaying(reply, 'last-of-hour')]
  return [partSaying(reply, 'last-answer'), ...parts]
}

/** Runs `work` and queues its answer, unless a letter with this head and `content` has been handled. */
export function answerOnce(
  context: MailContext,
  { account, about }: Pick<ReplyToken, 'account' | 'about'>,
  head: Head,
  content: unknown,
  work: (reply: Reply) => Promise<Answer>,
): Promise<'repeat' | 'handled'> {
  const accountId = account.id
  const identity = JSON.stringify([accountId, head.sender, head.messageId, head.date, content])
  const key = createHash('sha256').update(identity).digest('hex')
  const at = context.now()
  return transaction(context.db, async (tx) => {
    // Another process with the same letter waits here until this one commits.
    const { count } = await tx.reply.createMany({
      data: { key, accountId, at },
      skipDuplicates: true,
    })
    if (count === 0) return 'repeat'
    // It is queued first, so that a receipt never comes after the notices that its move sets off.
    const payload = { letter: '', withPdf: false }
    const job = { kind: 'answer', key: randomUUID(), accountId, payload } as const
    await enqueue(tx, at, [job])

    const reply = replyFrom(recipientOf({ ...context, db: tx }, account), about)
    const answer = await work(reply)
    const left = await answersLeft(tx, at, accountId, answer.sort)
    if (left <= 0 || answer.parts.every(({ isSentApart }) => isSentApart)) {
      await withdrawJob(tx, job)
      return 'handled'
    }
    const parts = left === 1 ? withLastWord(reply, answer) : answer.parts
    await tx.reply.update({ where: { key }, data: { answer: answer.sort.name } })
    await replacePayload(tx, { ...job, payload: await packAnswer(reply, parts, head.messageId) })
    return 'handled'
  })
}

/** Empties an account of all that is personal. Its row stays, since games refer to it. */

import { randomBytes } from 'node:crypto'
import type { Context } from '../db/database.js'
import type { Prisma } from '../db/generated/client.js'
import { escapeLike } from '../db/like.js'
import { type Account, languageOf, numberedName } from './account.js'
import { nameKeyOf } from './fields.js'

/**
 * The finished jobs that answered letters, any of which may name the player. One that failed for
 * good is left for the keeper to see, unless it does name the player.
 */
function finishedAnswers({ name, email }: Account): Prisma.JobWhereInput {
  const mentions = [name, email].map((text) => {
    // The letter is stored as JSON text, so the name is escaped as it is there.
    const escaped = JSON.stringify(text).slice(1, -1)
    return { payload: { path: ['letter'], string_contains: escapeLike(escaped) } }
  })
  return { kind: 'answer', runAt: null, OR: [{ lastError: null }, ...mentions] }
}

export async function eraseAccount({ db, now }: Context, account: Account): Promise<void> {
  const name = await numberedName(db, 'former-player', languageOf(account))
  const where = { accountId: account.id }
  await db.apiToken.deleteMany({ where })
  await db.accountLink.deleteMany({ where })
  await db.replyToken.deleteMany({ where })
  await db.reply.deleteMany({ where })
  await db.presence.deleteMany({ where })
  await db.spending.deleteMany({ where })
  await db.upload.deleteMany({ where })
  await db.puzzleAttempt.deleteMany({ where })
  await db.report.deleteMany({
    where: { OR: [{ authorId: account.id }, { reporterId: account.id }] },
  })
  await db.keeperAct.updateMany({ where, data: { name, detail: '' } })
  await db.job.deleteMany({ where })
  await db.job.deleteMany({ where: finishedAnswers(account) })
  await db.account.update({
    where: { id: account.id },
    data: {
      name,
      nameKey: nameKeyOf(name),
      isDeleted: true,
      blockedAt: now(),
      isKeeper: false,
      application: null,
      earlierKvabs: 0,
      timeZone: 'UTC',
      email: `${account.id}@deleted.invalid`,
      pendingEmail: null,
      otherEmails: [],
      mailRefusal: null,
      passwordHash: null,
      tokenGeneration: { increment: 1 },
      unsubscribeKey: randomBytes(16).toString('hex'),
      notices: 'none',
      digestAt: null,
      digestSince: null,
      leaveUntil: null,
    },
  })
}

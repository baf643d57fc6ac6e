/** After a change of address, sends to the new one what the old one missed or can no longer answer. */
import { randomBytes } from 'node:crypto'
import type { JobFields, JobKind } from '../db/jobs.js'
import { GIVE_UP_AFTER, LEASE } from '../db/outbox.js'
import type { Tx } from '../db/transaction.js'
import { LINK_PURPOSES } from './links.js'

/** The `urgency` of a player whom the game awaits. */
const AWAITED = 2
const REQUESTS = ['player-invited', 'seat-awaited'] satisfies JobKind[]

/** The latest letter of each game that awaits the player, unless it is still to be sent. */
async function findOpenRequests(tx: Tx, accountId: number): Promise<JobFields[]> {
  const games = await tx.game.findMany({
    where: { players: { some: { accountId, urgency: AWAITED } } },
    select: { setNumber: true, letter: true },
  })
  const requests: JobFields[] = []
  for (const { setNumber, letter } of games) {
    const payload = { path: ['game'], equals: `${setNumber}-${letter}` }
    const latest = await tx.job.findFirst({
      where: { accountId, kind: { in: REQUESTS }, payload },
      orderBy: { id: 'desc' },
    })
    if (latest && !latest.runAt) requests.push(latest)
  }
  return requests
}

/** Those due within a lease are left, since they may be on their way. */
function findFailedLetters(tx: Tx, now: Date, accountId: number): Promise<JobFields[]> {
  const isWaiting = { runAt: { gt: new Date(now.getTime() + LEASE) } }
  const isGivenUp = { runAt: null, createdAt: { gt: new Date(now.getTime() - GIVE_UP_AFTER) } }
  const failed = { accountId, kind: { notIn: LINK_PURPOSES }, lastError: { not: null } }
  return tx.job.findMany({ where: { ...failed, OR: [isWaiting, isGivenUp] } })
}

export async function resendNotices(tx: Tx, now: Date, accountId: number): Promise<void> {
  const requests = await findOpenRequests(tx, accountId)
  const failed = await findFailedLetters(tx, now, accountId)
  for (const { id, runAt } of [...requests, ...failed]) {
    // A finished letter's pause must not grow again, over the time since.
    if (!runAt) await tx.pause.updateMany({ where: { jobId: id }, data: { jobId: null } })
    // The token is new, so that whoever reads the old mailbox cannot use it.
    const token = randomBytes(16).toString('hex')
    await tx.job.update({ where: { id }, data: { token, runAt: now, attempts: 0, refusal: null } })
  }
}

/** Gives back the time lost to our failures: no process running, or mail not getting through. */
import type { Context } from '../../db/database.js'
import type { JobFields } from '../../db/jobs.js'
import { lockAccount, lockHeartbeat } from '../../db/locks.js'
import { makeAllClocksDue } from '../../db/raw-queries.js'
import { transaction } from '../../db/transaction.js'
import { DAY, MINUTE, SECOND } from '../../support/time.js'

/** For each service, the longest gap between its heartbeats that is not an outage. */
const LONGEST_SILENCE = { process: 5 * SECOND, 'mail-in': 3 * MINUTE }
type Service = keyof typeof LONGEST_SILENCE

const PROCESS_HEARTBEAT = 2 * SECOND

export async function expectHeartbeats({ db, now }: Context, name: Service): Promise<void> {
  await db.heartbeat.createMany({ data: { name, at: now() }, skipDuplicates: true })
}

export async function expectNoHeartbeats({ db }: Context, name: Service): Promise<void> {
  await db.heartbeat.deleteMany({ where: { name } })
}

/** Records that the service worked at this moment. `hadFailed` makes even a short gap an outage. */
export function recordHeartbeat(
  { db }: Context,
  name: Service,
  at: Date,
  hadFailed = false,
): Promise<void> {
  return transaction(db, async (tx) => {
    await lockHeartbeat(tx, name)
    const last = await tx.heartbeat.findUnique({ where: { name } })
    if (last && last.at >= at) return
    await tx.heartbeat.upsert({ where: { name }, create: { name, at }, update: { at } })
    if (!last) return
    const silence = at.getTime() - last.at.getTime()
    if (!hadFailed && silence <= LONGEST_SILENCE[name]) return
    await tx.pause.create({ data: { why: name, from: last.at, to: at } })
    await makeAllClocksDue(tx)
  })
}

/** The latest moment up to which every outage is on record and every reply has been read. */
export async function settledUpTo(context: Context): Promise<Date> {
  const now = context.now()
  const heartbeats = await context.db.heartbeat.findMany()
  const lastOf = (service: Service): Date | undefined =>
    heartbeats.find(({ name }) => name === service)?.at

  const silence = now.getTime() - (lastOf('process')?.getTime() ?? 0)
  if (silence >= PROCESS_HEARTBEAT) await recordHeartbeat(context, 'process', now)
  const mailReadAt = lastOf('mail-in')
  return mailReadAt && mailReadAt < now ? mailReadAt : now
}

/** Stops a player's clocks from `since` for as long as this letter fails through our fault. */
export async function pauseForLetter(
  { db, now }: Context,
  { id, accountId }: JobFields,
  since: Date,
): Promise<void> {
  const create = { accountId, why: 'mail-out', from: since, to: now(), jobId: id }
  await db.pause.upsert({ where: { jobId: id }, create, update: { to: now() } })
}

/**
 * Gives back the time that a letter has waited behind others. The letters of one backlog share a
 * pause, or each would slow every later reading of the player's games.
 */
export async function pauseForBacklog(
  { db, now }: Context,
  accountId: number,
  since: Date,
): Promise<void> {
  const covering = {
    accountId,
    why: 'mail-out',
    jobId: null,
    from: { lte: since },
    to: { gte: since, lte: now() },
  }
  const { count } = await db.pause.updateMany({ where: covering, data: { to: now() } })
  if (count === 0)
    await db.pause.create({ data: { accountId, why: 'mail-out', from: since, to: now() } })
}

/** A player may control what their own mail server says, so its refusals earn only so much. */
const ADDRESS_PAUSE = { most: DAY, within: 30 * DAY }

/** Stops a player's clocks while their letters are refused and others' go, for a bounded time. */
export function pauseForAddress(
  { db, now }: Context,
  accountId: number,
  since: Date,
  until: Date,
): Promise<void> {
  const lately = { gt: new Date(now().getTime() - ADDRESS_PAUSE.within) }
  return transaction(db, async (tx) => {
    await lockAccount(tx, accountId)
    const earlier = await tx.pause.findMany({
      where: { accountId, why: { in: ['mail-out', 'mail-address'] }, to: lately },
    })
    const spent = earlier
      .filter(({ why }) => why === 'mail-address')
      .reduce((sum, pause) => sum + pause.to.getTime() - pause.from.getTime(), 0)
    const from = Math.max(since.getTime(), ...earlier.map((pause) => pause.to.getTime()))
    const to = Math.min(until.getTime(), from + ADDRESS_PAUSE.most - spent)
    if (to <= from) return
    const span = { from: new Date(from), to: new Date(to) }
    await tx.pause.create({ data: { accountId, why: 'mail-address', ...span } })
  })
}

/** False if the letter has stopped no clocks. */
export async function prolongPause({ db, now }: Context, { id }: JobFields): Promise<boolean> {
  const { count } = await db.pause.updateMany({ where: { jobId: id }, data: { to: now() } })
  return count > 0
}

export async function endPause({ db }: Context, { id }: JobFields): Promise<void> {
  await db.pause.updateMany({ where: { jobId: id }, data: { jobId: null } })
}

/** The game's players to whom a letter is failing through our fault, or is yet to be tried. */
export async function playersOwedLetters(
  { db, now }: Context,
  gameId: number,
): Promise<Set<number>> {
  // A reminder that was queued just now has cost no time, and must not hold up the match's others.
  const freshReminder = {
    kind: 'time-short',
    createdAt: { gt: new Date(now().getTime() - SECOND) },
  }
  const isDue = [{ runAt: { lte: now() } }, { attempts: { gt: 0 } }]
  const untried = { lastError: null, OR: isDue, NOT: freshReminder }
  const owed = { runAt: { not: null }, OR: [untried, { pause: { isNot: null } }] }
  const players = await db.player.findMany({
    where: { gameId, account: { jobs: { some: owed } } },
    select: { accountId: true },
  })
  return new Set(players.map(({ accountId }) => accountId))
}

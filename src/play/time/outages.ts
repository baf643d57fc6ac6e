/** Time lost to our own failure is given back: no process running, or mail not coming in or going out. */
import type { Context, Tx } from '../../db/database.js'
import type { Job } from '../../db/outbox.js'
import { MINUTE, SECOND } from '../../support/time.js'

/** A longer silence than this is an outage. */
const LONGEST_SILENCE = { process: 5 * SECOND, 'mail-in': 3 * MINUTE }
export type Vital = keyof typeof LONGEST_SILENCE

const PROCESS_BEAT = 2 * SECOND

export async function watch({ db, now }: Context, name: Vital): Promise<void> {
  await db.heartbeat.createMany({ data: { name, at: now() }, skipDuplicates: true })
}

export async function stopWatching({ db }: Context, name: Vital): Promise<void> {
  await db.heartbeat.deleteMany({ where: { name } })
}

/** Records that `name` worked at the moment `at`. `hadFailed` makes even a short silence an outage. */
export function beat({ db }: Context, name: Vital, at: Date, hadFailed = false): Promise<void> {
  return db.$transaction(async (tx) => {
    const [last] = await tx.$queryRaw<
      { at: Date }[]
    >`SELECT at FROM "Heartbeat" WHERE name = ${name} FOR UPDATE`
    if (last && last.at >= at) return
    await tx.heartbeat.upsert({ where: { name }, create: { name, at }, update: { at } })
    if (!last || (!hadFailed && at.getTime() - last.at.getTime() <= LONGEST_SILENCE[name])) return
    await tx.pause.create({ data: { why: name, from: last.at, to: at } })
    // Every deadline has moved. The order keeps two such updates from locking each other out.
    await tx.$executeRaw`
      UPDATE "Game" SET "checkAt" = ${new Date(0)}
      WHERE id IN (SELECT id FROM "Game" WHERE "checkAt" IS NOT NULL ORDER BY id FOR NO KEY UPDATE)`
  })
}

/** The latest moment up to which every outage is on record and every waiting reply has been read. */
export async function settledUpTo(context: Context): Promise<Date> {
  const now = context.now()
  const beats = await context.db.heartbeat.findMany()
  const lastOf = (vital: Vital): number | undefined =>
    beats.find(({ name }) => name === vital)?.at.getTime()
  if (now.getTime() - (lastOf('process') ?? 0) >= PROCESS_BEAT) await beat(context, 'process', now)
  return new Date(Math.min(now.getTime(), lastOf('mail-in') ?? Number.POSITIVE_INFINITY))
}

/** Stops a player's clocks from `since` for as long as this letter fails through our fault. */
export async function pauseForLetter(
  { db, now }: Context,
  { id, accountId }: Job,
  since: Date,
): Promise<void> {
  const create = { accountId, why: 'mail-out', from: since, to: now(), jobId: id }
  await db.pause.upsert({ where: { jobId: id }, create, update: { to: now() } })
}

/** False if the letter has stopped no clocks. */
export async function prolongPause({ db, now }: Context, { id }: Job): Promise<boolean> {
  return (await db.pause.updateMany({ where: { jobId: id }, data: { to: now() } })).count > 0
}

export async function endPause({ db }: Context, { id }: Job): Promise<void> {
  await db.pause.updateMany({ where: { jobId: id }, data: { jobId: null } })
}

/** Whether a letter to this player is failing through our fault, or is yet to be tried. */
export async function isOwedLetter(tx: Tx, now: Date, accountId: number): Promise<boolean> {
  const untried = { lastError: null, OR: [{ runAt: { lte: now } }, { attempts: { gt: 0 } }] }
  return (
    (await tx.job.count({
      where: { accountId, runAt: { not: null }, OR: [untried, { pause: { isNot: null } }] },
    })) > 0
  )
}

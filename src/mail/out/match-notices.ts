/** Notices of one kind for several games of a match go as one letter. */
import { asJson, type Context } from '../../db/database.js'
import { type Handler, type Job, parseJob } from '../../db/jobs.js'
import { type Tx, transaction } from '../../db/transaction.js'
import { parseGameId } from '../../play/game-id.js'
import { readGame } from '../../play/read/report.js'
import { prolongPause } from '../../play/time/outages.js'
import { SECOND } from '../../support/time.js'

type MatchNotice = Job<'seat-awaited' | 'time-short'>

/** By the game's id. */
type Turns = Readonly<Record<string, number>>

/** The clocks are looked at game by game, so a match's reminders are queued a moment apart. */
const REMINDERS_WITHIN = 2 * SECOND

/** Neither sent, nor tried, nor in another process's hands. */
const UNTRIED = { attempts: 0, runAt: { not: null } }

/** Of two notices of one game, the one of the later turn counts. */
function turnsOf(notices: readonly MatchNotice[]): Turns {
  const all = notices.flatMap(({ payload: { game, turn, along } }) =>
    Object.entries(along ?? { [game]: turn }),
  )
  return Object.fromEntries(all.sort(([, one], [, other]) => one - other))
}

/** A last reminder goes even to one who reads digests, so it never joins an earlier one. */
const sortOf = ({ payload }: MatchNotice): string =>
  `${parseGameId(payload.game)?.setNumber}:${'isLast' in payload && payload.isLast}`

async function noticesLike({ db }: Context, job: MatchNotice): Promise<MatchNotice[]> {
  const ofSet = `${job.kind}:${parseGameId(job.payload.game)?.setNumber}-`
  const rows = await db.job.findMany({
    where: { kind: job.kind, accountId: job.accountId, key: { startsWith: ofSet }, ...UNTRIED },
    orderBy: { id: 'asc' },
  })
  const waiting = rows.map((row) => parseJob(job.kind, row))
  return waiting.filter((other) => sortOf(other) === sortOf(job))
}

async function takeOver(context: Context, tx: Tx, other: MatchNotice): Promise<boolean> {
  const { count } = await tx.job.updateMany({
    where: { id: other.id, ...UNTRIED },
    data: { runAt: null, lastError: null },
  })
  if (count > 0) await prolongPause({ ...context, db: tx }, other)
  return count > 0
}

/**
 * Makes this job answer for the match's other waiting notices, which are kept in its payload, so
 * that a failure or a crash loses none. Gives the turns of all, or `null` if it stands alone.
 */
export async function gatherMatchNotices(
  context: Context,
  job: MatchNotice,
): Promise<Turns | null> {
  // A letter that was tried may have arrived, and a mailbox would drop a longer copy of it.
  const others = job.attempts > 1 ? [] : await noticesLike(context, job)
  if (others.length === 0) return job.payload.along ? turnsOf([job]) : null

  return transaction(context.db, async (tx) => {
    const taken = [job]
    for (const other of others) {
      if (await takeOver(context, tx, other)) taken.push(other)
    }
    const along = turnsOf(taken)
    const payload = asJson({ ...job.payload, along })
    await tx.job.update({ where: { id: job.id }, data: { payload } })
    return along
  })
}

export function waitingForMatch(
  context: Context,
  send: Handler<'time-short'>,
): Handler<'time-short'> {
  return async (job) => {
    const waitUntil = new Date(job.createdAt.getTime() + REMINDERS_WITHIN)
    if (waitUntil <= context.now()) return send(job)
    const { set } = await readGame(context, job.payload.game, job.accountId)
    return set.isParallel ? { waitUntil } : send(job)
  }
}

/**
 * Notices that the machine's clock was set back. A jump forward needs nothing of the kind: it
 * leaves a gap between heartbeats, and is given back as an outage.
 */
import type { Context } from '../../db/database.js'
import { Prisma } from '../../db/generated/client.js'
import { lockHeartbeat } from '../../db/locks.js'
import { bringJobsBack, makeAllClocksDue } from '../../db/raw-queries.js'
import { type Tx, transaction } from '../../db/transaction.js'
import type { Log } from '../../support/log.js'
import { DAY, HOUR, SECOND } from '../../support/time.js'
import { printGameId } from '../game-id.js'
import { changeGame } from '../store/change-game.js'
import type { Decide } from '../store/decision.js'
import { replayStarted } from '../store/replay.js'
import { heldMoveOf } from '../turns/plans.js'
import { withPlayer } from '../turns/players.js'
import { progress } from '../turns/progress.js'

/** A smaller step back is simply waited out. */
const SMALLEST_STEP = 5 * SECOND
/** A day, and the hour that the end of summer time adds. */
const LONGEST_TO_DIGEST = DAY + HOUR

function bringHeldMoveBack(accountId: number, step: number): Decide {
  const earlier = (moment: Date): string => new Date(moment.getTime() - step).toISOString()
  return (stored, now) => {
    const player = stored.players.find((each) => each.accountId === accountId)
    const move = player && heldMoveOf(player)
    if (!move || move.arrivedAt <= now) return null
    const held = { ...move, arrivedAt: earlier(move.arrivedAt), until: earlier(move.until) }
    return progress(withPlayer(replayStarted(stored), accountId, { held }), now)
  }
}

async function bringHeldMovesBack(context: Context, step: number): Promise<void> {
  const holders = await context.db.player.findMany({
    where: { held: { not: Prisma.AnyNull } },
    select: { accountId: true, game: { select: { setNumber: true, letter: true } } },
    orderBy: { gameId: 'asc' },
  })
  for (const { accountId, game } of holders) {
    await changeGame(context, printGameId(game), bringHeldMoveBack(accountId, step))
  }
}

/**
 * A jump forward that is then corrected leaves an outage reaching into the future. It stays if
 * anyone has played since it began, since their bank would be charged for it.
 */
async function endFutureOutages(tx: Tx, now: Date): Promise<void> {
  const { _max: latest } = await tx.gameEvent.aggregate({ _max: { at: true } })
  const unused = { accountId: null, from: { gte: latest.at ?? undefined } }
  await tx.pause.deleteMany({ where: { AND: [unused, { from: { gte: now } }] } })
  await tx.pause.updateMany({ where: { ...unused, to: { gt: now } }, data: { to: now } })
}

/** Gives the step's length, or 0 if there was none or another process has dealt with it. */
function followStepBack(context: Context): Promise<number> {
  return transaction(context.db, async (tx) => {
    await lockHeartbeat(tx, 'process')
    const now = context.now()
    const heartbeats = await tx.heartbeat.findMany()
    const last = heartbeats.find(({ name }) => name === 'process')
    const step = (last?.at.getTime() ?? 0) - now.getTime()
    if (step < SMALLEST_STEP) return 0

    for (const { name, at } of heartbeats.filter((each) => each.at > now)) {
      await tx.heartbeat.updateMany({ where: { name }, data: { at: new Date(Number(at) - step) } })
    }
    const tooFar = new Date(now.getTime() + LONGEST_TO_DIGEST)
    await tx.account.updateMany({ where: { digestAt: { gt: tooFar } }, data: { digestAt: now } })
    await tx.account.updateMany({ where: { digestSince: { gt: now } }, data: { digestSince: now } })
    await endFutureOutages(tx, now)
    await bringHeldMovesBack({ ...context, db: tx }, step)
    await makeAllClocksDue(tx)
    await bringJobsBack(tx, now, step)
    return step
  })
}

/** Each process goes by its own readings, since another's clock may simply be ahead of it. */
export class ClockWatch {
  /** The clock may have been set back while no process ran. */
  #lastReading = Number.POSITIVE_INFINITY
  #hasStepped = false

  async look(context: Context, log: Log): Promise<void> {
    const reading = context.now().getTime()
    if (reading < this.#lastReading - SECOND) {
      const step = await followStepBack(context)
      if (step > 0) log.warn({ seconds: step / SECOND }, 'The machine’s clock was set back')
      this.#hasStepped ||= Number.isFinite(this.#lastReading)
    }
    this.#lastReading = reading
    if (!this.#hasStepped) return
    // A look at the mailbox that began before the step records the old time when it ends.
    const ahead = { name: 'mail-in', at: { gt: new Date(context.now().getTime() + SMALLEST_STEP) } }
    await context.db.heartbeat.updateMany({ where: ahead, data: { at: new Date(reading) } })
  }
}

/** Does what time alone brings about: held moves, reminders, time-outs and the end of invitations. */

import type { Context, Tx } from '../../db/database.js'
import type { ClockReading } from '../../rules/clock.js'
import type { Log } from '../../support/log.js'
import { MINUTE, SECOND } from '../../support/time.js'
import { announce } from '../announcements.js'
import { printGameId } from '../game-id.js'
import { reviewInvitation } from '../setup/invitations.js'
import { fetchGame } from '../store/load.js'
import { type LoadedGame, lockGame, replayStarted, type StoredGame } from '../store/stored-game.js'
import { cancelGame, takeAction } from '../turns/actions.js'
import { playHeldMove } from '../turns/held-moves.js'
import { heldMoveOf } from '../turns/plans.js'
import { playersStillIn, type SeatedPlayer, withPlayers } from '../turns/players.js'
import { saveProgress } from '../turns/progress.js'
import { readClocks } from './clocks.js'
import { isOwedLetter, settledUpTo } from './outages.js'

/** Few enough that the heartbeat between two batches is never late. */
const GAMES_AT_ONCE = 10
const LONG_AGO = new Date(0)

async function checkAgainIn(tx: Tx, id: number, now: Date, wait: number): Promise<void> {
  await tx.game.updateMany({
    where: { id, checkAt: { not: null } },
    data: { checkAt: new Date(now.getTime() + wait) },
  })
}

async function timeOut(
  tx: Tx,
  now: Date,
  sitting: LoadedGame,
  { seat, accountId }: SeatedPlayer,
): Promise<unknown> {
  const { stored } = sitting
  if (await isOwedLetter(tx, now, accountId)) return checkAgainIn(tx, stored.id, now, SECOND)
  const hasMoved = stored.events.some((event) => event.kind === 'move' && event.seat === seat)
  return hasMoved || !stored.set.isCasual
    ? takeAction(tx, now, sitting, { kind: 'timeout', seat })
    : cancelGame(tx, now, sitting, 'never-moved')
}

/** When both reminders are due at once, only the later goes. */
async function remind(
  tx: Tx,
  now: Date,
  sitting: LoadedGame,
  clocks: Map<number, ClockReading>,
  upTo: number,
): Promise<unknown> {
  const due = playersStillIn(sitting).flatMap(({ accountId, reminders, held }) => {
    const moments = clocks.get(accountId)?.reminders ?? []
    const passed = moments.filter((moment) => moment <= upTo).length
    return !held && passed > reminders
      ? [{ accountId, passed, isLast: passed === moments.length }]
      : []
  })
  for (const { accountId } of due) {
    // The time that a failing letter has cost is not on record until its next attempt.
    if (await isOwedLetter(tx, now, accountId))
      return checkAgainIn(tx, sitting.stored.id, now, SECOND)
  }
  const reminded = due.reduce(
    (current, { accountId, passed }) => withPlayers(current, { reminders: passed }, accountId),
    sitting,
  )
  const news = due.map(({ accountId, passed, isLast }) =>
    announce('time-short', sitting, accountId, { isLast }, passed),
  )
  return saveProgress(tx, now, reminded, news)
}

/** Does the first thing that is due; if more is, the game comes up again at once. */
async function reviewRunning(tx: Tx, now: Date, stored: StoredGame, upTo: Date): Promise<unknown> {
  const sitting = { stored, game: replayStarted(stored) }
  const players = playersStillIn(sitting)
  for (const player of players) {
    const held = heldMoveOf(player)
    if (held && held.until <= upTo) return playHeldMove(tx, now, sitting, player, held)
  }
  const clocks = readClocks(sitting)
  const deadlineOf = ({ accountId, held }: SeatedPlayer): number =>
    (!held && clocks.get(accountId)?.deadline) || Number.POSITIVE_INFINITY
  const [late] = players
    .filter((player) => deadlineOf(player) <= upTo.getTime())
    .sort((a, b) => deadlineOf(a) - deadlineOf(b))
  return late ? timeOut(tx, now, sitting, late) : remind(tx, now, sitting, clocks, upTo.getTime())
}

/** Everything is worked out afresh under the lock, so a move that got in first leaves nothing to do. */
function review({ db, now }: Context, id: string, upTo: Date): Promise<void> {
  return db.$transaction(async (tx) => {
    await lockGame(tx, id)
    const stored = await fetchGame(tx, id)
    if (stored?.status === 'invited') await reviewInvitation(tx, now(), stored, upTo)
    if (stored?.status === 'running') await reviewRunning(tx, now(), stored, upTo)
  })
}

/** Works a player's deadlines out again after a change to their pauses, and does nothing else. */
export async function refreshClocks(context: Context, accountId: number): Promise<void> {
  const where = { checkAt: { not: null }, players: { some: { accountId } } }
  for (const game of await context.db.game.findMany({ where, orderBy: { id: 'asc' } })) {
    await review(context, printGameId(game), LONG_AGO)
  }
}

/** `waiting` means that something is due, but replies must be collected first. */
export async function keepTime(context: Context, log: Log): Promise<'more' | 'waiting' | 'done'> {
  const { db, now } = context
  const upTo = await settledUpTo(context)
  const due = await db.game.findMany({
    where: { checkAt: { lte: now() } },
    orderBy: { checkAt: 'asc' },
    take: GAMES_AT_ONCE,
  })
  const ready = due.filter(({ checkAt }) => checkAt && checkAt <= upTo)
  for (const game of ready) {
    // One broken game must not stop the clocks of the rest.
    await review(context, printGameId(game), upTo).catch((err: unknown) => {
      log.error({ err, game: printGameId(game) }, 'A game’s clock failed')
      return checkAgainIn(db, game.id, now(), MINUTE)
    })
  }
  if (ready.length > 0) return 'more'
  return due.length > 0 ? 'waiting' : 'done'
}

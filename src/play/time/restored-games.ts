/** Makes a running game safe to go on with, after it has gone back to a backup. */
import type { Context } from '../../db/database.js'
import type { NewJob } from '../../db/jobs.js'
import { DAY, SECOND } from '../../support/time.js'
import { announce } from '../announcements.js'
import { changeGame } from '../store/change-game.js'
import { withIncident } from '../store/events.js'
import { loadGame } from '../store/load.js'
import { replayStarted } from '../store/replay.js'
import type { LoadedGame } from '../store/stored-game.js'
import { heldMoveOf } from '../turns/plans.js'
import { playersStillIn, withoutOffers, withPlayer } from '../turns/players.js'
import { progress } from '../turns/progress.js'
import { readClocks } from './clocks.js'

/**
 * A player may have moved in time since the backup, and must now hear of it and move again. So each
 * who is awaited gets at least a day, or half the time for the move if that is less.
 */
async function giveTimeToMove({ db, now }: Context, loaded: LoadedGame): Promise<void> {
  const start = now().getTime()
  for (const [accountId, { deadline, allowance }] of readClocks(loaded)) {
    const earliest = start + Math.min(DAY, allowance / 2)
    if (deadline === null || deadline >= earliest) continue
    // The clock stops at its last second, since an earlier pause might overlap another.
    const from = new Date(deadline - SECOND)
    const to = new Date(earliest - SECOND)
    await db.pause.create({ data: { accountId, why: 'restore', from, to } })
  }
}

function restoreNotices(loaded: LoadedGame, takenAt: Date, now: Date): NewJob[] {
  const players = playersStillIn(loaded)
  const hadOffers = players.some(({ offer }) => offer !== null)
  return players.map((player) => {
    const details = {
      takenAt: takenAt.toISOString(),
      held: heldMoveOf(player)?.text,
      hadConditions: player.conditions !== null,
      hadOffers,
    }
    return announce('game-restored', loaded, player.accountId, details, now.getTime())
  })
}

/** Any of these may have been taken back since the backup. */
function withoutPlans(loaded: LoadedGame): LoadedGame {
  let cleared = withoutOffers(loaded)
  for (const { accountId } of loaded.stored.players) {
    cleared = withPlayer(cleared, accountId, { held: null, conditions: null })
  }
  return cleared
}

/** The time since the backup must be on record as an outage already. */
export async function resumeRestoredGame(
  context: Context,
  id: string,
  takenAt: Date,
): Promise<void> {
  await giveTimeToMove(context, replayStarted(await loadGame(context.db, id)))
  await changeGame(context, id, (stored, now) => {
    const loaded = replayStarted(stored)
    const restored = withIncident(withoutPlans(loaded), null, { kind: 'restored' }, now)
    return progress(restored, now, restoreNotices(loaded, takenAt, now))
  })
}

/** Finds the games whose clocks need a look. */
import type { Context } from '../../db/database.js'
import type { Handler } from '../../db/jobs.js'
import { enqueueAgain } from '../../db/queue.js'
import { makeClocksDue } from '../../db/raw-queries.js'
import type { Log } from '../../support/log.js'
import { MINUTE } from '../../support/time.js'
import { type GameKey, printGameId } from '../game-id.js'
import { changeGame } from '../store/change-game.js'
import { doWhatIsDue } from './due.js'
import { playersOwedLetters, settledUpTo } from './outages.js'

/** Few enough that the heartbeat between two batches is never late. */
const GAMES_AT_ONCE = 10

const GAME_KEY = { id: true, setNumber: true, letter: true, checkAt: true }

/**
 * After a change to a player's pauses. A game that is read or checked works its clocks out anew, so
 * this is only for the deadlines in lists, and can wait until no letter does.
 */
export function noteClocksMoved({ db, now }: Context, player: number): Promise<void> {
  return enqueueAgain(db, now(), { kind: 'clocks-moved', key: String(player), payload: { player } })
}

export function clocksMovedHandler({ db }: Context): Handler<'clocks-moved'> {
  return async ({ payload }) => {
    await makeClocksDue(db, payload.player)
    return 'done'
  }
}

async function checkGame(
  context: Context,
  game: GameKey & { id: number },
  upTo: Date,
): Promise<void> {
  // This is read before the game, so the pause for any letter that has gone is loaded with it.
  const owedLetters = await playersOwedLetters(context, game.id)
  await changeGame(context, printGameId(game), doWhatIsDue({ upTo, owedLetters }))
}

async function putOffCheck({ db, now }: Context, id: number): Promise<void> {
  const checkAt = new Date(now().getTime() + MINUTE)
  await db.game.updateMany({ where: { id, checkAt: { not: null } }, data: { checkAt } })
}

/** `waiting` means that something is due, but replies must be collected first. */
export async function keepTime(context: Context, log: Log): Promise<'more' | 'waiting' | 'done'> {
  const upTo = await settledUpTo(context)
  const due = await context.db.game.findMany({
    where: { checkAt: { lte: context.now() } },
    select: GAME_KEY,
    orderBy: { checkAt: 'asc' },
    take: GAMES_AT_ONCE,
  })
  const ready = due.filter(({ checkAt }) => checkAt && checkAt <= upTo)
  for (const game of ready) {
    try {
      await checkGame(context, game, upTo)
    } catch (err) {
      // One broken game must not stop the clocks of the rest.
      log.error({ err, game: printGameId(game) }, 'A game’s clock failed')
      await putOffCheck(context, game.id)
    }
  }
  if (ready.length > 0) return 'more'
  return due.length > 0 ? 'waiting' : 'done'
}

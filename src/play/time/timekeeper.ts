/** Finds the games whose clocks need a look. */
import type { Context } from '../../db/database.js'
import type { Log } from '../../support/log.js'
import { MINUTE } from '../../support/time.js'
import { type GameKey, printGameId } from '../game-id.js'
import { changeGame } from '../store/change-game.js'
import { doWhatIsDue } from './due.js'
import { playersOwedLetters, settledUpTo } from './outages.js'

/** Few enough that the heartbeat between two batches is never late. */
const GAMES_AT_ONCE = 10

const GAME_KEY = { id: true, setNumber: true, letter: true, checkAt: true }

/** Works a player's deadlines out again after a change to their pauses, and does nothing else. */
export async function refreshClocks(context: Context, accountId: number): Promise<void> {
  const games = await context.db.game.findMany({
    where: { checkAt: { not: null }, players: { some: { accountId } } },
    select: GAME_KEY,
    orderBy: { id: 'asc' },
  })
  const nothingDue = doWhatIsDue({ upTo: new Date(0), owedLetters: new Set() })
  for (const game of games) await changeGame(context, printGameId(game), nothingDue)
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

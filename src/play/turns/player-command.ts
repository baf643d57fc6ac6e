/** What every command of a player in a started game has in common. */
import type { Context } from '../../db/database.js'
import { type GameReport, reportOf } from '../read/report.js'
import { requirePlayer } from '../store/access.js'
import { changeGame } from '../store/change-game.js'
import type { Decide, Decision } from '../store/decision.js'
import type { GameRef } from '../store/game-ref.js'
import { replayStarted } from '../store/replay.js'
import type { LoadedGame } from '../store/stored-game.js'
import { type SeatedPlayer, seatedPlayer } from './players.js'

type PlayerDecide = (loaded: LoadedGame, player: SeatedPlayer, now: Date) => Decision | null

/** Refuses anyone who does not play in the game, and a game that has not been dealt. */
export function asPlayer(accountId: number, decide: PlayerDecide): Decide {
  return (stored, now) => {
    requirePlayer(stored, accountId)
    const loaded = replayStarted(stored)
    return decide(loaded, seatedPlayer(loaded, accountId), now)
  }
}

/** Gives the game as the player sees it afterwards. */
export async function changeAsPlayer(
  context: Context,
  accountId: number,
  ref: GameRef,
  decide: PlayerDecide,
): Promise<GameReport> {
  const { stored, game } = await changeGame(context, ref, asPlayer(accountId, decide))
  return reportOf(stored, accountId, game)
}

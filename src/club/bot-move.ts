/** Has a bot think in the engine's thread, and plays its move. */

import { LEVELS, type Level } from '../analysis/bots/bot.js'
import { botOf } from '../analysis/bots/catalogue.js'
import type { GameReport } from '../play/read/report.js'
import { submitMove } from '../play/turns/moves.js'
import { rulesetOf } from '../rules/catalogue.js'
import type { SeenGame } from '../rules/seen-game.js'
import { unwrap } from '../support/outcome.js'
import type { Services } from './services.js'

/** One attempt of one bot to answer in a game. */
export interface BotAttempt {
  readonly id: number
  readonly level: number
  readonly seed: number
  readonly isRetry: boolean
}

async function searchMove(
  { enginePool }: Services,
  seen: SeenGame,
  level: Level,
  seed: number,
): Promise<unknown> {
  const move = await enginePool.choose({ seen, level, seed })
  unwrap(rulesetOf(seen.ruleset, seen.rulesVersion).preview(seen.view, move))
  return move
}

export async function makeBotMove(
  services: Services,
  { id, seen, turn, hasOnlyBotsLeft }: GameReport,
  bot: BotAttempt,
): Promise<void> {
  if (!seen) return
  const [lightest] = LEVELS
  const ownLevel = LEVELS.find((each) => each === bot.level) ?? lightest
  // Only the bots' own places are left to decide, and other games must not wait for that.
  const level = hasOnlyBotsLeft ? lightest : ownLevel
  const move = await searchMove(services, seen, level, bot.seed).catch((error: unknown) => {
    // The first failure may be only the server's stopping, so the search gets a second attempt.
    if (!bot.isRetry) throw error
    services.log.error({ game: id, turn, err: error }, "A bot's search failed, so it moved plainly")
    return botOf(seen).fallback(seen.view)
  })
  await submitMove(services, bot.id, id, { turn, move })
}

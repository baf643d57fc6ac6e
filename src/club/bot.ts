/** The bot is a player like any other: it reads its own view, and its move is checked. */

import { FULL_EFFORT } from '../analysis/engine.js'
import type { Handlers } from '../db/jobs.js'
import { accountById } from '../db/raw-queries.js'
import type { GameReport } from '../play/read/report.js'
import { readGame } from '../play/read/report.js'
import { submitMove } from '../play/turns/moves.js'
import { dropOffer, offer } from '../play/turns/offers.js'
import { Failure } from '../support/failure.js'
import type { Services } from './services.js'

/** By level. */
const BOT_SAMPLES = [1, 8, FULL_EFFORT.samples]

interface Bot {
  readonly id: number
  readonly level: number
}

async function makeMove(
  services: Services,
  game: GameReport,
  bot: Bot,
  seed: number,
): Promise<void> {
  const move = await services.enginePool.choose({
    ruleset: game.ruleset,
    seatCount: game.players.length,
    view: game.seen?.view,
    effort: { samples: BOT_SAMPLES[bot.level - 1] ?? 1, seed },
  })
  await submitMove(services, bot.id, game.id, { turn: game.turn, move })
}

/** A bot lets anyone call a game off, and plays on when asked for a draw. */
async function respond(
  services: Services,
  game: GameReport,
  bot: Bot,
  seed: number,
): Promise<void> {
  const offered = game.players.find((player) => player.offer)?.offer
  if (offered === 'cancel') {
    await offer(services, bot.id, game.id, offered)
    return
  }
  if (offered) await dropOffer(services, bot.id, game.id, offered)
  if (game.reader?.isAwaited) await makeMove(services, game, bot, seed)
}

export const botHandlers = (services: Services): Handlers<'bot-addressed'> => ({
  async 'bot-addressed'({ accountId, payload, token }) {
    const account = await accountById(services.db, accountId ?? 0)
    if (!account?.botLevel) return 'done'
    const game = await readGame(services, payload.game, account.id)
    if (game.status !== 'running') return 'done'
    // The seed comes from the job, so that a second attempt makes the same move.
    const seed = Number.parseInt(token.slice(0, 8), 16)
    try {
      await respond(services, game, { id: account.id, level: account.botLevel }, seed)
    } catch (error) {
      const hasGameMovedOn = error instanceof Failure && error.kind === 'conflict'
      if (!hasGameMovedOn) throw error
    }
    return 'done'
  },
})

/** The bot is a player like any other: it reads its own view, and its move is checked. */

import type { Handlers } from '../db/jobs.js'
import { accountById } from '../db/raw-queries.js'
import type { GameReport } from '../play/read/report.js'
import { readGame } from '../play/read/report.js'
import { dropOffer, offer } from '../play/turns/offers.js'
import { Failure } from '../support/failure.js'
import { type BotAttempt, makeBotMove } from './bot-move.js'
import type { Services } from './services.js'

/** A bot lets anyone call a game off, and plays on when asked for a draw. */
async function respond(services: Services, game: GameReport, bot: BotAttempt): Promise<void> {
  const offered = game.players.map((player) => player.offer)
  let latest = game
  if (offered.includes('draw')) latest = await dropOffer(services, bot.id, game.id, 'draw')
  // Having agreed, it plays on until the others have too, since they may never answer.
  if (offered.includes('cancel') && game.reader?.offer !== 'cancel') {
    latest = await offer(services, bot.id, game.id, 'cancel')
  }
  if (latest.reader?.isAwaited) await makeBotMove(services, latest, bot)
}

export const botHandlers = (services: Services): Handlers<'bot-addressed'> => ({
  async 'bot-addressed'({ accountId, payload, token, attempts }) {
    const account = await accountById(services.db, accountId ?? 0)
    if (!account?.botLevel) return 'done'
    const game = await readGame(services, payload.game, account.id)
    if (game.status !== 'running') return 'done'
    // The seed comes from the job, so that a second attempt makes the same move.
    const seed = Number.parseInt(token.slice(0, 8), 16)
    const bot = { id: account.id, level: account.botLevel, seed, isRetry: attempts > 1 }
    try {
      await respond(services, game, bot)
    } catch (error) {
      const hasGameMovedOn = error instanceof Failure && error.kind === 'conflict'
      if (!hasGameMovedOn) throw error
    }
    return 'done'
  },
})

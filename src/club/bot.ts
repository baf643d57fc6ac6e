/** The bot is a player like any other: it reads its own view, and its move is checked. */
import { accountById } from '../accounts/account.js'
import { FULL_EFFORT } from '../analysis/engine.js'
import type { Handler } from '../db/outbox.js'
import { gamePayload } from '../play/announcements.js'
import { readGame } from '../play/read/report.js'
import { submitMove } from '../play/turns/moves.js'
import { dropOffer, offer } from '../play/turns/offers.js'
import { Failure } from '../support/failure.js'
import type { Services } from './services.js'

/** By level. */
const BOT_SAMPLES = [1, 8, FULL_EFFORT.samples]

export const botting =
  (services: Services): Handler =>
  async (job) => {
    const bot = await accountById(services.db, job.accountId ?? 0)
    if (!bot?.botLevel) return 'done'
    const { id, status, turn, ruleset, players, reader, seen } = await readGame(
      services,
      gamePayload.parse(job.payload).game,
      bot.id,
    )
    if (status !== 'running') return 'done'
    const offered = players.find((player) => player.offer)?.offer
    try {
      // It lets anyone call a game off, and plays on when asked for a draw.
      if (offered) await (offered === 'cancel' ? offer : dropOffer)(services, bot.id, id, offered)
      if (!reader?.isAwaited || offered === 'cancel') return 'done'
      const effort = {
        samples: BOT_SAMPLES[bot.botLevel - 1] ?? 1,
        seed: Number.parseInt(job.token.slice(0, 8), 16),
      }
      const move = await services.enginePool.choose({
        ruleset,
        seatCount: players.length,
        view: seen?.view,
        effort,
      })
      await submitMove(services, bot.id, id, { turn, move })
    } catch (error) {
      // The game has moved on while it thought.
      if (!(error instanceof Failure && error.kind === 'conflict')) throw error
    }
    return 'done'
  }

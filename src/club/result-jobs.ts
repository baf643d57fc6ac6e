/** What follows from a result: ratings, and the next matches of its tournament. */
import { z } from 'zod'
import type { Handler } from '../db/outbox.js'
import { gamePayload } from '../play/announcements.js'
import type { PlayContext } from '../play/context.js'
import { parseGameId } from '../play/game-id.js'
import { findResults } from '../play/read/results.js'
import { rateGame } from './ratings/ratings.js'
import { advance } from './tournaments/advance.js'

export const resultHandlers = (context: PlayContext): Record<string, Handler> => ({
  async 'result-in'({ payload }) {
    for (const result of await findResults(
      context.db,
      parseGameId(gamePayload.parse(payload).game) ?? { id: 0 },
    )) {
      await rateGame(context, result)
      if (result.tournamentId) await advance(context, result.tournamentId)
    }
    return 'done'
  },
  async 'tournament-due'({ payload }) {
    await advance(context, z.object({ tournament: z.int() }).parse(payload).tournament)
    return 'done'
  },
})

/** What follows from a result: the archive, ratings, and the next matches of its tournament. */
import type { Handlers } from '../db/jobs.js'
import type { PlayContext } from '../play/context.js'
import { parseGameId } from '../play/game-id.js'
import { findResults } from '../play/read/results.js'
import { queueForArchive } from './archive/queue.js'
import { rateGame } from './ratings/ratings.js'
import { advance } from './tournaments/advance.js'

export const resultHandlers = (context: PlayContext): Handlers<'result-in' | 'tournament-due'> => ({
  async 'result-in'({ payload }) {
    await queueForArchive(context, [payload.game])
    const key = parseGameId(payload.game)
    const results = key ? await findResults(context.db, key) : []
    for (const result of results) {
      await rateGame(context, result)
      if (result.tournamentId) await advance(context, result.tournamentId)
    }
    return 'done'
  },
  async 'tournament-due'({ payload }) {
    await advance(context, payload.tournament)
    return 'done'
  },
})

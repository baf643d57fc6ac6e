import type { Context } from '../../db/database.js'
import { enqueue } from '../../db/queue.js'

/** For games that have ended, come, gone or been commented on. The archive follows in the background. */
export function queueForArchive({ db, now }: Context, games: readonly string[]): Promise<void> {
  return enqueue(
    db,
    now(),
    games.map((game) => ({ kind: 'archive-changed', payload: { game } })),
  )
}

/** A player's private notes on a game. */

import type { Context } from '../../db/database.js'
import { failure } from '../../support/failure.js'
import { tidyLines } from '../../support/tidy-lines.js'
import { loadOwnGame } from '../store/load.js'

const LONGEST_NOTES = 2000

export async function saveNotes(
  { db }: Context,
  accountId: number,
  id: string,
  text: string,
): Promise<void> {
  const notes = tidyLines(text)
  if (notes.length > LONGEST_NOTES) throw failure('invalid', 'long-notes', { count: LONGEST_NOTES })
  const game = await loadOwnGame(db, id, accountId)
  await db.player.update({
    where: { gameId_accountId: { gameId: game.id, accountId } },
    data: { notes },
  })
}

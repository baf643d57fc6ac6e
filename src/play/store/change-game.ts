/** The one way to change a game: load, decide, commit. */
import type { Context } from '../../db/database.js'
import { lockGame, lockSet } from '../../db/locks.js'
import { type Db, retryDeadlocks, transaction } from '../../db/transaction.js'
import type { Game } from '../../rules/game.js'
import { commit, StaleGame } from './commit.js'
import type { Decide } from './decision.js'
import { type GameRef, idOf, keptRowsOf } from './game-ref.js'
import { loadGame } from './load.js'
import { replay } from './replay.js'
import type { StoredGame } from './stored-game.js'

/** A game as a command has left it. */
export interface ChangedGame {
  readonly stored: StoredGame
  readonly game: Game | null
  /** False when there was nothing to change. */
  readonly isChanged: boolean
}

async function decideAndCommit(
  db: Db,
  now: Date,
  before: StoredGame,
  decide: Decide,
): Promise<ChangedGame> {
  const decision = decide(before, now)
  if (!decision) return { stored: before, game: replay(before), isChanged: false }
  const stored = await commit(db, now, before, decision)
  return { stored, game: decision.game, isChanged: true }
}

/**
 * Writers seldom meet, so the first try takes no lock, which saves half the round trips. If the
 * game has changed by the time of the commit, all is done again under locks.
 */
export async function changeGame(
  { db, now }: Context,
  ref: GameRef,
  decide: Decide,
): Promise<ChangedGame> {
  const id = idOf(ref)
  const stored = keptRowsOf(ref) ?? (await loadGame(db, id))
  try {
    return await retryDeadlocks(db, () => decideAndCommit(db, now(), stored, decide))
  } catch (error) {
    if (!(error instanceof StaleGame)) throw error
  }
  return transaction(db, async (tx) => {
    await lockSet(tx, stored.setNumber)
    await lockGame(tx, stored.setNumber, stored.letter)
    const present = await loadGame(tx, id)
    return decideAndCommit(tx, now(), present, decide)
  })
}

/** Who may see a game, and who may act in it. */
import { Failure, failure } from '../../support/failure.js'
import { refuse } from '../../support/outcome.js'
import { isPlayer, type StoredHeading } from './stored-game.js'

/** A private game does not exist for anyone but its players. */
export function requireVisible(stored: StoredHeading, readerId: number | null): void {
  if (stored.set.isPrivate && !isPlayer(stored, readerId)) {
    throw failure('not-found', 'game-not-found')
  }
}

export function requirePlayer(stored: StoredHeading, accountId: number): void {
  requireVisible(stored, accountId)
  if (!isPlayer(stored, accountId)) throw failure('forbidden', 'not-a-player')
}

/** Why a game with this status has no cards. */
export function notDealt(status: string): Failure {
  if (status === 'invited') return failure('conflict', 'not-started')
  return new Failure('conflict', refuse('game-over', 'error.never-started').refusal)
}

/** A player at a started game, under its lock. */
import type { Tx } from '../../db/database.js'
import { isOut, whyCannotAct } from '../../rules/game.js'
import type { Seat } from '../../rules/seat.js'
import { Failure } from '../../support/failure.js'
import { type Outcome, ok } from '../../support/outcome.js'
import {
  type LoadedGame,
  lockOwnGame,
  notDealt,
  replayStarted,
  type StoredPlayer,
} from '../store/stored-game.js'

export type SeatedPlayer = StoredPlayer & { readonly seat: Seat }

const CONFLICTS = ['not-your-turn', 'game-over']

export function accepted<T>(outcome: Outcome<T>): T {
  if (outcome.ok) return outcome.value
  throw new Failure(
    CONFLICTS.includes(outcome.refusal.code) ? 'conflict' : 'refused',
    outcome.refusal,
  )
}

export const seatedPlayers = ({ stored }: LoadedGame): SeatedPlayer[] =>
  stored.players.filter((player): player is SeatedPlayer => player.seat !== null)

export const playersStillIn = (sitting: LoadedGame): SeatedPlayer[] =>
  seatedPlayers(sitting).filter(({ seat }) => !isOut(sitting.game, seat))

export function playerAt(sitting: LoadedGame, accountId: number): SeatedPlayer {
  const player = seatedPlayers(sitting).find((each) => each.accountId === accountId)
  if (!player) throw notDealt(sitting.stored.status)
  return player
}

export async function sitDown(
  tx: Tx,
  id: string,
  accountId: number,
): Promise<{ sitting: LoadedGame; player: SeatedPlayer }> {
  const stored = await lockOwnGame(tx, id, accountId)
  const sitting = { stored, game: replayStarted(stored) }
  return { sitting, player: playerAt(sitting, accountId) }
}

export function requireStillIn({ game }: LoadedGame, { seat }: SeatedPlayer): void {
  accepted(whyCannotAct(game, seat) ?? ok(null))
}

/** Changes players in memory; `saveProgress` writes them. With no `accountId`, all of them. */
export function withPlayers(
  { stored, game }: LoadedGame,
  changes: Partial<StoredPlayer>,
  accountId?: number,
): LoadedGame {
  const players = stored.players.map((player) =>
    (accountId ?? player.accountId) === player.accountId ? { ...player, ...changes } : player,
  )
  return { stored: { ...stored, players }, game }
}

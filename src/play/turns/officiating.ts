/** What an organiser does to a game. The caller has checked the right to. */
import type { Tx } from '../../db/database.js'
import { awaitedSeats } from '../../rules/game.js'
import { failure } from '../../support/failure.js'
import {
  findGame,
  GIFT,
  type LoadedGame,
  lockGame,
  replayStarted,
  seatOf,
  timeControlOf,
} from '../store/stored-game.js'
import { appendEvent, takeAction } from './actions.js'
import { saveProgress } from './progress.js'

async function lockRunning(tx: Tx, id: string): Promise<LoadedGame | null> {
  await lockGame(tx, id)
  const stored = await findGame(tx, id, null)
  return stored.status === 'running' ? { stored, game: replayStarted(stored) } : null
}

/** With no winner it is a draw. False if the game had ended. */
export async function ruleOnGame(
  tx: Tx,
  now: Date,
  id: string,
  winnerId: number | null,
): Promise<boolean> {
  const sitting = await lockRunning(tx, id)
  if (!sitting) return false
  const winners = sitting.stored.players.filter(
    ({ accountId }) => accountId === (winnerId ?? accountId),
  )
  await takeAction(tx, now, sitting, {
    kind: 'ruling',
    winners: winners.flatMap(({ accountId }) => seatOf(sitting.stored, accountId) ?? []).sort(),
  })
  return true
}

/** For a player who leaves a tournament of their own will: the protocol must not say that the organiser decided. */
export async function resignFor(tx: Tx, now: Date, id: string, accountId: number): Promise<void> {
  const sitting = await lockRunning(tx, id)
  const seat = sitting && seatOf(sitting.stored, accountId)
  if (sitting && seat) await takeAction(tx, now, sitting, { kind: 'resign', seat })
}

/** For whoever is to move. */
export async function extendDeadline(
  tx: Tx,
  now: Date,
  id: string,
  seconds: number,
): Promise<void> {
  let sitting = await lockRunning(tx, id)
  if (!sitting) throw failure('conflict', 'game-ended')
  if (!timeControlOf(sitting.stored)) throw failure('conflict', 'no-clock')
  for (const seat of awaitedSeats(sitting.game))
    sitting = appendEvent(sitting, { kind: GIFT, seat, at: now, data: { from: 0, seconds } })
  await saveProgress(tx, now, sitting)
}

export async function stopSet(tx: Tx, number: number): Promise<void> {
  await tx.gameSet.update({ where: { number }, data: { isStopped: true } })
}

/** A move sent by letter waits a little before it is played, so that a slip can be taken back. */
import type { Context, Tx } from '../../db/database.js'
import { failure } from '../../support/failure.js'
import { announce } from '../announcements.js'
import { type GameReport, reportOn } from '../read/report.js'
import type { LoadedGame } from '../store/stored-game.js'
import { takeAction } from './actions.js'
import { checkSubmission, type Submission, tryMove } from './moves.js'
import { type HeldMove, heldMoveOf } from './plans.js'
import { type SeatedPlayer, sitDown, withPlayers } from './players.js'
import { saveProgress } from './progress.js'

/** Past the deadline, taking a move back would lose the game, and replacing it would win time. */
function requireChangeable(player: SeatedPlayer, now: Date): void {
  if (player.held && player.deadline && player.deadline <= now)
    throw failure('conflict', 'held-past-deadline')
}

/** Replaces any move that is held already, and the conditional lines that were to follow it. */
export function holdMove(
  { db, now }: Context,
  accountId: number,
  id: string,
  submission: Submission,
  holdFor: number,
): Promise<GameReport> {
  return db.$transaction(async (tx) => {
    const { sitting, player } = await sitDown(tx, id, accountId)
    const text = checkSubmission(sitting.game, player.seat, submission).text.en
    if (heldMoveOf(player)?.text === text) return reportOn(sitting, accountId)
    requireChangeable(player, now())
    const held = {
      text,
      arrivedAt: now().toISOString(),
      until: new Date(now().getTime() + holdFor).toISOString(),
    }
    return reportOn(
      await saveProgress(tx, now(), withPlayers(sitting, { held, conditions: null }, accountId)),
      accountId,
    )
  })
}

export function takeBack({ db, now }: Context, accountId: number, id: string): Promise<GameReport> {
  return db.$transaction(async (tx) => {
    const { sitting, player } = await sitDown(tx, id, accountId)
    if (!player.held) throw failure('conflict', 'nothing-held')
    requireChangeable(player, now())
    return reportOn(
      await saveProgress(
        tx,
        now(),
        withPlayers(sitting, { held: null, conditions: null }, accountId),
      ),
      accountId,
    )
  })
}

/** Another player's leaving can make a held move illegal. It is then dropped, and its player is asked again. */
export function playHeldMove(
  tx: Tx,
  now: Date,
  sitting: LoadedGame,
  { seat, accountId }: SeatedPlayer,
  held: HeldMove,
): Promise<LoadedGame> {
  const trial = tryMove(sitting.game, seat, held.text)
  if (trial.ok)
    return takeAction(
      tx,
      now,
      sitting,
      { kind: 'move', seat, move: trial.value.move },
      held.arrivedAt,
    )
  const dropped = { play: held.text, refusal: trial.refusal }
  const news = announce('seat-awaited', sitting, accountId, { dropped }, held.arrivedAt.getTime())
  return saveProgress(tx, now, withPlayers(sitting, { held: null, conditions: null }, accountId), [
    news,
  ])
}

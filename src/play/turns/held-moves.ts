/** A move sent by letter waits a little before it is played, so that a slip can be taken back. */
import type { Context } from '../../db/database.js'
import { failure } from '../../support/failure.js'
import { announce } from '../announcements.js'
import type { GameReport } from '../read/report.js'
import type { Decision } from '../store/decision.js'
import { withIncident } from '../store/events.js'
import type { GameRef } from '../store/game-ref.js'
import type { LoadedGame } from '../store/stored-game.js'
import { takeAction } from './actions.js'
import { type HeldMove, heldAsJson, heldMoveOf, illegalPlan } from './plans.js'
import { changeAsPlayer } from './player-command.js'
import { type SeatedPlayer, withPlayer } from './players.js'
import { progress } from './progress.js'
import { checkSubmission, type Submission, tryMove } from './trial.js'

const NO_PLANS = { held: null, conditions: null }

/** Past the deadline, taking a move back would lose the game, and replacing it would win time. */
function requireChangeable({ held, deadline }: SeatedPlayer, now: Date): void {
  if (held && deadline && deadline <= now) throw failure('conflict', 'held-past-deadline')
}

/** Replaces any move that is held already, and the conditional lines that were to follow it. */
export function holdMove(
  context: Context,
  accountId: number,
  ref: GameRef,
  submission: Submission,
  holdFor: number,
): Promise<GameReport> {
  return changeAsPlayer(context, accountId, ref, (loaded, player, now) => {
    const text = checkSubmission(loaded.game, player.seat, submission).text.en
    if (heldMoveOf(player)?.text === text) return null
    requireChangeable(player, now)
    const until = new Date(now.getTime() + holdFor)
    const held = heldAsJson({ text, arrivedAt: now, until })
    return progress(withPlayer(loaded, accountId, { held, conditions: null }), now)
  })
}

export function undoHeldMove(
  context: Context,
  accountId: number,
  ref: GameRef,
): Promise<GameReport> {
  return changeAsPlayer(context, accountId, ref, (loaded, player, now) => {
    if (!player.held) throw failure('conflict', 'nothing-held')
    requireChangeable(player, now)
    return progress(withPlayer(loaded, accountId, NO_PLANS), now)
  })
}

/**
 * A held move can become illegal when another player goes out. It is then dropped, and its player
 * is asked again.
 */
export function playHeldMove(
  loaded: LoadedGame,
  { seat, accountId }: SeatedPlayer,
  held: HeldMove,
  now: Date,
): Decision {
  const trial = tryMove(loaded.game, seat, held.text)
  if (trial.ok) {
    return takeAction(loaded, { kind: 'move', seat, move: trial.value.move }, now, held.arrivedAt)
  }
  const cleared = withPlayer(loaded, accountId, NO_PLANS)
  const after = withIncident(cleared, seat, illegalPlan(held.text, trial.refusal), now)
  const notice = announce('seat-awaited', after, accountId, {}, held.arrivedAt.getTime())
  return progress(after, now, [notice])
}

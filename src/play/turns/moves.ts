/** Moving, previewing a move, resigning, and cancelling a standing order. */
import type { Context } from '../../db/database.js'
import type { Seat } from '../../rules/seat.js'
import { failure } from '../../support/failure.js'
import { refuse } from '../../support/outcome.js'
import { accepted } from '../accepted.js'
import { type GameHeading, type GameReport, headingOf, reportOf } from '../read/report.js'
import { changeGame } from '../store/change-game.js'
import type { GameRef } from '../store/game-ref.js'
import { loadOwnGame } from '../store/load.js'
import { replayStarted } from '../store/replay.js'
import type { LoadedGame } from '../store/stored-game.js'
import { takeAction } from './actions.js'
import { asPlayer, changeAsPlayer } from './player-command.js'
import { seatedPlayer, withPlayer } from './players.js'
import { checkSubmission, type Submission, type Trial, tryMove } from './trial.js'

const TAKEN_BACK = refuse('stale-turn', 'takeback.refusal.resent')

/** Whether this very move has been played already. Another move for that turn is a conflict. */
function isRepeat({ stored, game }: LoadedGame, seat: Seat, { turn, move }: Submission): boolean {
  const earlier = stored.events.find((event) => event.turn === turn && event.seat === seat)
  if (!earlier) return false
  // To answer that it is played already would be untrue.
  if (game.steps.some((step) => step.turn === turn && step.isTakenBack)) accepted(TAKEN_BACK)
  const before = replayStarted(stored, earlier.index).game
  const played = accepted(tryMove(before, seat, earlier.data))
  const sent = tryMove(before, seat, move)
  if (sent.ok && sent.value.text.en === played.text.en) return true
  if (game.status !== 'running') return false
  throw failure('conflict', 'stale-turn', { sent: turn, turn: game.turn })
}

/** `isNew` is false for a move that had been played already. */
export async function submitMove(
  context: Context,
  accountId: number,
  ref: GameRef,
  submission: Submission,
): Promise<{ report: GameReport; isNew: boolean }> {
  const decide = asPlayer(accountId, (loaded, { seat }, now) => {
    if (isRepeat(loaded, seat, submission)) return null
    const { move } = checkSubmission(loaded.game, seat, submission)
    // Any conditional lines were written to follow a held move, which this one replaces.
    const cleared = withPlayer(loaded, accountId, { conditions: null })
    return takeAction(cleared, { kind: 'move', seat, move }, now)
  })
  const { stored, game, isChanged } = await changeGame(context, ref, decide)
  return { report: reportOf(stored, accountId, game), isNew: isChanged }
}

export async function previewMove(
  { db }: Context,
  accountId: number,
  id: string,
  submission: Submission,
): Promise<Trial & { heading: GameHeading }> {
  const loaded = replayStarted(await loadOwnGame(db, id, accountId))
  const { seat } = seatedPlayer(loaded, accountId)
  const trial = checkSubmission(loaded.game, seat, submission)
  return { ...trial, heading: headingOf(loaded.stored, accountId) }
}

export function resign(context: Context, accountId: number, ref: GameRef): Promise<GameReport> {
  return changeAsPlayer(context, accountId, ref, (loaded, { seat }, now) => {
    const { events } = loaded.stored
    const hasResigned = events.some((event) => event.kind === 'resign' && event.seat === seat)
    return hasResigned ? null : takeAction(loaded, { kind: 'resign', seat }, now)
  })
}

export function resume(context: Context, accountId: number, ref: GameRef): Promise<GameReport> {
  return changeAsPlayer(context, accountId, ref, (loaded, { seat }, now) =>
    takeAction(loaded, { kind: 'resume', seat }, now),
  )
}

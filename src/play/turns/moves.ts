/** Moving, trying a move, and resigning. */

import type { Context, Tx } from '../../db/database.js'
import { type Game, whyCannotMove } from '../../rules/game.js'
import type { Preview, Ruleset } from '../../rules/ruleset.js'
import type { Seat } from '../../rules/seat.js'
import { failure } from '../../support/failure.js'
import type { Language } from '../../support/language.js'
import { type Outcome, ok, refuse } from '../../support/outcome.js'
import { type GameHeading, type GameReport, headingOf, reportOn } from '../read/report.js'
import { Overtaken } from '../store/commit.js'
import { findOwnGame, lockOwnGame, replayStarted, type StoredGame } from '../store/stored-game.js'
import { takeAction } from './actions.js'
import { accepted, playerAt, sitDown, withPlayers } from './players.js'

export interface Submission {
  readonly turn: number
  /** Text, or the ruleset's move object. */
  readonly move: unknown
}

interface Submitted {
  readonly report: GameReport
  readonly isNew: boolean
}

export interface Trial {
  readonly move: unknown
  readonly text: Readonly<Record<Language, string>>
  readonly preview: Preview
}

/** Works from the mover's view alone. */
export function tryOnView(rules: Ruleset, view: unknown, given: unknown): Outcome<Trial> {
  const shaped = (): Outcome<unknown> => {
    const parsed = rules.schemas.move.safeParse(given)
    return parsed.success ? ok(parsed.data) : refuse('bad-notation', 'refusal.not-a-move')
  }
  const move = typeof given === 'string' ? rules.parseMove(view, given) : shaped()
  if (!move.ok) return move
  const preview = rules.preview(view, move.value)
  if (!preview.ok) return preview
  const text = {
    en: rules.printMove(view, move.value, 'en'),
    ru: rules.printMove(view, move.value, 'ru'),
  }
  return ok({ move: move.value, text, preview: preview.value })
}

export const tryMove = ({ rules, state }: Game, seat: Seat, given: unknown): Outcome<Trial> =>
  tryOnView(rules, rules.view(state, seat), given)

export function checkSubmission(game: Game, seat: Seat, { turn, move }: Submission): Trial {
  accepted(whyCannotMove(game, seat) ?? ok(null))
  if (turn !== game.turn) throw failure('conflict', 'stale-turn', { sent: turn, turn: game.turn })
  return accepted(tryMove(game, seat, move))
}

/** Whether this very move has been played already. Another move for the same turn is a conflict. */
function isRepeat(stored: StoredGame, game: Game, seat: Seat, { turn, move }: Submission): boolean {
  const earlier = stored.events.find((event) => event.turn === turn && event.seat === seat)
  if (!earlier) return false
  const before = replayStarted(stored, earlier.index)
  const played = accepted(tryMove(before, seat, earlier.data)).text
  const sent = tryMove(before, seat, move)
  if (sent.ok && sent.value.text.en === played.en) return true
  if (game.status !== 'running') return false
  throw failure('conflict', 'stale-turn', { sent: turn, turn: game.turn })
}

/** It first tries without the lock, which saves half its round trips, and takes the lock if another writer got in between. */
export async function submitMove(
  { db, now }: Context,
  accountId: number,
  id: string,
  submission: Submission,
): Promise<Submitted> {
  const play = async (tx: Tx, stored: StoredGame): Promise<Submitted> => {
    const game = replayStarted(stored)
    const sitting = { stored, game }
    const { seat } = playerAt(sitting, accountId)
    if (isRepeat(stored, game, seat, submission))
      return { report: reportOn(sitting, accountId), isNew: false }
    const { move } = checkSubmission(game, seat, submission)
    // Any lines were written to follow a held move, which this one replaces.
    const cleared = withPlayers(sitting, { conditions: null }, accountId)
    return {
      report: reportOn(
        await takeAction(tx, now(), cleared, { kind: 'move', seat, move }),
        accountId,
      ),
      isNew: true,
    }
  }
  const playLocked = (): Promise<Submitted> =>
    db.$transaction(async (tx) => play(tx, await lockOwnGame(tx, id, accountId)))

  const stored = await findOwnGame(db, id, accountId)
  // Starting the next game of a set takes more statements than one.
  if (stored.set.gameCount > 1 && !stored.set.isParallel) return playLocked()
  return play(db, { ...stored, isUnlocked: true }).catch((error: unknown) => {
    if (error instanceof Overtaken) return playLocked()
    throw error
  })
}

export async function previewMove(
  { db }: Context,
  accountId: number,
  id: string,
  submission: Submission,
): Promise<Trial & { heading: GameHeading }> {
  const stored = await findOwnGame(db, id, accountId)
  const game = replayStarted(stored)
  return {
    ...checkSubmission(game, playerAt({ stored, game }, accountId).seat, submission),
    heading: headingOf(stored, accountId),
  }
}

export function resign({ db, now }: Context, accountId: number, id: string): Promise<GameReport> {
  return db.$transaction(async (tx) => {
    const { sitting, player } = await sitDown(tx, id, accountId)
    const { seat } = player
    const hasResigned = sitting.stored.events.some(
      (event) => event.kind === 'resign' && event.seat === seat,
    )
    const next = hasResigned
      ? sitting
      : await takeAction(tx, now(), sitting, { kind: 'resign', seat })
    return reportOn(next, accountId)
  })
}

export function resume({ db, now }: Context, accountId: number, id: string): Promise<GameReport> {
  return db.$transaction(async (tx) => {
    const { sitting, player } = await sitDown(tx, id, accountId)
    return reportOn(
      await takeAction(tx, now(), sitting, { kind: 'resume', seat: player.seat }),
      accountId,
    )
  })
}

/** Leaving conditional moves. `actions.ts` plays them. */
import type { Context } from '../../db/database.js'
import { awaitedSeats, type Game } from '../../rules/game.js'
import type { ConditionalLine } from '../../rules/ruleset.js'
import { failure } from '../../support/failure.js'
import { accepted } from '../accepted.js'
import type { GameReport } from '../read/report.js'
import type { GameRef } from '../store/game-ref.js'
import { conditionsOf, heldMoveOf } from './plans.js'
import { changeAsPlayer } from './player-command.js'
import { requireStillIn, type SeatedPlayer, withPlayer } from './players.js'
import { progress } from './progress.js'
import { tryMove } from './trial.js'

export const MOST_CONDITIONS = 20

type Lines = readonly ConditionalLine[]

function checkLines(game: Game, player: SeatedPlayer, lines: Lines): void {
  const { rules } = game
  if (lines.length > MOST_CONDITIONS) {
    throw failure('invalid', 'too-many-conditions', { count: MOST_CONDITIONS })
  }
  if (!rules.conditions) throw failure('invalid', 'no-conditions')
  const held = heldMoveOf(player)
  if (!held && awaitedSeats(game).includes(player.seat)) throw failure('conflict', 'your-turn')
  // Lines that are left with a held move are to follow it.
  const view = held
    ? accepted(tryMove(game, player.seat, held.text)).preview.view
    : rules.view(game.state, player.seat)
  for (const line of lines) accepted(rules.conditions.check(view, line))
}

function changeConditions(
  context: Context,
  accountId: number,
  ref: GameRef,
  change: (lines: Lines) => Lines,
): Promise<GameReport> {
  return changeAsPlayer(context, accountId, ref, (loaded, player, now) => {
    requireStillIn(loaded, player)
    const lines = change(conditionsOf(player))
    if (lines.length > 0) checkLines(loaded.game, player, lines)
    const conditions = lines.length > 0 ? lines.map((line) => ({ ...line })) : null
    return progress(withPlayer(loaded, accountId, { conditions }), now)
  })
}

/** Replaces the player's lines; an empty list clears them. */
export function setConditions(
  context: Context,
  accountId: number,
  ref: GameRef,
  lines: Lines,
): Promise<GameReport> {
  return changeConditions(context, accountId, ref, () => lines)
}

/** A condition that names figures is more exact than one with none, and a longer one more so. */
const exactnessOf = (line: ConditionalLine): number => (/\d/.test(line.if) ? line.if.length : 0)

/** The first line that fits decides, so the more exact ones are put first. */
export function addCondition(
  context: Context,
  accountId: number,
  ref: GameRef,
  line: ConditionalLine,
): Promise<GameReport> {
  return changeConditions(context, accountId, ref, (lines) => {
    const others = lines.filter((other) => other.if !== line.if)
    return [...others, line].sort((a, b) => exactnessOf(b) - exactnessOf(a))
  })
}

export function removeCondition(
  context: Context,
  accountId: number,
  ref: GameRef,
  condition: string,
): Promise<GameReport> {
  return changeConditions(context, accountId, ref, (lines) =>
    lines.filter((line) => line.if !== condition),
  )
}

/** Leaving conditional moves. `actions.ts` plays them. */
import type { Context } from '../../db/database.js'
import { awaitedSeats } from '../../rules/game.js'
import type { ConditionalLine } from '../../rules/ruleset.js'
import { failure } from '../../support/failure.js'
import { type GameReport, reportOn } from '../read/report.js'
import { tryMove } from './moves.js'
import { heldMoveOf } from './plans.js'
import { accepted, requireStillIn, sitDown, withPlayers } from './players.js'
import { saveProgress } from './progress.js'

export const MOST_CONDITIONS = 20

/** Replaces the player's lines; none clears them. */
export function setConditions(
  { db, now }: Context,
  accountId: number,
  id: string,
  lines: readonly ConditionalLine[],
  door: 'api' | 'letter' = 'api',
): Promise<GameReport> {
  return db.$transaction(async (tx) => {
    const { sitting, player } = await sitDown(tx, id, accountId)
    const { game } = sitting
    const { rules } = game
    requireStillIn(sitting, player)
    const held = heldMoveOf(player)
    const view = held
      ? accepted(tryMove(game, player.seat, held.text)).preview.view
      : rules.view(game.state, player.seat)
    if (lines.length > MOST_CONDITIONS)
      throw failure('invalid', 'too-many-conditions', { count: MOST_CONDITIONS })
    for (const line of lines) {
      if (!rules.conditions) throw failure('invalid', 'no-conditions')
      if (!held && awaitedSeats(game).includes(player.seat)) throw failure('conflict', 'your-turn')
      accepted(rules.conditions.check(view, line))
      if (door === 'letter') accepted(rules.letters.checkWhole(view, line.play))
    }
    const conditions = lines.length > 0 ? lines.map((line) => ({ ...line })) : null
    return reportOn(
      await saveProgress(tx, now(), withPlayers(sitting, { conditions }, accountId)),
      accountId,
    )
  })
}

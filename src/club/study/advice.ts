/** The engine's word on one position of a finished game, or of a variation from it. */
import { FULL_EFFORT } from '../../analysis/engine.js'
import type { Advice } from '../../analysis/review.js'
import { adviseOn } from '../../analysis/review-game.js'
import { playVariation } from '../../protocol/variation.js'
import { rulesetOf } from '../../rules/catalogue.js'
import { replayGame } from '../../rules/seen-game.js'
import { Failure, failure } from '../../support/failure.js'
import type { Services } from '../services.js'
import { engineOf, offeredAnalysis } from './analyses.js'
import type { GameRecord } from './records.js'

/** The position is the one after `moves`, the first of which stands in place of `turn`. */
export async function askForAdvice(
  services: Services,
  record: GameRecord,
  turn: number,
  moves: readonly string[],
): Promise<Advice> {
  const { protocol } = record
  await offeredAnalysis(services, record)
  const engine = engineOf(protocol)
  if (!engine) throw failure('conflict', 'no-engine')
  const played = playVariation(protocol, turn, moves)
  if (!played.ok) throw new Failure('refused', played.refusal)
  const { ruleset, rulesVersion } = protocol.game
  const whole = replayGame(rulesetOf(ruleset, rulesVersion), protocol.game)
  const options = { effort: FULL_EFFORT, calls: services.enginePool.callsFor(ruleset) }
  return adviseOn(engine, played.value.game, whole, options)
}

import type { Engine } from '../analysis/engine.js'
import { engineFor } from '../analysis/engines.js'
import type { Protocol } from '../protocol/protocol.js'
import { SetupError } from '../support/failure.js'
import type { Words } from '../support/words.js'

/** The engine that can play this protocol's game. */
export function engineOf({ game }: Protocol, words: Words): Engine {
  const engine = engineFor(game.ruleset)
  if (!engine) throw new SetupError(words.say('engine.none'))
  return engine
}

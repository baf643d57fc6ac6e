/** A protocol for programs: `protocol.json`, and what `gameblank check --json` prints. */

import { presenterOf } from './games/presenters.js'
import type { Protocol } from './protocol.js'
import { commentsAfter } from './protocol.js'

type Json = Record<string, unknown>

/** A step that no seat took, such as a ruling, is not a turn. */
function turnsJson(protocol: Protocol): Json[] {
  const presenter = presenterOf(protocol.game.ruleset)
  return protocol.game.steps.flatMap((step, index) => {
    const { action, round, text } = step
    if (!('seat' in action)) return []
    const turn: Json = { round, seat: action.seat, text }
    if (action.kind === 'move') turn.move = action.move
    turn.position = presenter.positionAfter(step)
    const comments = commentsAfter(protocol, index + 1)
    if (comments.length > 0) turn.comments = comments
    return [turn]
  })
}

export function protocolJson(protocol: Protocol): Json {
  const { game, names, facts, extras, reveal } = protocol
  return {
    id: facts.Id ?? null,
    game: game.ruleset,
    rulesVersion: game.rulesVersion,
    options: game.setup.options,
    names,
    status: game.status,
    finished: game.status === 'finished',
    result: game.result,
    ...presenterOf(game.ruleset).summary(game),
    facts: { ...Object.fromEntries(extras), ...facts },
    reveal,
    comments: commentsAfter(protocol, 0),
    turns: turnsJson(protocol),
  }
}

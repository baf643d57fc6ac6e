/** A protocol for programs: `protocol.json`, and what `gameblank check --json` prints. */

import { rulesetOf } from '../rules/catalogue.js'
import { startOf } from '../rules/seen-game.js'
import { stands } from '../rules/step.js'
import { presenterOf } from './games/presenters.js'
import type { Protocol } from './protocol.js'
import { commentsAfter } from './protocol.js'

type Json = Record<string, unknown>

/** A step that no seat took, such as a ruling, is not a turn. */
function turnsJson(protocol: Protocol): Json[] {
  const presenter = presenterOf(protocol.game.ruleset)
  return protocol.game.steps.flatMap((step, index) => {
    const { action, round, text } = step
    if (!('seat' in action) || !stands(step)) return []
    const turn: Json = { round, seat: action.seat, text }
    if (action.kind === 'move') turn.move = action.move
    turn.position = presenter.positionAfter(step)
    const comments = commentsAfter(protocol, index + 1)
    if (comments.length > 0) turn.comments = comments
    return [turn]
  })
}

/** `after` is how many of `turns` had been played before the moves that were undone. */
function takebacksJson(protocol: Protocol): Json[] {
  const { steps } = protocol.game
  return steps.flatMap(({ action, undone }, index) => {
    if (action.kind !== 'takeback' || !undone) return []
    const after = steps.slice(0, index).filter(stands).length
    const moves = undone.map(({ turn, round, seat, text }) => {
      const at = steps.findIndex((step) => step.isTakenBack && step.turn === turn)
      const comments = at < 0 ? [] : commentsAfter(protocol, at + 1)
      return { round, seat, text: text.en, comments }
    })
    return [{ seat: action.seat, after, moves, comments: commentsAfter(protocol, index + 1) }]
  })
}

/** `start` is the game from which the turns replay, where they are an excerpt. */
export function protocolJson(protocol: Protocol, start = protocol.game): Json {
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
    start: startOf(rulesetOf(game.ruleset, game.rulesVersion), start),
    turns: turnsJson(protocol),
    takebacks: takebacksJson(protocol),
  }
}

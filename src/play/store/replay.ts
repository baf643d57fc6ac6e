/** The latest replays, so that a move does not play its whole game again. */
import { isDeepStrictEqual } from 'node:util'
import { type Action, act, type Game, startGame } from '../../rules/game.js'
import type { Ruleset, Setup } from '../../rules/ruleset.js'
import { unwrap } from '../../support/outcome.js'

const KEPT = 100
const latest = new Map<number, Game>()

/** One that is kept is used only if it is how this game begins, so it can never be stale. */
export function playThrough(
  gameId: number,
  rules: Ruleset,
  setup: Setup,
  actions: readonly Action[],
): Game {
  const kept = latest.get(gameId)
  const isItsBeginning =
    kept?.rules === rules &&
    isDeepStrictEqual(kept.setup, setup) &&
    kept.steps.every(({ action }, at) => JSON.stringify(action) === JSON.stringify(actions[at]))
  const start = isItsBeginning ? kept : startGame(rules, setup)
  const game = actions
    .slice(start.steps.length)
    .reduce((before, action) => unwrap(act(before, action)), start)
  latest.delete(gameId)
  if (game.status === 'running') latest.set(gameId, game)
  const [oldest] = latest.keys()
  if (latest.size > KEPT && oldest !== undefined) latest.delete(oldest)
  return game
}

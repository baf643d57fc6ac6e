/** Plays a stored game's events through the rules. */
import { isDeepStrictEqual } from 'node:util'
import { LRUCache } from 'lru-cache'
import { type Action, act, type Game, startGame } from '../../rules/game.js'
import type { Ruleset, Setup } from '../../rules/ruleset.js'
import { unwrap } from '../../support/outcome.js'
import { printGameId } from '../game-id.js'
import { notDealt } from './access.js'
import { actionEvents, actionIn } from './events.js'
import { type LoadedGame, optionsOf, rulesOf, type StoredGame } from './stored-game.js'

/** The last replay of each running game, so that a move does not play its whole game again. */
const lastReplays = new LRUCache<string, Game>({ max: 100 })

/** A kept replay is used only if this holds, so it can never be stale. */
function isBeginningOf(kept: Game, rules: Ruleset, setup: Setup, actions: Action[]): boolean {
  return (
    kept.rules === rules &&
    isDeepStrictEqual(kept.setup, setup) &&
    kept.steps.every(({ action }, at) => JSON.stringify(action) === JSON.stringify(actions[at]))
  )
}

/** The game after its first `count` events, or all of them; `null` if it was never dealt. */
export function replay(stored: StoredGame, count: number = stored.events.length): Game | null {
  if (stored.deal === null) return null
  const id = printGameId(stored)
  const rules = rulesOf(stored)
  const setup = { options: optionsOf(stored), seatCount: stored.players.length, deal: stored.deal }
  const actions = actionEvents(stored.events.slice(0, count)).map(actionIn)

  const kept = lastReplays.get(id)
  let game = kept && isBeginningOf(kept, rules, setup, actions) ? kept : startGame(rules, setup)
  for (const action of actions.slice(game.steps.length)) game = unwrap(act(game, action))

  if (game.status === 'running') lastReplays.set(id, game)
  else lastReplays.delete(id)
  return game
}

/** Refuses a game that was never dealt. */
export function replayStarted(stored: StoredGame, count?: number): LoadedGame {
  const game = replay(stored, count)
  if (!game) throw notDealt(stored.status)
  return { stored, game }
}

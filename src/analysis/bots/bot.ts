/** What a game supplies to have bots. Pure: the same game, level and seed give the same move. */
import type { GameTypes } from '../../rules/ruleset.js'
import type { SeenGame } from '../../rules/seen-game.js'

/** From one that a beginner can beat to the strongest. */
export const LEVELS = [1, 2, 3] as const
export type Level = (typeof LEVELS)[number]

export interface Bot<T extends GameTypes = GameTypes> {
  /**
   * It is given the game as an awaited seat sees it, and so cannot know a secret. Its effort is
   * counted in work, never in time.
   */
  choose(seen: SeenGame<T>, level: Level, seed: number): T['move']
  /** A legal move that takes no thought, for when `choose` has failed. */
  fallback(view: T['view']): T['move']
}

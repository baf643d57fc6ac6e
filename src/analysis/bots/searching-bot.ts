/** Makes a game's three levels of bot from the shared search. */
import type { GameTypes, Ruleset } from '../../rules/ruleset.js'
import type { Seat } from '../../rules/seat.js'
import type { SeenGame } from '../../rules/seen-game.js'
import { randomFrom } from '../random.js'
import type { Bot, Level } from './bot.js'
import { type Problem, type Random, search } from './search.js'

export interface Strategy<T extends GameTypes> {
  readonly rules: Ruleset<T>
  /** How many moves the strongest bot plays in its search. */
  readonly work: number
  /** The move of a bot that takes thought. `search` solves a problem with the bot's own effort. */
  decide(seen: SeenGame<T>, seat: Seat, search: (problem: Problem<T>) => T['move']): T['move']
  /** A move that makes sense, but looks no further than a beginner does. */
  casualMove(view: T['view'], seat: Seat, random: Random): T['move']
  fallback(view: T['view']): T['move']
}

const HABITS: Readonly<Record<Level, { shareOfCasualMoves: number; shareOfWork: number }>> = {
  1: { shareOfCasualMoves: 1, shareOfWork: 0 },
  2: { shareOfCasualMoves: 0.15, shareOfWork: 0.1 },
  3: { shareOfCasualMoves: 0, shareOfWork: 1 },
}

export const searchingBot = <T extends GameTypes>(strategy: Strategy<T>): Bot<T> => ({
  choose(seen, level, seed) {
    const { reader: seat, view } = seen
    if (seat === null) throw new Error('An onlooker has no moves')
    const random = randomFrom(seed)
    const { shareOfCasualMoves, shareOfWork } = HABITS[level]
    if (random() < shareOfCasualMoves) return strategy.casualMove(view, seat, random)
    const work = strategy.work * shareOfWork
    return strategy.decide(seen, seat, (problem) => search(strategy.rules, problem, work, random))
  },
  fallback: strategy.fallback,
})

import type { SeenGame } from '../rules/seen-game.js'
import type { Level } from './bots/bot.js'
import { botOf } from './bots/catalogue.js'
import type { Effort, Engine, Judgement } from './engine.js'
import { engineFor } from './engines.js'

export interface BotTask {
  readonly seen: SeenGame
  readonly level: Level
  readonly seed: number
}

export const choose = ({ seen, level, seed }: BotTask): unknown =>
  botOf(seen).choose(seen, level, seed)

export interface Task {
  readonly ruleset: string
  readonly seatCount: number
  readonly view: unknown
  readonly effort: Effort
  readonly played?: unknown
}

function engineOf({ ruleset, seatCount }: Task): Engine {
  const engine = engineFor(ruleset, seatCount)
  if (!engine) throw new Error(`No engine plays ${ruleset} for ${seatCount}`)
  return engine
}

export const judge = (task: Task): Judgement =>
  engineOf(task).judge(task.view, task.played, task.effort)

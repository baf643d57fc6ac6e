import type { SeenGame } from '../rules/seen-game.js'
import type { Level } from './bots/bot.js'
import { botOf } from './bots/catalogue.js'
import type { Effort, Engine, Judgement, Outlook, Seen } from './engine.js'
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
  readonly seen: Seen
  readonly effort: Effort
  readonly played?: unknown
}

function engineOf({ ruleset }: Task): Engine {
  const engine = engineFor(ruleset)
  if (!engine) throw new Error(`No engine plays ${ruleset}`)
  return engine
}

export const suggest = (task: Task): unknown => engineOf(task).choose(task.seen, task.effort)
export const judge = (task: Task): Judgement =>
  engineOf(task).judge(task.seen, task.effort, task.played)
export const outlook = (task: Task): Outlook => engineOf(task).outlook(task.seen, task.effort)

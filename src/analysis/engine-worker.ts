import type { Effort, Engine, Judgement } from './engine.js'
import { engineFor } from './engines.js'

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

export const choose = (task: Task): unknown => engineOf(task).choose(task.view, task.effort).move
export const judge = (task: Task): Judgement =>
  engineOf(task).judge(task.view, task.played, task.effort)

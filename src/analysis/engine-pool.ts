/**
 * Runs the engine in a worker thread, a move at a time, so that a bot never waits for a whole
 * analysis.
 */
import { createWorkerPool } from '../support/worker-pool.js'
import type { Judgement } from './engine.js'
import type { Task } from './engine-worker.js'

/** The lowest priority, so that the engine never slows the server. */
const NICENESS = 19

export class EnginePool {
  readonly #pool = createWorkerPool('analysis/engine-worker.js', NICENESS)

  choose(task: Task): Promise<unknown> {
    return this.#pool.run(task, { name: 'choose' })
  }

  judge(task: Task): Promise<Judgement> {
    return this.#pool.run(task, { name: 'judge' })
  }

  close(): Promise<void> {
    return this.#pool.destroy()
  }
}

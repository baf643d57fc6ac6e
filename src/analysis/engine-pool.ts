/** Runs the engine in a worker thread, a move at a time, so that a bot never waits for a whole analysis. */
import { createWorkerPool } from '../support/worker-pool.js'
import type { Judgement } from './engine.js'
import type { Task } from './engine-worker.js'

export class EnginePool {
  readonly #pool = createWorkerPool('analysis/engine-worker.js', 19)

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

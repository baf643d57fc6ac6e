/**
 * Runs the engine in a worker thread, a move at a time, so that a bot never waits for a whole
 * analysis.
 */

import { MINUTE } from '../support/time.js'
import { createWorkerPool } from '../support/worker-pool.js'
import type { EngineCalls } from './engine.js'
import type { BotTask, Task } from './engine-worker.js'

/** The lowest priority, so that the engine never slows the server. */
const NICENESS = 19

/** A move takes seconds. This only ends a thread that hangs, or that is never given a CPU. */
const LONGEST_CHOICE = 5 * MINUTE

export class EnginePool {
  readonly #pool = createWorkerPool('analysis/engine-worker.js', NICENESS)

  choose(task: BotTask): Promise<unknown> {
    return this.#pool.run(task, { name: 'choose', signal: AbortSignal.timeout(LONGEST_CHOICE) })
  }

  callsFor(ruleset: string): EngineCalls {
    const run = <Answer>(name: string, task: Omit<Task, 'ruleset'>): Promise<Answer> =>
      this.#pool.run({ ...task, ruleset }, { name })
    return {
      choose: (seen, effort) => run('suggest', { seen, effort }),
      judge: (seen, effort, played) => run('judge', { seen, effort, played }),
      outlook: (seen, effort) => run('outlook', { seen, effort }),
    }
  }

  close(): Promise<void> {
    return this.#pool.destroy()
  }
}

/** Reads brought games and typed moves in a worker thread, since a large one would hold up every request. */

import type { Understanding } from '../../rules/plain/understand.js'
import { Failure } from '../../support/failure.js'
import type { Language } from '../../support/language.js'
import { createWorkerPool } from '../../support/worker-pool.js'
import type { ReadGame } from '../games/library.js'
import { errorOf } from '../text/lines.js'
import type { MoveTask } from './move-task.js'
import type { OrFault } from './source-worker.js'
import type { Source } from './split.js'

/** Reading yields to requests, as drawing does. */
const NICENESS = 10

export class SourcePool {
  readonly #pool = createWorkerPool('protocol/sources/source-worker.js', NICENESS)

  split(bytes: Uint8Array): Promise<Source[]> {
    return this.#run('split', bytes)
  }

  read(source: Source, language: Language): Promise<ReadGame> {
    return this.#run('read', { source, language })
  }

  understand(task: MoveTask): Promise<Understanding> {
    return this.#pool.run(task, { name: 'understandMove' })
  }

  close(): Promise<void> {
    return this.#pool.destroy()
  }

  async #run<T extends object>(name: string, task: unknown): Promise<T> {
    const answer: OrFault<T> = await this.#pool.run(task, { name })
    if ('fault' in answer) throw errorOf(answer.fault)
    if ('invalid' in answer) throw new Failure('invalid', answer.invalid)
    return answer
  }
}

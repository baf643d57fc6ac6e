/** Reads letters in a worker thread, since a long one would hold up every request. */
import type { MoveTask } from '../../../protocol/sources/move-task.js'
import type { Understanding } from '../../../rules/plain/understand.js'
import { createWorkerPool } from '../../../support/worker-pool.js'
import type { LetterTask, ReadLetter } from './letter-worker.js'

export class LetterPool {
  readonly #pool = createWorkerPool('mail/in/read/letter-worker.js', 0)

  read(task: LetterTask): Promise<ReadLetter | null> {
    return this.#pool.run(task, { name: 'readLetter' })
  }

  understand(task: MoveTask): Promise<Understanding> {
    return this.#pool.run(task, { name: 'understandMove' })
  }

  close(): Promise<void> {
    return this.#pool.destroy()
  }
}

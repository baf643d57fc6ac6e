/** The press in a worker thread, so that no request waits behind a drawing. */
import { workerFor } from '../../support/worker-pool.js'
import type * as press from './render-worker.js'

type Jobs = typeof press
export type Press = {
  [Name in keyof Jobs]: (
    job: Parameters<Jobs[Name]>[0],
  ) => ReturnType<Jobs[Name]> | Promise<Awaited<ReturnType<Jobs[Name]>>>
}

export class Printer implements Press {
  // At 19, a download would starve on a busy machine.
  readonly #pool = workerFor('protocol/render/render-worker.js', 10)

  readonly pdf = this.#bytesOf('pdf')
  readonly book = this.#bytesOf('book')
  readonly png = this.#bytesOf('png')
  readonly svg: Press['svg'] = (picture) => this.#pool.run(picture, { name: 'svg' })

  #bytesOf<Name extends keyof Jobs>(name: Name): (job: Parameters<Jobs[Name]>[0]) => Promise<Buffer> {
    return async (job) => Buffer.from(await this.#pool.run(job, { name }))
  }

  close(): Promise<void> {
    return this.#pool.destroy()
  }
}

/** The renderer in a worker thread, so that no request waits behind a drawing. */
import { createWorkerPool } from '../../support/worker-pool.js'
import type * as renderer from './render-worker.js'

type Jobs = typeof renderer
export type Renderer = {
  [Name in keyof Jobs]: (
    job: Parameters<Jobs[Name]>[0],
  ) => ReturnType<Jobs[Name]> | Promise<Awaited<ReturnType<Jobs[Name]>>>
}

export class RenderPool implements Renderer {
  // At 19, a download would starve on a busy machine.
  readonly #pool = createWorkerPool('protocol/render/render-worker.js', 10)

  readonly pdf = this.#bytesOf('pdf')
  readonly book = this.#bytesOf('book')
  readonly png = this.#bytesOf('png')
  readonly svg: Renderer['svg'] = (picture) => this.#pool.run(picture, { name: 'svg' })

  #bytesOf<Name extends keyof Jobs>(
    name: Name,
  ): (job: Parameters<Jobs[Name]>[0]) => Promise<Buffer> {
    return async (job) => Buffer.from(await this.#pool.run(job, { name }))
  }

  close(): Promise<void> {
    return this.#pool.destroy()
  }
}

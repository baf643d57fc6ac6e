/** The renderer in a worker thread, so that no request waits behind a drawing. */
import { createWorkerPool } from '../../support/worker-pool.js'
import type * as renderer from './render-worker.js'

type Jobs = typeof renderer
type Input<Name extends keyof Jobs> = Parameters<Jobs[Name]>[0]
type Output<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>

/** Either the functions of `render-worker.ts` themselves, or a pool that runs them. */
export type Renderer = {
  [Name in keyof Jobs]: (input: Input<Name>) => Output<Name> | Promise<Output<Name>>
}

/** Drawing yields to requests. At the lowest priority, 19, it would starve on a busy machine. */
const NICENESS = 10

export class RenderPool implements Renderer {
  readonly #pool = createWorkerPool('protocol/render/render-worker.js', NICENESS)

  readonly pdf = (sheet: Input<'pdf'>): Promise<Buffer> => this.#runForBytes('pdf', sheet)
  readonly book = (book: Input<'book'>): Promise<Buffer> => this.#runForBytes('book', book)
  readonly png = (picture: Input<'png'>): Promise<Buffer> => this.#runForBytes('png', picture)
  readonly svg: Renderer['svg'] = (picture) => this.#pool.run(picture, { name: 'svg' })

  /** A Buffer comes back from another thread as a plain Uint8Array. */
  async #runForBytes<Name extends keyof Jobs>(name: Name, input: Input<Name>): Promise<Buffer> {
    return Buffer.from(await this.#pool.run(input, { name }))
  }

  close(): Promise<void> {
    return this.#pool.destroy()
  }
}

/** Renders PDFs in a worker thread, so that no request waits behind a drawing. */
import { Piscina } from 'piscina'
import { packagePath } from '../../package-root.js'
import type { Sheet } from '../sheet.js'

export class Printer {
  // A worker runs only compiled code, even when this file runs from source.
  readonly #pool = new Piscina<Sheet, Uint8Array>({
    filename: packagePath('dist/protocol/pdf/worker.js'),
    minThreads: 1,
    maxThreads: 1,
  })

  async pdf(sheet: Sheet): Promise<Buffer> {
    return Buffer.from(await this.#pool.run(sheet))
  }

  close(): Promise<void> {
    return this.#pool.destroy()
  }
}

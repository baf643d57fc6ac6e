/** The clock that a trial's processes take for the machine's. The product knows nothing of it. */
import { renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Variables } from '../support/server-process.js'

export class MachineClock {
  readonly #file: string
  #shift = 0

  constructor(folder: string) {
    this.#file = join(folder, 'clock-shift')
    this.jump(0)
  }

  /** A process that is started with these goes by this clock. */
  get variables(): Variables {
    const preload = new URL('shift-date.mjs', import.meta.url)
    preload.searchParams.set('file', this.#file)
    return { NODE_OPTIONS: `--import=${preload}` }
  }

  jump(milliseconds: number): void {
    this.#shift += milliseconds
    // Renamed into place, so that no process reads an empty file.
    writeFileSync(`${this.#file}.next`, String(this.#shift))
    renameSync(`${this.#file}.next`, this.#file)
  }
}

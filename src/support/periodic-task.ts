import type { Log } from './log.js'

const NUDGE_DELAY = 50

/** Background work that runs at intervals and on request, never twice at once. */
export class PeriodicTask {
  readonly #work: () => Promise<unknown>
  readonly #log: Log
  #timer: NodeJS.Timeout | undefined
  #nudged: NodeJS.Timeout | undefined
  #running: Promise<void> | null = null
  #isWanted = false

  /** `work` resolves to `true` when there is more to do at once. */
  constructor(work: () => Promise<unknown>, log: Log) {
    this.#work = work
    this.#log = log
  }

  start(interval: number, first: 'now' | 'later' = 'now'): void {
    this.#timer = setInterval(() => this.wake(), interval)
    if (first === 'now') this.wake()
  }

  /** Resolves when there is nothing more to do. It never rejects, so nobody need wait for it. */
  async wake(): Promise<void> {
    if (!this.#timer) return
    this.#isWanted = true
    this.#running ??= this.#run()
    await this.#running
  }

  /** Wakes it in a moment, once for all the calls made meanwhile. */
  nudge(): void {
    this.#nudged ??= setTimeout(() => {
      this.#nudged = undefined
      this.wake()
    }, NUDGE_DELAY).unref()
  }

  /** Resolves when the piece of work in hand is finished. */
  async stop(): Promise<void> {
    clearInterval(this.#timer)
    this.#timer = undefined
    await this.#running
  }

  async #run(): Promise<void> {
    while (this.#isWanted && this.#timer) {
      this.#isWanted = false
      const more = await this.#work().catch((err: unknown) =>
        this.#log.error({ err }, 'Background work failed'),
      )
      if (more === true) this.#isWanted = true
    }
    this.#running = null
  }
}

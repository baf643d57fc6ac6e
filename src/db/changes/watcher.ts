/** Asks the database what has changed, by one query for all who listen in this process. */
import type { Log } from '../../support/log.js'
import { PeriodicTask } from '../../support/periodic-task.js'
import type { DatabaseMonitor } from '../database-monitor.js'
import type { Db } from '../transaction.js'
import { changesSince } from './log.js'

/** A third of the time in which a move must reach the other screen. */
const BETWEEN_LOOKS = 100

/** Loads a thing once for all the listeners that one look at the database has woken. */
export class SharedReads {
  readonly #reads = new Map<string, Promise<unknown>>()

  once<T>(key: string, load: () => Promise<T>): Promise<T> {
    if (!this.#reads.has(key)) this.#reads.set(key, load())
    // A key names what is loaded, so its value has the same type for every caller.
    return this.#reads.get(key) as Promise<T>
  }
}

export interface Listener {
  readonly topics: readonly string[]
  onChange(reads: SharedReads): void
}

export class ChangeWatcher {
  readonly #db: Db
  readonly #monitor: DatabaseMonitor
  readonly #task: PeriodicTask
  readonly #listeners = new Map<string, Set<Listener>>()
  /** `null` when changes may have gone unseen: nobody was listening, or the database was away. */
  #snapshot: string | null = null

  constructor(db: Db, monitor: DatabaseMonitor, log: Log) {
    this.#db = db
    this.#monitor = monitor
    this.#task = new PeriodicTask(() => this.#look(), log)
    this.#task.start(BETWEEN_LOOKS, 'later')
  }

  /** The listener hears of every change from now on, and perhaps of some that are none. */
  add(listener: Listener): void {
    for (const topic of listener.topics) {
      const listeners = this.#listeners.get(topic) ?? new Set()
      this.#listeners.set(topic, listeners.add(listener))
    }
  }

  remove(listener: Listener): void {
    for (const topic of listener.topics) {
      const listeners = this.#listeners.get(topic)
      listeners?.delete(listener)
      if (listeners?.size === 0) this.#listeners.delete(topic)
    }
  }

  close(): Promise<void> {
    return this.#task.stop()
  }

  async #look(): Promise<void> {
    const since = this.#snapshot
    this.#snapshot = null
    if (this.#listeners.size === 0 || this.#monitor.isAway()) return
    const { snapshot, topics } = await changesSince(this.#db, since)
    this.#snapshot = snapshot

    const changed = since === null ? [...this.#listeners.keys()] : topics
    const woken = changed.flatMap((topic) => [...(this.#listeners.get(topic) ?? [])])
    const reads = new SharedReads()
    for (const listener of new Set(woken)) listener.onChange(reads)
  }
}

/** The page's stream of events, which is given up when it breaks or goes silent. */

import type { PageEvent } from '../../http/pages/live/page-event.js'
import { BETWEEN_PINGS } from '../../support/live.js'
import { MINUTE, SECOND } from '../../support/time.js'

/** The server pings at once, so with no ping by then a proxy is holding the stream. */
const FIRST_PING_WITHIN = 10 * SECOND
const LONGEST_SILENCE = 2 * BETWEEN_PINGS + 5 * SECOND
const FIRST_RETRY = SECOND
const LONGEST_RETRY = 2 * MINUTE

interface Listeners {
  onPage(event: PageEvent): void
  onPing(): void
}

export class PageStream {
  /** Whether a ping has come, which shows that events get through. */
  isWorking = false
  readonly #listeners: Listeners
  #source: EventSource | null = null
  #silentAt = 0
  #retryAt = 0
  #failures = 0

  constructor(listeners: Listeners) {
    this.#listeners = listeners
  }

  /** It is called often. The browser's own reconnecting would stop for good at a proxy's 502. */
  keepOpen(address: string): void {
    if (this.#source && Date.now() > this.#silentAt) this.#fail()
    if (this.#source || Date.now() < this.#retryAt) return
    const source = new EventSource(address)
    this.#source = source
    this.#silentAt = Date.now() + FIRST_PING_WITHIN
    source.addEventListener('page', ({ data }) => this.#listeners.onPage(JSON.parse(data)))
    source.addEventListener('ping', () => this.#notePing())
    source.addEventListener('error', () => this.#fail())
  }

  close(): void {
    this.#source?.close()
    this.#source = null
    this.isWorking = false
  }

  /** For when the network may have changed, so that neither the old stream nor its failures count. */
  startAfresh(): void {
    this.close()
    this.#retryAt = 0
  }

  #notePing(): void {
    this.isWorking = true
    this.#failures = 0
    this.#silentAt = Date.now() + LONGEST_SILENCE
    this.#listeners.onPing()
  }

  #fail(): void {
    this.close()
    this.#retryAt = Date.now() + Math.min(LONGEST_RETRY, FIRST_RETRY * 2 ** this.#failures)
    this.#failures++
  }
}

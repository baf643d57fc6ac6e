/**
 * Over HTTP/1.1 a browser opens only six connections to a host, and a stream keeps one for good.
 * So only the tabs that were used last hold streams. Web Locks would not do, as they need HTTPS.
 */

const MOST_STREAMS = 3

interface Claim {
  readonly tab: number
  /** When the tab was last used; 0 if it wants no stream. */
  readonly usedAt: number
}

export class TabOrder {
  readonly #tab = Math.random()
  readonly #channel = 'BroadcastChannel' in window ? new BroadcastChannel('streams') : null
  /** The tabs that have been used since this one. */
  readonly #later = new Set<number>()
  #usedAt = 0

  constructor(onChange: () => void) {
    this.#channel?.addEventListener('message', ({ data }: MessageEvent<Claim>) => {
      if (data.usedAt > this.#usedAt) this.#later.add(data.tab)
      else this.#later.delete(data.tab)
      onChange()
    })
  }

  get mayStream(): boolean {
    return this.#channel !== null && this.#usedAt > 0 && this.#later.size < MOST_STREAMS
  }

  claim(): void {
    this.#later.clear()
    this.#announce(Date.now())
  }

  release(): void {
    this.#announce(0)
  }

  #announce(usedAt: number): void {
    this.#usedAt = usedAt
    this.#channel?.postMessage({ tab: this.#tab, usedAt } satisfies Claim)
  }
}

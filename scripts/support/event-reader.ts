/** Reads a stream of server-sent events, for the tests and the benchmarks. */
import { EventEmitter, once } from 'node:events'

export interface ServerEvent {
  readonly event: string
  readonly id: string | undefined
  // biome-ignore lint/suspicious/noExplicitAny: each event has a shape of its own, and callers check what they use.
  readonly data: any
}

function parseEvent(block: string): ServerEvent | null {
  const field = (name: string): string | undefined =>
    new RegExp(`^${name}: ([^\n]*)`, 'm').exec(block)?.[1]
  const event = field('event')
  return event ? { event, id: field('id'), data: JSON.parse(field('data') ?? '') } : null
}

export class EventReader {
  readonly response: Response
  /** All that has come so far, but for the pings. */
  readonly events: ServerEvent[] = []
  /** True if the server ended the stream, and false if it broke or was closed from this side. */
  readonly ended: Promise<boolean>
  readonly #abort: AbortController
  readonly #arrivals = new EventEmitter()
  #taken = 0

  private constructor(response: Response, abort: AbortController) {
    this.response = response
    this.#abort = abort
    this.ended = this.#read().then(
      () => true,
      () => false,
    )
  }

  /** Resolves once the stream is up to date. */
  static async open(url: string, headers: Record<string, string> = {}): Promise<EventReader> {
    const abort = new AbortController()
    const response = await fetch(url, { headers, signal: abort.signal })
    if (!response.ok) throw new Error(`${response.status} ${await response.text()}`)
    const reader = new EventReader(response, abort)
    await once(reader.#arrivals, 'ping')
    return reader
  }

  /** The first event that has not been taken yet. */
  async next(): Promise<ServerEvent> {
    for (;;) {
      const event = this.events[this.#taken]
      if (event) {
        this.#taken++
        return event
      }
      await once(this.#arrivals, 'event')
    }
  }

  close(): void {
    this.#abort.abort()
  }

  async #read(): Promise<void> {
    let rest = ''
    for await (const text of this.response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
      const blocks = (rest + text).split('\n\n')
      rest = blocks.pop() ?? ''
      for (const event of blocks.flatMap((block) => parseEvent(block) ?? [])) {
        if (event.event !== 'ping') this.events.push(event)
        this.#arrivals.emit(event.event === 'ping' ? 'ping' : 'event')
      }
    }
  }
}

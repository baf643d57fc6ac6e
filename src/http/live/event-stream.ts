/** One open stream of server-sent events. */
import { PassThrough } from 'node:stream'
import type { FastifyReply } from 'fastify'
import { type Listener, SharedReads } from '../../db/changes/watcher.js'
import { Failure } from '../../support/failure.js'
import { SECOND } from '../../support/time.js'
import { jsonBytes, type Source } from './source.js'

export const EVENT_STREAM = 'text/event-stream'

const HEADERS = {
  'content-type': `${EVENT_STREAM}; charset=utf-8`,
  // These two ask a proxy neither to compress the stream nor to gather it up.
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
  // A connection that was kept for another request would hold up a server that is stopping.
  connection: 'close',
}

const RECONNECT_AFTER = 2 * SECOND
const NO_DATA = jsonBytes({})

export class EventStream {
  readonly listeners: readonly Listener[]
  readonly #reply: FastifyReply
  readonly #sources: readonly Source[]
  readonly #body = new PassThrough()
  /** What the reader has of each source. Together they are the id of the last event. */
  readonly #versions: (string | undefined)[]
  /** The sources that may have changed since they were read. */
  readonly #stale = new Map<Source, SharedReads>()
  #isReading = true

  constructor(reply: FastifyReply, sources: readonly Source[]) {
    const known = String(reply.request.headers['last-event-id'] ?? '').split('.')
    this.#reply = reply
    this.#sources = sources
    this.#versions = sources.map(({ knownVersion }, index) => known[index] ?? knownVersion)
    this.listeners = sources.map((source) => ({
      topics: source.topics,
      onChange: (reads) => {
        this.#stale.set(source, reads)
        this.#catchUp()
      },
    }))
  }

  /** If it throws, nothing has been sent, and the request is refused like any other. */
  async start(): Promise<void> {
    this.#body.write(`retry: ${RECONNECT_AFTER}\n\n`)
    const reads = new SharedReads()
    for (const source of this.#sources) this.#stale.set(source, reads)
    await this.#sendChanges()
    // The first ping tells the reader that they are up to date, and that no proxy holds the stream.
    // It goes even behind a large first event, which a later ping would not.
    this.#write('event: ping', NO_DATA)
    this.#reply.headers(HEADERS).send(this.#body)
    this.#body.on('drain', () => this.#catchUp())
    this.#isReading = false
    this.#catchUp()
  }

  ping(): void {
    if (!this.#body.writableNeedDrain) this.#write('event: ping', NO_DATA)
  }

  /** With a `code`, it tells the reader why connecting again would not help. */
  end(code?: string): void {
    if (code) this.#write('event: end', jsonBytes({ code }))
    this.#body.end()
    // A reader who takes nothing in would keep the connection open for ever.
    setTimeout(() => this.#reply.raw.destroy(), SECOND).unref()
  }

  /** A slow reader is sent the latest state once it has taken in the last, so nothing piles up. */
  async #catchUp(): Promise<void> {
    if (this.#isReading) return
    this.#isReading = true
    try {
      while (this.#stale.size > 0 && this.#body.writable && !this.#body.writableNeedDrain) {
        await this.#sendChanges()
      }
    } catch (error) {
      if (error instanceof Failure) return this.end(error.refusal.code)
      this.#reply.log.warn(
        { err: error },
        'A stream could not be brought up to date, and was ended',
      )
      this.end()
    } finally {
      this.#isReading = false
    }
  }

  async #sendChanges(): Promise<void> {
    for (const [index, source] of this.#sources.entries()) {
      const reads = this.#stale.get(source)
      this.#stale.delete(source)
      const update = reads && (await source.read(reads))
      if (!update || update.version === this.#versions[index]) continue
      const data = await update.data()
      this.#versions[index] = update.version
      this.#write(`event: ${update.event}\nid: ${this.#versions.join('.')}`, data)
    }
  }

  /** JSON holds no line break, so the data is always one line. */
  #write(fields: string, data: Buffer): void {
    if (!this.#body.writable) return
    for (const part of [`${fields}\ndata: `, data, '\n\n']) this.#body.write(part)
  }
}

/** A real `pg.Pool` over PGlite, with no socket, so that both databases share one code path. */
import { Duplex } from 'node:stream'
import type { PGlite } from '@electric-sql/pglite'
import type pg from 'pg'
import { createPool, Session } from './session.js'

/** Query, Sync and Flush: the messages after which a client waits for an answer. */
const ANSWERED = new Set([...Buffer.from('QSH')])
const HEADER_BYTES = 5

/**
 * How many of the bytes make up whole exchanges. PGlite must never be left waiting for the rest of
 * one.
 */
function completeExchanges(bytes: Buffer): number {
  let complete = 0
  for (let at = 0; at + HEADER_BYTES <= bytes.length; ) {
    const type = bytes.readUInt8(at)
    at += 1 + bytes.readInt32BE(at + 1)
    if (at <= bytes.length && ANSWERED.has(type)) complete = at
  }
  return complete
}

/** `execProtocolRaw` would also parse each answer, and keep it for ever. */
async function exchange(database: PGlite, request: Buffer): Promise<Buffer> {
  const pieces: Buffer[] = []
  // Each piece is copied, since it lies in memory that PGlite uses again.
  const onRawData = (piece: Uint8Array): void => void pieces.push(Buffer.from(piece))
  await database.execProtocolRawStream(request, { onRawData })
  return Buffer.concat(pieces)
}

class InProcessSocket extends Duplex {
  readonly #database: PGlite
  #pending: Buffer = Buffer.alloc(0)
  #greeted = false

  constructor(database: PGlite) {
    super()
    this.#database = database
  }

  connect(): this {
    // All connections share PGlite's one session. A new one must not inherit an open transaction.
    this.#database.exec(this.#database.isInTransaction() ? 'ROLLBACK' : '').then(
      () => this.emit('connect'),
      (error: Error) => this.destroy(error),
    )
    return this
  }

  // pg calls these on any socket.
  setNoDelay(): void {}
  setKeepAlive(): void {}
  ref(): void {}
  unref(): void {}

  override _read(): void {}

  override _final(done: () => void): void {
    this.push(null)
    done()
  }

  override _write(chunk: Buffer, _encoding: string, done: (error?: Error) => void): void {
    this.#pending = Buffer.concat([this.#pending, chunk])
    // The start-up packet alone has no type byte.
    const length = this.#greeted ? completeExchanges(this.#pending) : this.#pending.length
    this.#greeted = true
    if (length === 0) {
      done()
      return
    }
    const request = this.#pending.subarray(0, length)
    this.#pending = this.#pending.subarray(length)
    this.#database
      .runExclusive(() => exchange(this.#database, request))
      .then((answer) => {
        // PGlite never yields to the event loop by itself, and would starve the HTTP server.
        setImmediate(() => {
          this.push(answer)
          done()
        })
      }, done)
  }
}

export function poolOver(database: PGlite, session = new Session()): pg.Pool {
  const stream = (): Duplex => new InProcessSocket(database)
  return createPool(session, {
    max: 1,
    idleTimeoutMillis: 0,
    ssl: false,
    user: 'postgres',
    database: 'postgres',
    stream,
  })
}

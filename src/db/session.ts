/** Makes a connection behave alike on any server, directly or through a pooler. */
import { EventEmitter } from 'node:events'
import pg from 'pg'
import { errorCodeOf } from '../support/error-code.js'

/** By SQLSTATE, the errors of a server that answers but can store nothing. */
const WRITE_FAULTS: Readonly<Record<string, string>> = {
  '53100': 'its disk is full',
  '58030': 'its disk is failing',
  '25006': 'it is read-only, as a standby is, or a hosted database whose disk is full',
}

/** Finishes the sentence "The database cannot be written to: …". */
export const writeFaultOf = (error: unknown): string | undefined =>
  WRITE_FAULTS[errorCodeOf(error) ?? '']

/** A transaction may wait on us for this many times as long as we wait for an answer. */
const IDLE_FACTOR = 4

/** What all the connections to one database share. */
export class Session extends EventEmitter<{ silence: []; writeFault: [cause: string] }> {
  /** The settings that we need and that the server does not have by default, as `name = value`. */
  settings: readonly string[] = []
  /** A pooler may give each transaction another connection, so nothing can be left on one. */
  isPooled = false
  /** In milliseconds. A connection that has not answered by then is closed. */
  answerLimit: number | undefined

  /** Begins a transaction with all that it needs, in one round trip. */
  get begin(): string {
    const settings = this.isPooled ? [...this.settings] : []
    if (this.answerLimit) {
      // The server may never learn that we hung up, and would hold our locks for hours.
      settings.push(`idle_in_transaction_session_timeout = ${IDLE_FACTOR * this.answerLimit}`)
    }
    return ['BEGIN', ...settings.map((setting) => `SET LOCAL ${setting}`)].join('; ')
  }
}

type Query = string | pg.QueryConfig

function clientFor(session: Session): typeof pg.Client {
  return class SessionClient extends pg.Client {
    #isInTransaction = false

    // biome-ignore lint/suspicious/noExplicitAny: no other type fits all of pg's overloads.
    override query(query: any, values?: any, callback?: any): any {
      const result = this.#runWithSettings(query, values)
      if (!callback) return result
      result.then((answer) => callback(null, answer), callback)
    }

    async #runWithSettings(query: Query, values?: unknown[]): Promise<pg.QueryResult> {
      const text = typeof query === 'string' ? query : query.text
      if (text === 'BEGIN') {
        this.#isInTransaction = true
        return this.#send(session.begin)
      }
      const wasInTransaction = this.#isInTransaction
      if (text === 'COMMIT' || text === 'ROLLBACK') this.#isInTransaction = false
      const lacksSettings = session.isPooled && session.settings.length > 0 && !wasInTransaction
      return lacksSettings ? this.#sendInTransaction(query, values) : this.#send(query, values)
    }

    async #sendInTransaction(query: Query, values?: unknown[]): Promise<pg.QueryResult> {
      try {
        await this.#send(session.begin)
        const result = await this.#send(query, values)
        await this.#send('COMMIT')
        return result
      } catch (error) {
        // On a lost connection the rollback fails too, and would hide the cause.
        await this.#send('ROLLBACK').catch(() => {})
        throw error
      }
    }

    async #send(query: Query, values?: unknown[]): Promise<pg.QueryResult> {
      const { answerLimit } = session
      const timer = answerLimit ? setTimeout(() => this.#hangUp(), answerLimit) : undefined
      try {
        return await super.query(query, values)
      } catch (error) {
        const cause = writeFaultOf(error)
        if (cause) session.emit('writeFault', cause)
        throw error
      } finally {
        clearTimeout(timer)
      }
    }

    /** pg's own `query_timeout` would let Prisma put the silent connection back in the pool. */
    #hangUp(): void {
      session.emit('silence')
      this.connection.stream.destroy(new Error('The database did not answer in time'))
    }
  }
}

export function createPool(session: Session, config: pg.PoolConfig): pg.Pool {
  const onConnect = async (client: pg.ClientBase): Promise<void> => {
    // A lost connection fails its query and is replaced. With no listener it would end the process.
    client.on('error', () => {})
    if (session.isPooled || session.settings.length === 0) return
    await client.query(session.settings.map((setting) => `SET ${setting}`).join('; '))
  }
  return new pg.Pool({ ...config, Client: clientFor(session), onConnect }).on('error', () => {})
}

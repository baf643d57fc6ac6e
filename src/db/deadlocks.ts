/** Work on many games at once, such as deleting an account, can deadlock with a move. PostgreSQL then undoes one of the two. */
import type { Db, Tx } from './database.js'

const DEADLOCK = '40P01'
const ATTEMPTS = 3

function isDeadlock(error: unknown): boolean {
  const { meta, cause } = Object(error)
  return (meta?.driverAdapterError?.cause ?? cause)?.originalCode === DEADLOCK
}

/** The same client, but an outermost transaction that was undone is run again. So its work must have no effect but on the database. */
export function retryingDeadlocks(client: Db): Db {
  const transaction = <T>(
    work: (tx: Tx) => Promise<T>,
    options?: object,
    attempt = 1,
  ): Promise<T> =>
    client.$transaction(work, options).catch((error: unknown) => {
      if (!isDeadlock(error) || attempt === ATTEMPTS) throw error
      return transaction(work, options, attempt + 1)
    })
  return new Proxy(client, {
    get: (_, name) => (name === '$transaction' ? transaction : Reflect.get(client, name)),
  })
}

/** Transactions, and the types that say which code runs inside one. */
import { setTimeout as pause } from 'node:timers/promises'
import type { Prisma, PrismaClient } from './generated/client.js'

/** Runs queries, in a transaction or not. Code that takes this promises nothing about atomicity. */
export type Db = Omit<Prisma.TransactionClient, '$transaction'>

declare const IS_TRANSACTION: unique symbol

/**
 * An open transaction, which only `transaction` can make. The embedded database has one
 * connection, so code that holds a `Tx` hangs if it uses the outer client.
 */
export type Tx = Db & { readonly [IS_TRANSACTION]: true }

const DEADLOCK_CODE = '40P01'
const MOST_ATTEMPTS = 3
/** The winner needs a moment to take the freed row. A retry that takes it first deadlocks again. */
const RETRY_PAUSE_MS = 100

const openTransactions = new WeakSet<Db>()

function isDeadlock(error: unknown): boolean {
  const { meta, cause } = Object(error)
  const driverError = meta?.driverAdapterError?.cause ?? cause
  return driverError?.originalCode === DEADLOCK_CODE
}

/**
 * Work on many games at once, such as deleting an account, can deadlock with a move. PostgreSQL
 * then undoes one of the two, and it is run again, so it must have no effect outside the database.
 */
export async function retryDeadlocks<T>(db: Db, work: () => Promise<T>): Promise<T> {
  // A deadlock undoes the outermost transaction, so only that one can be run again.
  const attempts = openTransactions.has(db) ? 1 : MOST_ATTEMPTS
  for (let attempt = 1; ; attempt++) {
    try {
      return await work()
    } catch (error) {
      if (attempt === attempts || !isDeadlock(error)) throw error
      await pause(attempt * RETRY_PAUSE_MS)
    }
  }
}

/** Runs `work` all or nothing. Inside another transaction it is a savepoint. */
export function transaction<T>(
  db: Db,
  work: (tx: Tx) => Promise<T>,
  options?: { readonly timeout: number },
): Promise<T> {
  // `Db` hides this method, so that every transaction is opened here.
  const client = db as PrismaClient
  const run = (tx: Db): Promise<T> => {
    openTransactions.add(tx)
    return work(tx as Tx)
  }
  return retryDeadlocks(db, () => client.$transaction(run, options))
}

/**
 * Triggers note each change in the table `Change`, in the transaction that makes it. So every
 * process learns of every writer, with no LISTEN, which a pooler would not keep.
 */
import type { Context } from '../database.js'
import type { Db } from '../transaction.js'

/** A topic says only that something may have changed. The triggers spell them the same way. */
export const TOPICS = {
  /** Any game of the set, with its players, invitations and talk. */
  set: (number: number): string => `set:${number}`,
  /** Any set that this account plays in. */
  player: (accountId: number): string => `player:${accountId}`,
  /** The account itself, as when it gets a new password or is blocked. */
  account: (accountId: number): string => `account:${accountId}`,
  /** The token with this hash has been revoked. */
  token: (hash: string): string => `token:${hash}`,
  analysis: (game: string): string => `analysis:${game}`,
  openSeats: 'open-seats',
}

export interface Changes {
  /** PostgreSQL's list of the transactions that had committed. The next look starts from it. */
  readonly snapshot: string
  readonly topics: readonly string[]
}

/**
 * Transactions do not commit in the order of their numbers, so a counter would miss some. Two
 * snapshots tell exactly which have committed between them. With no snapshot there are no topics.
 */
export async function changesSince(db: Db, snapshot: string | null): Promise<Changes> {
  const [changes] = await db.$queryRaw<Changes[]>`
    SELECT txid_current_snapshot()::text AS snapshot, ARRAY(
      SELECT DISTINCT topic FROM "Change"
      WHERE txid >= txid_snapshot_xmin(${snapshot}::text::txid_snapshot)
        AND txid < txid_snapshot_xmax(txid_current_snapshot())
        AND NOT txid_visible_in_snapshot(txid, ${snapshot}::text::txid_snapshot)
    ) AS topics`
  if (!changes) throw new Error('A query with no table gave no row')
  return changes
}

export async function forgetOldChanges({ db }: Context): Promise<void> {
  await db.$executeRaw`DELETE FROM "Change" WHERE at < now() - interval '10 minutes'`
}

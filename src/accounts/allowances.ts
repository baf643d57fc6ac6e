/** Daily limits on what a player can delete again. Counting what is left would let deleting give the day's share back. */

import { lockAccount } from '../db/locks.js'
import type { Tx } from '../db/transaction.js'
import { DAY } from '../support/time.js'

export const A_DAY = { comment: 100, import: 100, analysis: 30 } as const

/** False, with nothing spent, once the last 24 hours have had their share. */
export async function spendAllowance(
  tx: Tx,
  at: Date,
  accountId: number,
  kind: keyof typeof A_DAY,
): Promise<boolean> {
  await lockAccount(tx, accountId)
  await tx.spending.deleteMany({ where: { accountId, at: { lte: new Date(at.getTime() - DAY) } } })
  if ((await tx.spending.count({ where: { accountId, kind } })) >= A_DAY[kind]) return false
  await tx.spending.create({ data: { accountId, kind, at } })
  return true
}

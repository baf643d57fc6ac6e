/**
 * Daily limits on things that a player can delete again. Each use is recorded, so that deleting a
 * thing does not give its allowance back.
 */

import { lockAccount } from '../db/locks.js'
import type { Tx } from '../db/transaction.js'
import { DAY } from '../support/time.js'

export const DAILY_LIMITS = {
  comment: 100,
  import: 100,
  upload: 20,
  analysis: 30,
  chapter: 100,
  puzzleLetter: 50,
  report: 20,
} as const

/** False, with nothing spent, if the limit has been reached in the last 24 hours. */
export async function spendAllowance(
  tx: Tx,
  at: Date,
  accountId: number,
  kind: keyof typeof DAILY_LIMITS,
): Promise<boolean> {
  // The lock keeps two requests from spending the same allowance.
  await lockAccount(tx, accountId)
  await tx.spending.deleteMany({ where: { accountId, at: { lte: new Date(at.getTime() - DAY) } } })
  const spent = await tx.spending.count({ where: { accountId, kind } })
  if (spent >= DAILY_LIMITS[kind]) return false
  await tx.spending.create({ data: { accountId, kind, at } })
  return true
}

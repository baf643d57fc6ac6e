/** How many answers an account gets. Silence past a limit ends any loop with a machine. */
import { createHash } from 'node:crypto'
import type { Tx } from '../../db/transaction.js'
import { DAY, HOUR, withinLast } from '../../support/time.js'

interface Limit {
  /** It counts the answers whose sort begins so. */
  readonly sort: string
  readonly count: number
  readonly within: number
}

/** The sort that is stored with an answer, and the limits that it counts against. */
export interface AnswerSort {
  readonly name: string
  readonly limits: readonly Limit[]
}

const single = (sort: string, count: number, within: number): AnswerSort => ({
  name: sort,
  limits: [{ sort, count, within }],
})

/** For a letter that asked for something. */
export const OUTCOME = single('outcome', 60, HOUR)
/** For a letter with no token, or from another address. */
export const WARNING = single('warning', 5, DAY)

const FRUITLESS: Limit = { sort: 'fruitless', count: 20, within: DAY }
const SAME_WORDS_A_DAY = 5

/** For a letter that asked for nothing. A machine repeats its words, and may mark them as a mailing. */
export function fruitless(text: string, isBulk: boolean): AnswerSort {
  const withoutFigures = text.replace(/[\d\s]+/g, '')
  const name = `fruitless:${createHash('sha256').update(withoutFigures).digest('hex').slice(0, 16)}`
  return {
    name,
    limits: [FRUITLESS, { sort: name, count: isBulk ? 1 : SAME_WORDS_A_DAY, within: DAY }],
  }
}

/** How many more answers of this sort the account may have now. */
export async function answersLeft(
  tx: Tx,
  now: Date,
  accountId: number,
  { limits }: AnswerSort,
): Promise<number> {
  let left = Number.POSITIVE_INFINITY
  for (const { sort, count, within } of limits) {
    const given = await tx.reply.count({
      where: { accountId, answer: { startsWith: sort }, at: withinLast(within, now) },
    })
    left = Math.min(left, count - given)
  }
  return left
}

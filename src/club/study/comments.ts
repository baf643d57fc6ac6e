/** Comments and variations on a finished game. */

import { z } from 'zod'
import { type Account, requireConfirmed } from '../../accounts/account.js'
import { DAILY_LIMITS, spendAllowance } from '../../accounts/allowances.js'
import { logKeeperAct } from '../../accounts/keepers.js'
import type { Context } from '../../db/database.js'
import { type Comment as CommentRow, Prisma } from '../../db/generated/client.js'
import { lockAccount } from '../../db/locks.js'
import { transaction } from '../../db/transaction.js'
import { playVariation } from '../../protocol/variation.js'
import { Failure, failure } from '../../support/failure.js'
import { unwrap } from '../../support/outcome.js'
import { tidyLines } from '../../support/tidy-lines.js'
import { wordsIn } from '../../support/words.js'
import { queueForArchive } from '../archive/queue.js'
import type { Services } from '../services.js'
import { recordIdOf } from './record-ids.js'
import { type GameRecord, lastOpenTurn, readFinished } from './records.js'

const LONGEST_COMMENT = 2000
export const LONGEST_VARIATION = 30
const COMMENTS_A_GAME = 200

export interface Draft {
  readonly text: string
  readonly variation: readonly string[]
  /** The comment that it answers, whose turn it then takes. */
  readonly replyTo?: number | undefined
}

const printedSchema = z.object({ en: z.array(z.string()), ru: z.array(z.string()) })
type Printed = z.infer<typeof printedSchema>

export interface Comment {
  readonly id: number
  readonly turn: number
  readonly text: string
  readonly variation: string[]
  /** The variation in each language's notation, each move after its `round.seat`. */
  readonly printed: Printed
  readonly replyTo: number | null
  readonly accountId: number
  readonly name: string
  readonly at: Date
  readonly editedAt: Date | null
}

/** It is kept, since playing every variation again would make a page cost as much as all of them. */
async function printedOf(
  { db }: Context,
  { protocol }: GameRecord,
  row: CommentRow,
): Promise<Printed> {
  const { id, turn, variation, editedAt } = row
  if (variation.length === 0) return { en: [], ru: [] }
  if (row.printed) return printedSchema.parse(row.printed)
  const { lines } = unwrap(playVariation(protocol, turn, variation))
  const printed = { en: lines(wordsIn('en')), ru: lines(wordsIn('ru')) }
  await db.comment.updateMany({
    where: { id, editedAt, variation: { equals: variation } },
    data: { printed },
  })
  return printed
}

/** By turn, and the oldest first within each. */
export async function commentsOn(context: Context, record: GameRecord): Promise<Comment[]> {
  const rows = await context.db.comment.findMany({
    where: { game: record.id },
    include: { account: { select: { name: true } } },
    orderBy: [{ turn: 'asc' }, { id: 'asc' }],
  })
  const ids = new Set<number | null>(rows.map(({ id }) => id))
  const comments: Comment[] = []
  for (const { account, ...row } of rows) {
    const replyTo = ids.has(row.replyTo) ? row.replyTo : null
    comments.push({
      ...row,
      replyTo,
      name: account.name,
      printed: await printedOf(context, record, row),
    })
  }
  return comments
}

function checkDraft(
  record: GameRecord,
  turn: number,
  draft: Draft,
): { text: string; variation: string[] } {
  const { protocol, lastTurn } = record
  const text = tidyLines(draft.text)
  if (turn > lastOpenTurn(record)) throw failure('invalid', 'no-such-turn', { last: lastTurn })
  if (text.length > LONGEST_COMMENT || text.length + draft.variation.length === 0) {
    throw failure('invalid', 'bad-comment', { count: LONGEST_COMMENT })
  }
  if (draft.variation.length > LONGEST_VARIATION) {
    throw failure('invalid', 'long-variation', { count: LONGEST_VARIATION })
  }
  const played = playVariation(protocol, turn, draft.variation)
  if (!played.ok) throw new Failure('refused', played.refusal)
  return { text, variation: played.value.steps.map((step) => step.text) }
}

/** An answer to an answer joins the same thread. */
async function placeOfAnswer(
  { db }: Context,
  game: string,
  id: number,
): Promise<{ turn: number; replyTo: number }> {
  const answered = await db.comment.findFirst({ where: { id, game } })
  if (!answered) throw failure('not-found', 'no-such-comment')
  const first = await db.comment.findFirst({ where: { id: answered.replyTo ?? id } })
  return { turn: answered.turn, replyTo: first?.id ?? id }
}

/** Returns the comment's number. The same comment sent again is kept once. */
export async function addComment(
  services: Services,
  account: Account,
  id: string,
  turn: number,
  draft: Draft,
): Promise<number> {
  const record = await readFinished(services, id, account.id)
  requireConfirmed(account)
  const place = draft.replyTo
    ? await placeOfAnswer(services, record.id, draft.replyTo)
    : { turn, replyTo: null }
  const { text, variation } = checkDraft(record, place.turn, draft)
  const own = { game: record.id, accountId: account.id, ...place, text }
  const at = services.now()
  return transaction(services.db, async (tx) => {
    await lockAccount(tx, account.id)
    const same = await tx.comment.findFirst({ where: { ...own, variation: { equals: variation } } })
    if (same) return same.id
    const isFull = (await tx.comment.count({ where: { game: record.id } })) >= COMMENTS_A_GAME
    if (isFull || !(await spendAllowance(tx, at, account.id, 'comment'))) {
      throw failure('too-many', 'too-many-comments', {
        game: COMMENTS_A_GAME,
        day: DAILY_LIMITS.comment,
      })
    }
    const created = await tx.comment.create({ data: { ...own, variation, at } })
    await queueForArchive({ ...services, db: tx }, [record.id])
    return created.id
  })
}

export async function editComment(
  services: Services,
  account: Account,
  id: string,
  number: number,
  changes: Partial<Draft>,
): Promise<void> {
  const record = await readFinished(services, id, account.id)
  const where = { id: number, game: record.id }
  const comment = await services.db.comment.findFirst({ where })
  if (!comment) throw failure('not-found', 'not-found')
  if (comment.accountId !== account.id) throw failure('forbidden', 'not-yours')
  const draft = {
    text: changes.text ?? comment.text,
    variation: changes.variation ?? comment.variation,
  }
  await services.db.comment.updateMany({
    where,
    data: {
      ...checkDraft(record, comment.turn, draft),
      printed: Prisma.DbNull,
      editedAt: services.now(),
    },
  })
  await queueForArchive(services, [record.id])
}

/** One that is gone already is no error. */
export async function removeComment(
  services: Services,
  account: Account,
  id: string,
  number: number,
): Promise<void> {
  // A keeper cannot read a private game, but may remove its comments.
  const game = account.isKeeper ? recordIdOf(id) : (await readFinished(services, id, account.id)).id
  const where = { id: number, game }
  const comment = await services.db.comment.findFirst({ where, include: { account: true } })
  if (!comment) return
  const isOwn = comment.accountId === account.id
  if (!isOwn && !account.isKeeper) throw failure('forbidden', 'not-yours')
  await services.db.comment.deleteMany({ where })
  await queueForArchive(services, [game])
  if (!isOwn)
    await logKeeperAct(services, account, 'comment-removed', {
      member: comment.account,
      detail: game,
    })
}

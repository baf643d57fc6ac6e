/** Table talk, which only a game's players see. */

import type { Context } from '../../db/database.js'
import type { Prisma } from '../../db/generated/client.js'
import { lockAccount } from '../../db/locks.js'
import { enqueue } from '../../db/queue.js'
import { transaction } from '../../db/transaction.js'
import { failure } from '../../support/failure.js'
import { DAY, withinLast } from '../../support/time.js'
import { remarkMade } from '../announcements.js'
import { parseGameId, printGameId } from '../game-id.js'
import { notDealt } from '../store/access.js'
import { loadOwnGame } from '../store/load.js'
import type { StoredGame } from '../store/stored-game.js'

const LONGEST_REMARK = 500
const REMARKS_A_DAY = 30
const REMARKS_SHOWN = 500

export interface Remark {
  readonly id: number
  readonly game: string
  readonly name: string
  readonly text: string
  readonly at: Date
}

/** Leaves what a database and a letter can both hold. Joiners stay, since emoji need them. */
const asOneLine = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\s\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim()

/** The other players' accounts. It refuses if all of them have been deleted. */
function listenersIn({ set }: StoredGame, speakerId: number): number[] {
  const others = set.invitations.filter(({ accountId }) => accountId !== speakerId)
  const present = others.filter(({ account }) => !account.isDeleted)
  if (present.length === 0) {
    throw failure('invalid', 'player-gone', { name: others[0]?.account.name ?? '' })
  }
  return present.map(({ accountId }) => accountId)
}

/** A repeat with the same `key` changes nothing. */
export function addRemark(
  { db, now }: Context,
  accountId: number,
  id: string,
  words: string,
  key?: string,
): Promise<void> {
  const text = asOneLine(words)
  return transaction(db, async (tx) => {
    // The lock keeps two requests from both being the first with a key, or the last of the day.
    await lockAccount(tx, accountId)
    const stored = await loadOwnGame(tx, id, accountId)
    // Otherwise an invitation would let anyone write to anyone.
    if (!stored.startedAt) throw notDealt(stored.status)
    if (text === '' || text.length > LONGEST_REMARK) {
      throw failure('invalid', 'bad-remark', { count: LONGEST_REMARK, length: text.length })
    }
    const listeners = listenersIn(stored, accountId)
    const own = { gameId: stored.id, accountId }
    if (key && (await tx.remark.count({ where: { ...own, key, text } }))) return
    const today = await tx.remark.count({ where: { ...own, at: withinLast(DAY, now()) } })
    if (today >= REMARKS_A_DAY) {
      throw failure('too-many', 'too-many-remarks', { count: REMARKS_A_DAY })
    }
    await tx.remark.create({ data: { ...own, text, key, at: now() } })
    const payload = { game: printGameId(stored), turn: stored.turn, from: accountId, text }
    const letters = listeners.map((listenerId) => remarkMade(payload, listenerId))
    await enqueue(tx, now(), letters)
  })
}

/** The latest, oldest first. */
async function findRemarks({ db }: Context, where: Prisma.RemarkWhereInput): Promise<Remark[]> {
  const include = {
    account: { select: { name: true } },
    game: { select: { setNumber: true, letter: true } },
  }
  const rows = await db.remark.findMany({
    where,
    include,
    orderBy: { id: 'desc' },
    take: REMARKS_SHOWN,
  })
  return rows.reverse().map(({ id, game, account, text, at }) => ({
    id,
    game: printGameId(game),
    name: account.name,
    text,
    at,
  }))
}

export async function talkOf(context: Context, accountId: number, id: string): Promise<Remark[]> {
  const stored = await loadOwnGame(context.db, id, accountId)
  return findRemarks(context, { gameId: stored.id })
}

export async function hasSpokenSince(
  { db }: Context,
  accountId: number,
  id: string,
  since: Date,
): Promise<boolean> {
  const game = parseGameId(id)
  if (!game) return false
  return (await db.remark.count({ where: { accountId, game, at: { gt: since } } })) > 0
}

export const talkHeardSince = (
  context: Context,
  accountId: number,
  since: Date,
): Promise<Remark[]> =>
  findRemarks(context, {
    at: { gte: since },
    accountId: { not: accountId },
    game: { players: { some: { accountId } } },
  })

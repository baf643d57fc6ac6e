/** Games played elsewhere, brought as protocol text. They are public and unrated. */

import { createHash } from 'node:crypto'
import { type Account, requireConfirmed } from '../../accounts/account.js'
import { DAILY_LIMITS, spendAllowance } from '../../accounts/allowances.js'
import type { Context } from '../../db/database.js'
import { lockAccount } from '../../db/locks.js'
import { transaction } from '../../db/transaction.js'
import { matchesRunningGame } from '../../play/read/running-copy.js'
import { threadColumns, threadField, threadKeyOf } from '../../play/talk/threads.js'
import type { Protocol } from '../../protocol/protocol.js'
import { readProtocol } from '../../protocol/text/read.js'
import { writeProtocol } from '../../protocol/text/write.js'
import { sumOf } from '../../rules/numbers.js'
import { failure } from '../../support/failure.js'

/** Of all an import's comments together, since each page and PDF of the game shows them all. */
const LONGEST_COMMENTS = 100_000
/** What each comment counts for besides its text. */
const COMMENT_OVERHEAD = 50
const LONGEST_NAME = 60

export interface ImportHeading {
  readonly id: string
  readonly game: string
  readonly names: string[]
  readonly by: string
  readonly at: Date
}

export const importIdOf = (number: number): string => `old-${number}`

export const importNumberIn = (id: string): number | undefined =>
  Number(/^old-(\d{1,9})$/i.exec(id)?.[1]) || undefined

function columnsOf(protocol: Protocol): {
  text: string
  ruleset: string
  names: string[]
  forumKey: string | null
} {
  const { forumKey } = threadColumns(threadField.safeParse(protocol.facts.Forum).data)
  return {
    text: writeProtocol(protocol),
    ruleset: protocol.game.ruleset,
    names: protocol.names.map((name) => [...name].slice(0, LONGEST_NAME).join('')),
    forumKey,
  }
}

function requireImportable({ game, comments }: Protocol): void {
  const hasMoves = game.steps.some(({ action }) => action.kind === 'move')
  if (!hasMoves) throw failure('refused', 'no-moves')
  const length = sumOf(comments, ({ text }) => text.length + COMMENT_OVERHEAD)
  if (length > LONGEST_COMMENTS) {
    throw failure('invalid', 'long-comments', { count: LONGEST_COMMENTS })
  }
}

/** Returns the import's id. A mistake in the text is thrown as a `ProtocolError`. */
export async function importGame(
  context: Context,
  account: Account,
  source: string | Uint8Array,
): Promise<string> {
  const { db, now } = context
  requireConfirmed(account)
  const protocol = readProtocol(typeof source === 'string' ? Buffer.from(source) : source)
  requireImportable(protocol)
  // An import is public, and a player's own copy of a running game holds their hand.
  if (await matchesRunningGame(context, protocol, account.id)) {
    throw failure('conflict', 'import-running')
  }
  const columns = columnsOf(protocol)
  const key = {
    accountId: account.id,
    hash: createHash('sha256').update(columns.text).digest('hex'),
  }
  const number = await transaction(db, async (tx) => {
    await lockAccount(tx, account.id)
    const same = await tx.import.findUnique({
      where: { accountId_hash: key },
      select: { number: true },
    })
    if (same) return same.number
    if (!(await spendAllowance(tx, now(), account.id, 'import'))) {
      throw failure('too-many', 'too-many-imports', { count: DAILY_LIMITS.import })
    }
    const data = { ...key, ...columns, createdAt: now() }
    const created = await tx.import.create({ data, select: { number: true } })
    return created.number
  })
  return importIdOf(number)
}

export async function readImport(
  { db }: Context,
  number: number,
): Promise<{ protocol: Protocol; owner: { id: number; name: string }; at: Date }> {
  const row = await db.import.findUnique({
    where: { number },
    include: { account: { select: { id: true, name: true } } },
  })
  if (!row) throw failure('not-found', 'game-not-found')
  return { protocol: readProtocol(row.text), owner: row.account, at: row.createdAt }
}

async function ownImport(context: Context, account: Account, number: number): Promise<Protocol> {
  const { protocol, owner } = await readImport(context, number)
  if (owner.id !== account.id && !account.isKeeper) throw failure('forbidden', 'not-yours')
  return protocol
}

export async function setImportThread(
  context: Context,
  account: Account,
  number: number,
  forum: string | null,
): Promise<void> {
  const protocol = await ownImport(context, account, number)
  const facts = { ...protocol.facts, Forum: forum ?? undefined }
  await context.db.import.update({ where: { number }, data: columnsOf({ ...protocol, facts }) })
}

export async function removeImport(
  context: Context,
  account: Account,
  number: number,
): Promise<void> {
  await ownImport(context, account, number)
  const where = { game: importIdOf(number) }
  await transaction(context.db, async (tx) => {
    await tx.comment.deleteMany({ where })
    await tx.analysis.deleteMany({ where })
    await tx.import.deleteMany({ where: { number } })
  })
}

interface ImportQuery {
  readonly limit: number
  readonly cursor?: string | undefined
  readonly forum?: string | undefined
}

/** The newest first. */
export async function listImports(
  { db }: Context,
  { limit, cursor, forum }: ImportQuery,
): Promise<{ imports: ImportHeading[]; next: string | null }> {
  const before = cursor === undefined ? undefined : importNumberIn(cursor)
  if (cursor !== undefined && !before) throw failure('invalid', 'bad-cursor')
  const rows = await db.import.findMany({
    where: { number: { lt: before }, ...(forum && { forumKey: threadKeyOf(forum) }) },
    select: {
      number: true,
      ruleset: true,
      names: true,
      createdAt: true,
      account: { select: { name: true } },
    },
    orderBy: { number: 'desc' },
    take: limit + 1,
  })
  const imports = rows.slice(0, limit).map(({ number, ruleset, names, createdAt, account }) => ({
    id: importIdOf(number),
    game: ruleset,
    names,
    by: account.name,
    at: createdAt,
  }))
  return { imports, next: rows.length > limit ? (imports.at(-1)?.id ?? null) : null }
}

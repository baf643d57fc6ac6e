/** Games played elsewhere, brought as protocol text. They are public and unrated. */

import { createHash } from 'node:crypto'
import type { Account } from '../../accounts/account.js'
import { DAILY_LIMITS, spendAllowance } from '../../accounts/allowances.js'
import { type KeeperActKind, logKeeperAct } from '../../accounts/keepers.js'
import type { Context } from '../../db/database.js'
import type { Prisma } from '../../db/generated/client.js'
import { lockAccount } from '../../db/locks.js'
import { type Db, transaction } from '../../db/transaction.js'
import { isRunningGame } from '../../play/read/running-copy.js'
import { threadColumns, threadField, threadKeyOf } from '../../play/talk/threads.js'
import type { Protocol } from '../../protocol/protocol.js'
import { requireShortComments } from '../../protocol/sources/limits.js'
import { readProtocol } from '../../protocol/text/read.js'
import { writeProtocol } from '../../protocol/text/write.js'
import { rulesetOf } from '../../rules/catalogue.js'
import { startOf } from '../../rules/seen-game.js'
import { failure } from '../../support/failure.js'
import { queueForArchive } from '../archive/queue.js'
import { forgetNotesOn } from './forget-notes.js'
import { importIdOf, importNumberIn } from './record-ids.js'

const LONGEST_NAME = 60

export interface ImportHeading {
  readonly id: string
  readonly game: string
  readonly names: string[]
  readonly by: string
  readonly at: Date
}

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

function requireMovesOrPosition({ game }: Protocol): void {
  const hasMoves = game.steps.some(({ action }) => action.kind === 'move')
  const hasPosition = startOf(rulesetOf(game.ruleset, game.rulesVersion), game) !== null
  if (!hasMoves && !hasPosition) throw failure('refused', 'no-moves')
}

export interface Imported {
  readonly id: string
  /** The same account has brought the same game before, and this is that import. */
  readonly isRepeat: boolean
}

export async function importGame(
  context: Context,
  account: Account,
  protocol: Protocol,
): Promise<Imported> {
  const { db, now } = context
  requireMovesOrPosition(protocol)
  requireShortComments(protocol)
  // An import is public, and a player's own copy of a running game holds their hand.
  if (await isRunningGame(context, protocol, account.id)) {
    throw failure('conflict', 'import-running')
  }
  const columns = columnsOf(protocol)
  const key = {
    accountId: account.id,
    hash: createHash('sha256').update(columns.text).digest('hex'),
  }
  return transaction(db, async (tx) => {
    await lockAccount(tx, account.id)
    const select = { number: true }
    const same = await tx.import.findUnique({ where: { accountId_hash: key }, select })
    if (same) return { id: importIdOf(same.number), isRepeat: true }
    if (!account.isKeeper && !(await spendAllowance(tx, now(), account.id, 'import'))) {
      throw failure('too-many', 'too-many-imports', { count: DAILY_LIMITS.import })
    }
    const created = await tx.import.create({
      data: { ...key, ...columns, createdAt: now() },
      select,
    })
    const id = importIdOf(created.number)
    await queueForArchive({ db: tx, now }, [id])
    return { id, isRepeat: false }
  })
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

/** A keeper may change anyone's, and `change` is what the log then says. */
async function ownImport(
  context: Context,
  account: Account,
  number: number,
  change: KeeperActKind,
): Promise<Protocol> {
  const { protocol, owner } = await readImport(context, number)
  if (owner.id === account.id) return protocol
  if (!account.isKeeper) throw failure('forbidden', 'not-yours')
  await logKeeperAct(context, account, change, { member: owner, detail: importIdOf(number) })
  return protocol
}

export async function setImportThread(
  context: Context,
  account: Account,
  number: number,
  forum: string | null,
): Promise<void> {
  const protocol = await ownImport(context, account, number, 'import-changed')
  const facts = { ...protocol.facts, Forum: forum ?? undefined }
  await context.db.import.update({ where: { number }, data: columnsOf({ ...protocol, facts }) })
}

export async function removeImport(
  context: Context,
  account: Account,
  number: number,
): Promise<void> {
  await ownImport(context, account, number, 'import-removed')
  const id = importIdOf(number)
  await transaction(context.db, async (tx) => {
    await forgetNotesOn(tx, id)
    await tx.import.deleteMany({ where: { number } })
    await queueForArchive({ ...context, db: tx }, [id])
  })
}

async function findImports(
  db: Db,
  where: Prisma.ImportWhereInput,
  take?: number,
): Promise<ImportHeading[]> {
  const rows = await db.import.findMany({
    where,
    select: {
      number: true,
      ruleset: true,
      names: true,
      createdAt: true,
      account: { select: { name: true } },
    },
    orderBy: { number: 'desc' },
    take,
  })
  return rows.map(({ number, ruleset, names, createdAt, account }) => ({
    id: importIdOf(number),
    game: ruleset,
    names,
    by: account.name,
    at: createdAt,
  }))
}

export async function importsAmong(
  { db }: Context,
  ids: readonly string[],
): Promise<ImportHeading[]> {
  const numbers = ids.flatMap((id) => importNumberIn(id) ?? [])
  return numbers.length > 0 ? findImports(db, { number: { in: numbers } }) : []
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
  const where = { number: { lt: before }, ...(forum && { forumKey: threadKeyOf(forum) }) }
  const found = await findImports(db, where, limit + 1)
  const imports = found.slice(0, limit)
  return { imports, next: found.length > limit ? (imports.at(-1)?.id ?? null) : null }
}

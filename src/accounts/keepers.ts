/** Those who keep the server, and the log of what they do. */
import type { Context } from '../db/database.js'
import { failure } from '../support/failure.js'
import type { KeyUnder } from '../support/sentence-types.js'
import type { Account } from './account.js'

/** Who gives a keeper's command: `null` for the shell. */
export type Keeper = Account | null

export type KeeperActKind = KeyUnder<'desk.log.act'>

export function requireKeeper({ isKeeper }: Account): void {
  if (!isKeeper) throw failure('forbidden', 'not-a-keeper')
}

export async function logKeeperAct(
  { db, now }: Context,
  by: Keeper,
  kind: KeeperActKind,
  { member, detail = '' }: { member?: Pick<Account, 'id' | 'name'>; detail?: string } = {},
): Promise<void> {
  const about = { accountId: member?.id, name: member?.name ?? '', detail }
  await db.keeperAct.create({ data: { keeperId: by?.id, kind, ...about, at: now() } })
}

export const listKeepers = ({ db }: Context): Promise<Account[]> =>
  db.account.findMany({ where: { isKeeper: true, blockedAt: null }, orderBy: { id: 'asc' } })

/** Only the shell can, so that a stolen password does not win the club for good. */
export async function setKeeper(context: Context, id: number, isKeeper: boolean): Promise<void> {
  const member = await context.db.account.update({ where: { id }, data: { isKeeper } })
  await logKeeperAct(context, null, isKeeper ? 'keeper-added' : 'keeper-removed', { member })
}

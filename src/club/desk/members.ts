/** What a keeper can do to a member, at the desk or in the shell. */
import { type Account, isGuest } from '../../accounts/account.js'
import { nameKeyOf } from '../../accounts/fields.js'
import { setName } from '../../accounts/guests.js'
import { type Keeper, logKeeperAct } from '../../accounts/keepers.js'
import { LINK_LETTERS_AN_HOUR, queueLinkLetter } from '../../accounts/links.js'
import type { Context } from '../../db/database.js'
import type { Prisma } from '../../db/generated/client.js'
import { escapeLike } from '../../db/like.js'
import { enqueue } from '../../db/queue.js'
import { transaction } from '../../db/transaction.js'
import { failure } from '../../support/failure.js'
import { newestFirst, type PageRequest } from '../paging.js'

const PEOPLE = { botLevel: null, isDeleted: false }

export const MEMBER_FILTERS = ['all', 'waiting', 'unconfirmed', 'blocked', 'keepers'] as const
export type MemberFilter = (typeof MEMBER_FILTERS)[number]

const FILTERS: Record<MemberFilter, Prisma.AccountWhereInput> = {
  all: {},
  waiting: { application: { not: null } },
  unconfirmed: { confirmedAt: null, application: null },
  blocked: { blockedAt: { not: null }, application: null },
  keepers: { isKeeper: true },
}

export const MEMBER_STATES = [
  'waiting',
  'blocked',
  'keeper',
  'guest',
  'unconfirmed',
  'member',
] as const

export function stateOf(account: Account): (typeof MEMBER_STATES)[number] {
  if (account.application !== null) return 'waiting'
  if (account.blockedAt) return 'blocked'
  if (account.isKeeper) return 'keeper'
  if (isGuest(account)) return 'guest'
  return account.confirmedAt ? 'member' : 'unconfirmed'
}

export interface MemberQuery extends PageRequest {
  /** A part of a name or of an address. */
  readonly search?: string | undefined
  readonly only: MemberFilter
}

export function findMembers(
  { db }: Context,
  { search, only, ...page }: MemberQuery,
): Promise<{ rows: Account[]; next: string | null }> {
  const OR = search
    ? [
        { nameKey: { contains: escapeLike(nameKeyOf(search)) } },
        { email: { contains: escapeLike(search.toLowerCase()) } },
      ]
    : undefined
  return newestFirst(page, ({ where, ...window }) =>
    db.account.findMany({ ...window, where: { ...where, ...PEOPLE, ...FILTERS[only], OR } }),
  )
}

export const countApplicants = ({ db }: Context, since?: Date): Promise<number> =>
  db.account.count({ where: { ...FILTERS.waiting, createdAt: { gt: since } } })

/** Those who have gone meanwhile are left out. */
export const membersWithIds = ({ db }: Context, ids: number[]): Promise<Account[]> =>
  db.account.findMany({ where: { id: { in: ids }, ...PEOPLE }, orderBy: { id: 'desc' } })

export async function memberWithId(context: Context, id: number): Promise<Account> {
  const [member] = await membersWithIds(context, [id])
  if (!member) throw failure('not-found', 'no-such-member')
  return member
}

/** One keeper cannot shut out another. The shell can. */
export function requireNoKeeper(by: Keeper, { isKeeper, name }: Account): void {
  if (by && isKeeper) throw failure('forbidden', 'member-is-keeper', { name })
}

/** The letter that asks to confirm the address is also what tells them. */
export function approve(outer: Context, by: Keeper, member: Account): Promise<void> {
  return transaction(outer.db, async (db) => {
    const where = { id: member.id, ...FILTERS.waiting }
    const { count } = await db.account.updateMany({
      where,
      data: { application: null, blockedAt: null },
    })
    if (count === 0) return
    const payload = { email: member.email, isApproved: true }
    await enqueue(db, outer.now(), [{ kind: 'confirm-address', accountId: member.id, payload }])
    await logKeeperAct({ ...outer, db }, by, 'approved', { member })
  })
}

export async function setBlocked(
  context: Context,
  by: Keeper,
  member: Account,
  isBlocked: boolean,
): Promise<void> {
  if (isBlocked) requireNoKeeper(by, member)
  if (member.application !== null && !isBlocked) return approve(context, by, member)
  if (isBlocked === (member.blockedAt !== null)) return
  const blockedAt = isBlocked ? context.now() : null
  await context.db.account.update({ where: { id: member.id }, data: { blockedAt } })
  await logKeeperAct(context, by, isBlocked ? 'blocked' : 'unblocked', { member })
}

/** The member is told, since they may sign in by their name. */
export async function renameMember(
  outer: Context,
  by: Keeper,
  member: Account,
  name: string,
): Promise<void> {
  if (name === member.name) return
  await transaction(outer.db, async (db) => {
    const context = { ...outer, db }
    const accountId = member.id
    await setName(context, member, name)
    await db.report.deleteMany({ where: { kind: 'name', subjectId: accountId } })
    await enqueue(db, context.now(), [
      { kind: 'renamed', accountId, payload: { name: member.name } },
    ])
    await logKeeperAct(context, by, 'renamed', { member, detail: name })
  })
}

/** The link goes only to the member's own address, so a keeper gains no way in. */
export async function sendReset(context: Context, by: Keeper, member: Account): Promise<void> {
  if (member.blockedAt) throw failure('conflict', 'member-is-blocked', { name: member.name })
  const purpose = isGuest(member) ? 'join' : 'reset-password'
  const isQueued = await queueLinkLetter(
    context.db,
    context.now(),
    member.id,
    purpose,
    member.email,
  )
  if (!isQueued) throw failure('too-many', 'too-many-letters', { count: LINK_LETTERS_AN_HOUR })
  await logKeeperAct(context, by, 'reset', { member })
}

export async function setEarlierKvabs(
  context: Context,
  by: Keeper,
  member: Account,
  earlierKvabs: number,
): Promise<void> {
  if (earlierKvabs === member.earlierKvabs) return
  await context.db.account.update({ where: { id: member.id }, data: { earlierKvabs } })
  await logKeeperAct(context, by, 'kvabs', { member, detail: String(earlierKvabs) })
}

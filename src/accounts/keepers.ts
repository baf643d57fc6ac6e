/** Those who keep the server, and what they decide about accounts. */
import type { Context } from '../db/database.js'
import type { Account } from './account.js'

const SIGN_UP_CLOSED = { name: 'sign-up-closed' }

export const listKeepers = ({ db }: Context): Promise<Account[]> =>
  db.account.findMany({ where: { isKeeper: true, blockedAt: null }, orderBy: { id: 'asc' } })

export async function setKeeper({ db }: Context, id: number, isKeeper: boolean): Promise<void> {
  await db.account.update({ where: { id }, data: { isKeeper } })
}

export const listBlocked = ({ db }: Context): Promise<Account[]> =>
  db.account.findMany({
    where: { blockedAt: { not: null }, isDeleted: false },
    orderBy: { blockedAt: 'asc' },
  })

export async function setBlocked(
  { db, now }: Context,
  id: number,
  isBlocked: boolean,
): Promise<void> {
  await db.account.updateMany({
    where: { id, isDeleted: false },
    data: { blockedAt: isBlocked ? now() : null },
  })
}

export const isSignUpClosed = async ({ db }: Context): Promise<boolean> =>
  (await db.flag.count({ where: SIGN_UP_CLOSED })) > 0

export async function setSignUpClosed({ db }: Context, isClosed: boolean): Promise<void> {
  if (isClosed) await db.flag.createMany({ data: SIGN_UP_CLOSED, skipDuplicates: true })
  else await db.flag.deleteMany({ where: SIGN_UP_CLOSED })
}

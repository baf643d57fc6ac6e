/** Confirmed accounts in bulk, with their tokens, for scripts that need hundreds. */
import { createHmac, randomBytes } from 'node:crypto'
import { hashPassword } from '../../src/accounts/passwords.js'
import type { Db } from '../../src/db/transaction.js'

export const JWT_SECRET = randomBytes(16).toString('hex')
export const MEMBERS_PASSWORD = 'only for a script'

export interface Member {
  readonly id: number
  readonly name: string
  readonly email: string
  readonly token: string
}

function tokenOf(id: number): string {
  const parts = [
    { alg: 'HS256', typ: 'JWT' },
    { sub: String(id), generation: 0 },
  ]
  const signed = parts
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.')
  return `${signed}.${createHmac('sha256', JWT_SECRET).update(signed).digest('base64url')}`
}

/** Their ids run on without a gap. */
export async function enrolMembers(db: Db, count: number, prefix = 'm'): Promise<Member[]> {
  const now = new Date()
  const shared = {
    passwordHash: await hashPassword(MEMBERS_PASSWORD),
    confirmedAt: now,
    createdAt: now,
  }
  const data = Array.from({ length: count }, (_, index) => `${prefix}${index}`).map((name) => ({
    ...shared,
    ...{
      name,
      nameKey: name,
      email: `${name}@mail.example`,
      unsubscribeKey: name,
      language: 'en',
      timeZone: 'UTC',
    },
  }))
  const accounts = await db.account.createManyAndReturn({
    data,
    select: { id: true, name: true, email: true },
  })
  return accounts.map((account) => ({ ...account, token: tokenOf(account.id) }))
}

export function itemAt<T>(items: readonly T[], index: number): T {
  const item = items[index % items.length]
  if (item === undefined) throw new Error('The list is empty')
  return item
}

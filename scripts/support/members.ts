/** Confirmed accounts in bulk, with their tokens, for scripts that need hundreds. */
import { createHmac, randomBytes } from 'node:crypto'
import { hashPassword } from '../../src/accounts/passwords.js'
import type { Db } from '../../src/db/transaction.js'
import { DAY, SECOND } from '../../src/support/time.js'

export const JWT_SECRET = randomBytes(16).toString('hex')
export const MEMBERS_PASSWORD = 'only for a script'

export interface Member {
  readonly id: number
  readonly name: string
  readonly email: string
  readonly token: string
}

const encode = (part: object): string => Buffer.from(JSON.stringify(part)).toString('base64url')

/** A token as the server would give it on signing in, before any change of password. */
export function tokenOf(subject: string, secret: string = JWT_SECRET): string {
  const head = encode({ alg: 'HS256', typ: 'JWT' })
  const iat = Math.floor(Date.now() / SECOND)
  const claims = encode({ sub: subject, generation: 0, iat, exp: iat + (30 * DAY) / SECOND })
  const signature = createHmac('sha256', secret).update(`${head}.${claims}`).digest('base64url')
  return `${head}.${claims}.${signature}`
}

/** Their ids run on without a gap. */
export async function enrolMembers(db: Db, count: number, prefix = 'm'): Promise<Member[]> {
  const now = new Date()
  const passwordHash = await hashPassword(MEMBERS_PASSWORD)
  const names = Array.from({ length: count }, (_, index) => `${prefix}${index}`)
  const data = names.map((name) => ({
    name,
    nameKey: name,
    email: `${name}@mail.example`,
    unsubscribeKey: name,
    language: 'en',
    timeZone: 'UTC',
    passwordHash,
    confirmedAt: now,
    createdAt: now,
  }))
  const accounts = await db.account.createManyAndReturn({
    data,
    select: { id: true, subject: true, name: true, email: true },
  })
  return accounts.map(({ subject, ...account }) => ({ ...account, token: tokenOf(subject) }))
}

/** An index past the end goes round to the start. */
export function itemAt<T>(items: readonly T[], index: number): T {
  const item = items[index % items.length]
  if (item === undefined) throw new Error('The list is empty')
  return item
}

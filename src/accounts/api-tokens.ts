/** Personal tokens for programs. Only a hash of each is stored. */
import { randomBytes } from 'node:crypto'
import type { Context } from '../db/database.js'
import type { ApiToken } from '../db/generated/client.js'
import { failure } from '../support/failure.js'
import { HOUR } from '../support/time.js'
import type { Account } from './account.js'
import { plainLine } from './fields.js'
import { hashOfToken } from './links.js'
import { requirePassword } from './passwords.js'

export type { ApiToken }

export const API_TOKEN_PREFIX = 'gb_'
const MOST_TOKENS = 20

export const tokenNameField = plainLine(60).min(1)

/** It takes the password, so that a stolen token cannot be used to make more. */
export async function createApiToken(
  { db, now }: Context,
  account: Account,
  password: string,
  name: string,
): Promise<ApiToken & { token: string }> {
  await requirePassword(account, password)
  const accountId = account.id
  const tokens = await db.apiToken.findMany({ where: { accountId }, select: { name: true } })
  // Names are unique, so that a form that is sent twice makes one token.
  if (tokens.some((each) => each.name === name)) throw failure('conflict', 'token-exists', { name })
  if (tokens.length >= MOST_TOKENS) {
    throw failure('conflict', 'too-many-tokens', { count: MOST_TOKENS })
  }
  const token = API_TOKEN_PREFIX + randomBytes(20).toString('hex')
  const row = await db.apiToken.create({
    data: { accountId, name, hash: hashOfToken(token), createdAt: now() },
  })
  return { ...row, token }
}

export const listApiTokens = ({ db }: Context, accountId: number): Promise<ApiToken[]> =>
  db.apiToken.findMany({ where: { accountId }, orderBy: { id: 'asc' } })

export async function revokeApiToken(
  { db }: Context,
  accountId: number,
  id: number,
): Promise<void> {
  await db.apiToken.deleteMany({ where: { accountId, id } })
}

export async function accountWithApiToken(
  { db, now }: Context,
  token: string,
): Promise<Account | null> {
  const row = await db.apiToken.findUnique({
    where: { hash: hashOfToken(token) },
    include: { account: true },
  })
  if (!row || row.account.blockedAt) return null
  // The time of use is kept only to the hour, so that most requests write nothing.
  if (!row.usedAt || now().getTime() - row.usedAt.getTime() >= HOUR) {
    await db.apiToken.updateMany({ where: { id: row.id }, data: { usedAt: now() } })
  }
  return row.account
}

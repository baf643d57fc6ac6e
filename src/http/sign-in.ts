/**
 * Tokens, for the API's header and the pages' cookie. Each holds its account's subject, which no
 * other account ever gets, and its generation number, which a new password changes.
 */
import { randomUUID } from 'node:crypto'
import jwt from '@fastify/jwt'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { z } from 'zod'
import type { Account } from '../accounts/account.js'
import { API_TOKEN_PREFIX, accountWithApiToken } from '../accounts/api-tokens.js'
import { requireKeeper } from '../accounts/keepers.js'
import { hashOfToken } from '../accounts/links.js'
import { cookieSeries, recordRevocation } from '../accounts/sessions.js'
import type { Context } from '../db/database.js'
import { accountOfToken } from '../db/raw-queries.js'
import type { Db } from '../db/transaction.js'
import { failure } from '../support/failure.js'
import { SECOND } from '../support/time.js'

declare module 'fastify' {
  interface FastifyInstance {
    cookieSeries: string
  }
  interface FastifyRequest {
    account: Account | null
  }
}

export const TOKEN_DAYS = 30

const claimsSchema = z.object({
  sub: z.string(),
  generation: z.int(),
  iat: z.int(),
  exp: z.int(),
  /** Only a cookie has it, and not one of release 0.1.0. */
  series: z.string().optional(),
})
type Claims = z.infer<typeof claimsSchema>

/** For a route's schema: it both documents that a token is needed and demands one. */
export const SIGNED_IN = [{ bearer: [] }]
/** The same in the document, but only a keeper's token will do. */
export const KEEPERS_ONLY = [{ bearer: [] }]
export const ANYONE: Record<string, string[]>[] = [{}, ...SIGNED_IN]

/** `jti` sets apart two sign-ins in one second, so that one can be revoked without the other. */
export function tokenFor(app: FastifyInstance, account: Account, series?: string): string {
  const { subject, tokenGeneration } = account
  return app.jwt.sign({ sub: subject, generation: tokenGeneration, jti: randomUUID(), series })
}

export function accountOf({ account }: FastifyRequest): Account {
  if (!account) throw failure('unauthorised', 'sign-in-required')
  return account
}

function verifiedClaims(app: FastifyInstance, token: string): Claims | null {
  try {
    return claimsSchema.parse(app.jwt.verify(token))
  } catch {
    return null
  }
}

/** The signature is left out, since base64 can spell the same one in several ways. */
const hashOfClaims = (token: string): string => hashOfToken(token.split('.', 2).join('.'))

/** Release 0.1.0 named an account by its id, which a restore may have passed on to a later one. */
function isOfEarlierAccount({ sub, iat }: Claims, { id, createdAt }: Account): boolean {
  return sub === String(id) && (iat + 1) * SECOND <= createdAt.getTime()
}

export async function accountWithToken(
  app: FastifyInstance,
  db: Db,
  token: string,
): Promise<Account | null> {
  const claims = verifiedClaims(app, token)
  if (!claims) return null
  if (claims.series && claims.series !== app.cookieSeries) return null
  const account = await accountOfToken(db, claims.sub, hashOfClaims(token))
  if (!account || account.blockedAt || isOfEarlierAccount(claims, account)) return null
  return account.tokenGeneration === claims.generation ? account : null
}

export async function revokeToken(app: FastifyInstance, db: Db, token: string): Promise<void> {
  const claims = verifiedClaims(app, token)
  if (claims) await recordRevocation(db, hashOfClaims(token), new Date(claims.exp * SECOND))
}

export async function useTokens(app: FastifyInstance, db: Db, secret: string): Promise<void> {
  app.decorate('cookieSeries', await cookieSeries(db))
  await app.register(jwt, {
    secret,
    sign: { algorithm: 'HS256', expiresIn: `${TOKEN_DAYS}d` },
    verify: { algorithms: ['HS256'] },
  })
}

/** A token from signing in, or a personal one. */
export function accountWithAnyToken(
  app: FastifyInstance,
  context: Context,
  token: string,
): Promise<Account | null> {
  if (token.startsWith(API_TOKEN_PREFIX)) return accountWithApiToken(context, token)
  return accountWithToken(app, context.db, token)
}

/** The hash by which a token is revoked, and when it runs out. A personal one never does. */
export function termsOfToken(
  app: FastifyInstance,
  token: string,
): { hash: string; expiresAt: number } {
  const claims = verifiedClaims(app, token)
  if (claims) return { hash: hashOfClaims(token), expiresAt: claims.exp * SECOND }
  return { hash: hashOfToken(token), expiresAt: Number.POSITIVE_INFINITY }
}

export const bearerTokenOf = ({ headers }: FastifyRequest): string =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? ''

/** The API never reads the cookie, so no other site can act through it. */
export function useBearerTokens(app: FastifyInstance, context: Context): void {
  // This hook runs after the rate limit, and before a stranger's body is read.
  app.addHook('preParsing', async (request) => {
    const security = request.routeOptions.schema?.security
    if (security && request.headers.authorization) {
      request.account = await accountWithAnyToken(app, context, bearerTokenOf(request))
      if (!request.account) throw failure('unauthorised', 'bad-token')
    }
    if (security === SIGNED_IN) accountOf(request)
    if (security === KEEPERS_ONLY) requireKeeper(accountOf(request))
  })
}

/**
 * Tokens, for the API's header and the pages' cookie. Each holds its account's generation number,
 * which a new password raises, and so ends the older tokens.
 */
import jwt from '@fastify/jwt'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { z } from 'zod'
import type { Account } from '../accounts/account.js'
import { API_TOKEN_PREFIX, accountWithApiToken } from '../accounts/api-tokens.js'
import type { Context } from '../db/database.js'
import { accountById } from '../db/raw-queries.js'
import type { Db } from '../db/transaction.js'
import { failure } from '../support/failure.js'

declare module 'fastify' {
  interface FastifyRequest {
    account: Account | null
  }
}

export const TOKEN_DAYS = 30

const claimsSchema = z.object({ sub: z.coerce.number().pipe(z.int32()), generation: z.int() })

/** For a route's schema: it both documents that a token is needed and demands one. */
export const SIGNED_IN = [{ bearer: [] }]
export const ANYONE: Record<string, string[]>[] = [{}, ...SIGNED_IN]

export const tokenFor = (app: FastifyInstance, account: Account): string =>
  app.jwt.sign({ sub: String(account.id), generation: account.tokenGeneration })

export function accountOf({ account }: FastifyRequest): Account {
  if (!account) throw failure('unauthorised', 'sign-in-required')
  return account
}

function verifiedClaims(app: FastifyInstance, token: string): z.infer<typeof claimsSchema> | null {
  try {
    return claimsSchema.parse(app.jwt.verify(token))
  } catch {
    return null
  }
}

export async function accountWithToken(
  app: FastifyInstance,
  db: Db,
  token: string,
): Promise<Account | null> {
  const claims = verifiedClaims(app, token)
  if (!claims) return null
  const account = await accountById(db, claims.sub)
  if (!account || account.blockedAt) return null
  return account.tokenGeneration === claims.generation ? account : null
}

export async function useTokens(app: FastifyInstance, secret: string): Promise<void> {
  await app.register(jwt, {
    secret,
    sign: { algorithm: 'HS256', expiresIn: `${TOKEN_DAYS}d` },
    verify: { algorithms: ['HS256'] },
  })
}

/** The API never reads the cookie, so no other site can act through it. */
export function useBearerTokens(app: FastifyInstance, context: Context): void {
  // This hook runs after the rate limit, and before a stranger's body is read.
  app.addHook('preParsing', async (request) => {
    const security = request.routeOptions.schema?.security
    const { authorization } = request.headers
    if (security && authorization) {
      const token = /^Bearer +(\S+)$/i.exec(authorization)?.[1] ?? ''
      request.account = token.startsWith(API_TOKEN_PREFIX)
        ? await accountWithApiToken(context, token)
        : await accountWithToken(app, context.db, token)
      if (!request.account) throw failure('unauthorised', 'bad-token')
    }
    if (security === SIGNED_IN) accountOf(request)
  })
}

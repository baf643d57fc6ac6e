/** Bearer tokens. One holds its account's generation, so a new password ends it. */
import jwt from '@fastify/jwt'
import type { FastifyInstance, FastifyRequest } from 'fastify'
import { z } from 'zod'
import { type Account, accountById } from '../accounts/account.js'
import type { Db } from '../db/database.js'
import { failure } from '../failure.js'

declare module 'fastify' {
  interface FastifyRequest {
    account: Account | null
  }
}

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

async function readToken(request: FastifyRequest, db: Db): Promise<Account> {
  const claims = claimsSchema.safeParse(await request.jwtVerify().catch(() => null)).data
  const account = claims && (await accountById(db, claims.sub))
  if (!account || account.tokenGeneration !== claims.generation) throw failure('unauthorised', 'bad-token')
  return account
}

export async function useBearerTokens(app: FastifyInstance, db: Db, secret: string): Promise<void> {
  await app.register(jwt, { secret, sign: { algorithm: 'HS256', expiresIn: '30d' }, verify: { algorithms: ['HS256'] } })
  // After the rate limit, and before a stranger's body is read.
  app.addHook('preParsing', async (request) => {
    const security = request.routeOptions.schema?.security
    if (security && request.headers.authorization) request.account = await readToken(request, db)
    if (security === SIGNED_IN) accountOf(request)
  })
}

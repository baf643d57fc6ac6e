/** The sites that sign their members in here, and what OpenID Connect stores for them. */

import { generateKeyPairSync, randomBytes } from 'node:crypto'
import type { Adapter, AdapterPayload, JWK } from 'oidc-provider'
import { asJson, type Context, isDuplicate, secretNamed } from '../db/database.js'
import type { Forum } from '../db/generated/client.js'
import { consumeOidcRecord } from '../db/raw-queries.js'
import type { Db } from '../db/transaction.js'
import { SetupError } from '../support/failure.js'
import { SECOND } from '../support/time.js'

export const OIDC_PATH = '/oidc'

function requireRedirect(address: string): void {
  const url = URL.canParse(address) && new URL(address)
  const isSafe =
    url &&
    (url.protocol === 'https:' ||
      (url.protocol === 'http:' && ['localhost', '127.0.0.1', '[::1]'].includes(url.hostname)))
  if (!isSafe || /[#*\s]/.test(address)) {
    throw new SetupError(
      `“${address}” is no address to return to. Give the forum's whole callback address: https://…, with no # or *.`,
    )
  }
}

export async function addForum(
  { db }: Context,
  name: string,
  redirects: readonly string[],
): Promise<Forum> {
  redirects.forEach(requireRedirect)
  const data = {
    name,
    redirects: [...redirects],
    clientId: randomBytes(12).toString('hex'),
    secret: randomBytes(32).toString('hex'),
  }
  return db.forum.create({ data }).catch((error: unknown) => {
    throw isDuplicate(error)
      ? new SetupError(
          `A forum named “${name}” is registered already. Remove it first, or choose another name.`,
        )
      : error
  })
}

export const listForums = ({ db }: Context): Promise<Forum[]> =>
  db.forum.findMany({ orderBy: { name: 'asc' } })
export const forumById = ({ db }: Context, clientId: string): Promise<Forum | null> =>
  db.forum.findUnique({ where: { clientId } })

export async function removeForum({ db }: Context, name: string): Promise<void> {
  if ((await db.forum.deleteMany({ where: { name } })).count === 0)
    throw new SetupError(`No forum is named “${name}”.`)
}

export async function signingKey(db: Db): Promise<JWK> {
  const make = (): string =>
    JSON.stringify(
      generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' }),
    )
  return JSON.parse(await secretNamed(db, 'oidc-signing', make))
}

export async function forgetExpiredSignIns({ db, now }: Context): Promise<void> {
  await db.oidcRecord.deleteMany({ where: { expiresAt: { lt: now() } } })
}

/** The library checks each record's expiry itself. */
export function storeFor({ db, now }: Context, model: string): Adapter {
  const found = async (
    where: { id: string } | { uid: string },
  ): Promise<AdapterPayload | undefined> => {
    // What a stranger sends may hold characters that the database refuses.
    if (!/^[\w-]{1,200}$/.test(Object.values(where).join())) return undefined
    if (model !== 'Client') {
      const record = await db.oidcRecord.findFirst({ where: { model, ...where } })
      // Only `upsert` writes these rows, with what the library gave it.
      return record?.payload as AdapterPayload | undefined
    }
    const forum = 'id' in where && (await forumById({ db, now }, where.id))
    return forum
      ? {
          client_id: forum.clientId,
          client_secret: forum.secret,
          client_name: forum.name,
          redirect_uris: forum.redirects,
        }
      : undefined
  }
  return {
    find: (id) => found({ id }),
    findByUid: (uid) => found({ uid }),
    findByUserCode: async () => undefined,
    async upsert(id, payload, seconds = 0) {
      const stored = JSON.parse(
        JSON.stringify(payload, (_, value) =>
          typeof value === 'string' ? value.replace(/[\0\p{Cs}]/gu, '') : value,
        ),
      )
      const data = {
        payload: asJson(stored),
        grantId: payload.grantId,
        uid: payload.uid,
        expiresAt: new Date(now().getTime() + seconds * SECOND),
      }
      await db.oidcRecord.upsert({
        where: { model_id: { model, id } },
        create: { model, id, ...data },
        update: data,
      })
    },
    // One statement, so that of two requests with the same code only one is served.
    async consume(id) {
      const epochSeconds = Math.floor(now().getTime() / SECOND)
      const isFirstUse = await consumeOidcRecord(db, model, id, epochSeconds)
      if (!isFirstUse)
        throw new (await import('oidc-provider')).errors.InvalidGrant('it has been used')
    },
    destroy: async (id) => void (await db.oidcRecord.deleteMany({ where: { model, id } })),
    revokeByGrantId: async (grantId) =>
      void (await db.oidcRecord.deleteMany({ where: { model, grantId } })),
  }
}

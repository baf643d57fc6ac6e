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

const LOOPBACK_HOSTS = ['localhost', '127.0.0.1', '[::1]']

function isSafeRedirect(address: string): boolean {
  if (!URL.canParse(address) || /[#*\s]/.test(address)) return false
  const { protocol, hostname } = new URL(address)
  return protocol === 'https:' || (protocol === 'http:' && LOOPBACK_HOSTS.includes(hostname))
}

function requireRedirect(address: string): void {
  if (isSafeRedirect(address)) return
  throw new SetupError(
    `“${address}” is no address to return to. ` +
      "Give the forum's whole callback address: https://…, with no # or *.",
  )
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
    if (!isDuplicate(error)) throw error
    throw new SetupError(
      `A forum named “${name}” is registered already. Remove it first, or choose another name.`,
    )
  })
}

export const listForums = ({ db }: Context): Promise<Forum[]> =>
  db.forum.findMany({ orderBy: { name: 'asc' } })
export const forumById = ({ db }: Context, clientId: string): Promise<Forum | null> =>
  db.forum.findUnique({ where: { clientId } })

export async function removeForum({ db }: Context, name: string): Promise<void> {
  const { count } = await db.forum.deleteMany({ where: { name } })
  if (count === 0) throw new SetupError(`No forum is named “${name}”.`)
}

function newSigningKey(): string {
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 })
  return JSON.stringify(privateKey.export({ format: 'jwk' }))
}

export async function signingKey(db: Db): Promise<JWK> {
  return JSON.parse(await secretNamed(db, 'oidc-signing', newSigningKey))
}

export async function forgetExpiredSignIns({ db, now }: Context): Promise<void> {
  await db.oidcRecord.deleteMany({ where: { expiresAt: { lt: now() } } })
}

/** What a stranger sends may hold characters that the database refuses. */
const isStorableKey = (key: string): boolean => /^[\w-]{1,200}$/.test(key)

/** PostgreSQL's JSON takes neither a zero character nor half of a surrogate pair. */
function storable(payload: AdapterPayload): AdapterPayload {
  const clean = (_: string, value: unknown): unknown =>
    typeof value === 'string' ? value.replace(/[\0\p{Cs}]/gu, '') : value
  return JSON.parse(JSON.stringify(payload, clean))
}

async function findClient(context: Context, clientId: string): Promise<AdapterPayload | undefined> {
  const forum = await forumById(context, clientId)
  if (!forum) return undefined
  return {
    client_id: forum.clientId,
    client_secret: forum.secret,
    client_name: forum.name,
    redirect_uris: forum.redirects,
  }
}

/** The library checks each record's expiry itself. */
export function storeFor(context: Context, model: string): Adapter {
  const { db, now } = context
  const findRecord = async (
    key: { id: string } | { uid: string },
  ): Promise<AdapterPayload | undefined> => {
    const record = await db.oidcRecord.findFirst({ where: { model, ...key } })
    // Only `upsert` writes these rows, with what the library gave it.
    return record?.payload as AdapterPayload | undefined
  }
  return {
    async find(id) {
      if (!isStorableKey(id)) return undefined
      return model === 'Client' ? findClient(context, id) : findRecord({ id })
    },
    findByUid: async (uid) => (isStorableKey(uid) ? findRecord({ uid }) : undefined),
    findByUserCode: async () => undefined,
    async upsert(id, payload, seconds = 0) {
      const data = {
        payload: asJson(storable(payload)),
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
      if (isFirstUse) return
      const { errors } = await import('oidc-provider')
      throw new errors.InvalidGrant('it has been used')
    },
    async destroy(id) {
      await db.oidcRecord.deleteMany({ where: { model, id } })
    },
    async revokeByGrantId(grantId) {
      await db.oidcRecord.deleteMany({ where: { model, grantId } })
    },
  }
}

/** What ends a sign-in before its time: signing out, and a restore. */
import { type Context, secretNamed } from '../db/database.js'
import type { Db } from '../db/transaction.js'

const COOKIE_SERIES = 'cookie-series'

/** A random label that every cookie carries. A new label ends them all. */
export const cookieSeries = (db: Db): Promise<string> => secretNamed(db, COOKIE_SERIES)

/** A server reads the label as it starts, so this must come before that. */
export async function endAllCookies(db: Db): Promise<void> {
  await db.secret.deleteMany({ where: { name: COOKIE_SERIES } })
}

export async function recordRevocation(db: Db, hash: string, expiresAt: Date): Promise<void> {
  await db.revokedToken.createMany({ data: { hash, expiresAt }, skipDuplicates: true })
}

export async function forgetExpiredRevocations({ db, now }: Context): Promise<void> {
  await db.revokedToken.deleteMany({ where: { expiresAt: { lt: now() } } })
}

import { randomBytes, randomInt } from 'node:crypto'
import type { Account } from '../db/generated/client.js'
import type { Db } from '../db/transaction.js'
import { failure, failureSaying } from '../support/failure.js'
import { givenName, type NameKind, nameIn } from '../support/given-names.js'
import { LANGUAGES, type Language } from '../support/language.js'
import { botLevelIn, withoutHumanMark } from './bot-names.js'
import { languageField, nameKeyOf, spellingsOf } from './fields.js'

export type { Account }

export const languageOf = (account: Account): Language => languageField.parse(account.language)

/** The name as it was typed comes first. One that the server gave may be typed in any language. */
export function nameKeysOf(name: string): string[] {
  const translations = LANGUAGES.map((language) => nameIn(language, name.trim()))
  return [...new Set([name, ...translations].map(nameKeyOf))]
}

export async function accountNamed(db: Db, name: string): Promise<Account | null> {
  for (const nameKey of nameKeysOf(name)) {
    const account = await db.account.findUnique({ where: { nameKey } })
    if (account) return account
  }
  return null
}

/** Refuses a name that would be taken for one that the server gives. */
export function requireOwnName(name: string): void {
  const isLikeBot = botLevelIn(withoutHumanMark(name)) !== null
  if (isLikeBot || nameKeysOf(name).length > 1) {
    throw failureSaying('conflict', 'name-taken', 'error.name-reserved', { text: name })
  }
}

async function accountAt(db: Db, address: string): Promise<Account | null> {
  for (const email of spellingsOf(address)) {
    const account = await db.account.findUnique({ where: { email } })
    if (account) return account
  }
  return null
}

/** `login` is a name or an address. */
export const accountByLogin = (db: Db, login: string): Promise<Account | null> =>
  login.includes('@') ? accountAt(db, login.trim()) : accountNamed(db, login)

/** A guest was invited by address, has no password, and plays by letter. */
export const isGuest = ({ passwordHash }: Account): boolean => passwordHash === null

/** Only an account with a confirmed address may publish what other people will see. */
export function requireConfirmed({ confirmedAt }: Account): void {
  if (!confirmedAt) throw failure('forbidden', 'confirm-to-publish')
}

/** A name that nobody has, such as “Guest 4821”. The numbers grow longer when many are taken. */
export async function numberedName(
  db: Db,
  kind: NameKind,
  language: Language,
  below = 100_000,
): Promise<string> {
  const name = givenName(kind, randomInt(1000, below), language)
  return (await accountNamed(db, name)) ? numberedName(db, kind, language, 2 * below) : name
}

type NewAccount = Pick<Account, 'name' | 'email' | 'language' | 'timeZone'> &
  Partial<Pick<Account, 'passwordHash' | 'isNamed' | 'botLevel' | 'confirmedAt' | 'notices'>> &
  Partial<Pick<Account, 'application' | 'blockedAt'>>

export const createAccount = (db: Db, createdAt: Date, fields: NewAccount): Promise<Account> =>
  db.account.create({
    data: {
      ...fields,
      nameKey: nameKeyOf(fields.name),
      unsubscribeKey: randomBytes(16).toString('hex'),
      createdAt,
    },
  })

import { randomBytes, randomInt } from 'node:crypto'
import type { Tx } from '../db/database.js'
import type { Account } from '../db/generated/client.js'
import { failure } from '../support/failure.js'
import type { Language } from '../support/language.js'
import { wordsIn } from '../support/words.js'
import { languageField, nameKeyOf } from './fields.js'

export type { Account }

export const languageOf = (account: Account): Language => languageField.parse(account.language)

/** In SQL, which is quicker, since every request that is signed in asks this. */
export const accountById = async (tx: Tx, id: number): Promise<Account | null> =>
  (await tx.$queryRaw<Account[]>`SELECT * FROM "Account" WHERE id = ${id}`)[0] ?? null

export const accountNamed = (tx: Tx, name: string): Promise<Account | null> =>
  tx.account.findUnique({ where: { nameKey: nameKeyOf(name) } })

/** `login` is a name or an address. */
export const accountByLogin = (tx: Tx, login: string): Promise<Account | null> =>
  login.includes('@')
    ? tx.account.findUnique({ where: { email: login.trim().toLowerCase() } })
    : accountNamed(tx, login)

/** A guest was invited by address, has no password, and plays by letter. */
export const isGuest = ({ passwordHash }: Account): boolean => passwordHash === null

/** For what other people will see. */
export function requireConfirmed({ confirmedAt }: Account): void {
  if (!confirmedAt) throw failure('forbidden', 'confirm-to-publish')
}

/** Until the transaction ends, so that two requests cannot spend the same allowance. */
export async function lockAccount(tx: Tx, id: number): Promise<void> {
  await tx.$executeRaw`SELECT 1 FROM "Account" WHERE id = ${id} FOR NO KEY UPDATE`
}

/** One that nobody has, such as “Guest 4821”. */
export async function numberedName(
  tx: Tx,
  sentence: 'guest' | 'former-player',
  language: Language,
): Promise<string> {
  const name = wordsIn(language).say(sentence, { number: String(randomInt(1000, 100_000)) })
  return (await accountNamed(tx, name)) ? numberedName(tx, sentence, language) : name
}

type NewAccount = Pick<Account, 'name' | 'email' | 'language' | 'timeZone'> &
  Partial<Pick<Account, 'passwordHash' | 'isNamed' | 'botLevel' | 'confirmedAt' | 'notices'>>

export const createAccount = (tx: Tx, createdAt: Date, fields: NewAccount): Promise<Account> =>
  tx.account.create({
    data: {
      ...fields,
      nameKey: nameKeyOf(fields.name),
      unsubscribeKey: randomBytes(16).toString('hex'),
      createdAt,
    },
  })

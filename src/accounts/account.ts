import { randomBytes } from 'node:crypto'
import type { Tx } from '../db/database.js'
import type { Account } from '../db/generated/client.js'
import type { Language } from '../rules/language.js'
import { languageField, nameKeyOf } from './fields.js'

export type { Account }

export const languageOf = (account: Account): Language => languageField.parse(account.language)

export const accountById = (tx: Tx, id: number): Promise<Account | null> => tx.account.findUnique({ where: { id } })

export const accountNamed = (tx: Tx, name: string): Promise<Account | null> =>
  tx.account.findUnique({ where: { nameKey: nameKeyOf(name) } })

/** `login` is a name or an address. */
export const accountByLogin = (tx: Tx, login: string): Promise<Account | null> =>
  login.includes('@')
    ? tx.account.findUnique({ where: { email: login.trim().toLowerCase() } })
    : accountNamed(tx, login)

/** A guest was invited by address, has no password, and plays by letter. */
export const isGuest = ({ passwordHash }: Account): boolean => passwordHash === null

type NewAccount = Pick<Account, 'name' | 'email' | 'language' | 'timeZone'> &
  Partial<Pick<Account, 'passwordHash' | 'isNamed' | 'botLevel' | 'confirmedAt' | 'notices'>>

export const createAccount = (tx: Tx, createdAt: Date, fields: NewAccount): Promise<Account> =>
  tx.account.create({
    data: { ...fields, nameKey: nameKeyOf(fields.name), unsubscribeKey: randomBytes(16).toString('hex'), createdAt },
  })

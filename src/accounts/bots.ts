/** The bots' accounts. Nobody can sign in to them, and no letter goes to them. */

import { randomBytes } from 'node:crypto'
import { type Context, isDuplicate } from '../db/database.js'
import type { Db } from '../db/transaction.js'
import { type Account, createAccount } from './account.js'
import { hashPassword } from './passwords.js'

export const BOT_LEVELS = [1, 2, 3]
export const botName = (level: number): string => `Bot ${level}`

export async function ensureBots({ db, now }: Context): Promise<void> {
  for (const botLevel of BOT_LEVELS) {
    if (await db.account.findUnique({ where: { botLevel } })) continue
    const passwordHash = await hashPassword(randomBytes(32).toString('hex'))
    const fields = {
      name: botName(botLevel),
      email: `bot${botLevel}@bot.invalid`,
      language: 'en',
      timeZone: 'UTC',
      passwordHash,
      botLevel,
      confirmedAt: now(),
      notices: 'none',
    }
    try {
      await createAccount(db, now(), fields)
    } catch (error) {
      // Another process may be starting too.
      if (!isDuplicate(error)) throw error
    }
  }
}

/** Finds a bot by a loose name, such as «бот» or `bot2`. */
export async function botCalled(db: Db, name: string): Promise<Account | null> {
  const [isBot, level = 1] = /^(?:bot|бот)а?[ -]?(\d)?$/i.exec(name) ?? []
  return isBot ? db.account.findUnique({ where: { botLevel: Number(level) } }) : null
}

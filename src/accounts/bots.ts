/** The bots' accounts. Nobody can sign in to them, and no letter goes to them. */

import { randomBytes } from 'node:crypto'
import { type Context, isDuplicate } from '../db/database.js'
import type { Db } from '../db/transaction.js'
import { givenName } from '../support/given-names.js'
import { type Account, accountNamed, createAccount, languageOf } from './account.js'
import { botLevelIn, withHumanMark } from './bot-names.js'
import { hashPassword } from './passwords.js'

export const BOT_LEVELS = [1, 2, 3]
export const botName = (level: number): string => givenName('bot', level, 'en')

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

/**
 * Sets apart the people who took a name like a bot's when that was allowed. The mark is no part of
 * a name's key, so they sign in as before.
 */
export async function markBotsNamesakes({ db }: Context): Promise<void> {
  const select = { id: true, name: true }
  const people = await db.account.findMany({ where: { botLevel: null }, select })
  for (const { id, name } of people.filter((each) => botLevelIn(each.name) !== null)) {
    const language = languageOf(await db.account.findUniqueOrThrow({ where: { id } }))
    const data = { name: withHumanMark(name, language) }
    await db.account.updateMany({ where: { id, name }, data })
  }
}

/** Whom a player means by a name. A loose «бот» or `bot2` is always the bot. */
export async function playerCalled(db: Db, name: string): Promise<Account | null> {
  const botLevel = BOT_LEVELS.find((level) => level === botLevelIn(name))
  return botLevel ? db.account.findUnique({ where: { botLevel } }) : accountNamed(db, name)
}

import type { SeenGame } from '../../rules/seen-game.js'
import { aktsionerBot } from './aktsioner/index.js'
import type { Bot } from './bot.js'
import { breakingBlackBot } from './breaking-black/index.js'
import { brokerBot } from './broker/index.js'
import { businessBot } from './business/index.js'

const BOTS: Readonly<Record<string, Bot>> = {
  aktsioner: aktsionerBot,
  broker: brokerBot,
  business: businessBot,
  'breaking-black': breakingBlackBot,
}

export const findBot = (ruleset: string): Bot | undefined => BOTS[ruleset]

/** For a game that a bot is known to sit in. */
export function botOf({ ruleset }: SeenGame): Bot {
  const bot = findBot(ruleset)
  if (!bot) throw new Error(`No bot plays ${ruleset}`)
  return bot
}

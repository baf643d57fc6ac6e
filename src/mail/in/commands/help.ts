/** Commands that only tell the player something. */
import { isGuest } from '../../../accounts/account.js'
import { DEFAULT_RULESET, rulesetOf } from '../../../rules/catalogue.js'
import type { Ruleset } from '../../../rules/ruleset.js'
import type { KeyUnder } from '../../../support/sentence-types.js'
import { type Block, heading, list } from '../../out/letter.js'
import { overviewBlocks } from '../../out/letters/overview.js'
import { briefingOn } from '../../out/letters/parts.js'
import { howToMove } from '../../out/letters/turn.js'
import { type Part, partSaying, withBlocks } from '../answer.js'
import type { Reply } from '../reply.js'

type HelpKey = KeyUnder<'reply.help'>

const ABOUT_GAME: HelpKey[] = ['accept', 'say', 'protocol', 'time', 'draw', 'annul', 'resign']
const ABOUT_ACCOUNT: HelpKey[] = [
  'games',
  'invite',
  'rematch',
  'tournaments',
  'rating',
  'leave',
  'letters',
  'hold',
  'zone',
  'language',
]

function commandBlocks({ words, account }: Reply, rules: Ruleset): Block[] {
  const say = words.under('reply.help')
  const section = (title: HelpKey, keys: HelpKey[]): Block[] => [
    heading(say(title)),
    list(keys.map((key) => say(key))),
  ]
  const aboutMove: HelpKey[] = ['try', 'undo']
  if (rules.conditions) aboutMove.push('if')
  if (rules.resume) aboutMove.push('resume')
  return [
    ...section('about-move', aboutMove),
    ...section('about-game', ABOUT_GAME),
    ...section('about-account', isGuest(account) ? [...ABOUT_ACCOUNT, 'name'] : ABOUT_ACCOUNT),
  ]
}

export async function onHelp(reply: Reply): Promise<Part> {
  const game = reply.about.game ? await reply.game.read() : null
  const rules = rulesetOf(game?.ruleset ?? DEFAULT_RULESET)
  const isToMove = game?.seen && game.reader?.isAwaited
  const lesson = isToMove ? howToMove(briefingOn(game, reply), reply, true) : []
  return withBlocks(
    partSaying(reply, 'help'),
    ...lesson,
    ...commandBlocks(reply, rules),
    heading(reply.say('help.rules')),
    list(reply.words.say(`${rules.id}.rules`).split('\n')),
  )
}

export async function onGames(reply: Reply): Promise<Part> {
  return { title: reply.say('games'), blocks: await overviewBlocks(reply) }
}

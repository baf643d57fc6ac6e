/** Commands that only tell the player something. */
import { isGuest } from '../../../accounts/account.js'
import { presenterOf } from '../../../protocol/games/presenters.js'
import { rulebookOf } from '../../../protocol/rulebook.js'
import { DEFAULT_RULESET, rulesetOf } from '../../../rules/catalogue.js'
import type { Ruleset } from '../../../rules/ruleset.js'
import type { KeyUnder } from '../../../support/sentence-types.js'
import { type Block, heading, list, note, text } from '../../out/letter.js'
import { invitationLetter } from '../../out/letters/invitation.js'
import { overviewBlocks } from '../../out/letters/overview.js'
import { briefingOn, panelBlocks } from '../../out/letters/parts.js'
import { positionBlocks } from '../../out/letters/position.js'
import { howToMove, turnNotice } from '../../out/letters/turn.js'
import { type Part, partSaying, withBlocks } from '../answer.js'
import type { Reply } from '../reply.js'
import { gameNamedIn } from './game-names.js'
import { stillHeld } from './out-of-turn.js'

type HelpKey = KeyUnder<'reply.help'>

const ABOUT_GAME: HelpKey[] = [
  'accept',
  'position',
  'whole-rules',
  'say',
  'protocol',
  'analysis',
  'time',
  'draw',
  'annul',
  'resign',
]
const ABOUT_ACCOUNT: HelpKey[] = [
  'games',
  'invite',
  'rematch',
  'tournaments',
  'announce',
  'rating',
  'puzzle',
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
  const aboutMove: HelpKey[] = ['try', 'undo', 'takeback']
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
    note(reply.say('help.more-rules')),
  )
}

export async function onGames(reply: Reply): Promise<Part> {
  return { title: reply.say('games'), blocks: await overviewBlocks(reply) }
}

/** The text of the rules page, for the game that is named, or else for the letter's own. */
export async function onRules(reply: Reply, argument: string): Promise<Part> {
  const { words, context } = reply
  const game = reply.about.game ? await reply.game.read() : null
  const { id } = gameNamedIn(argument) ?? rulesetOf(game?.ruleset ?? DEFAULT_RULESET)
  const { about, sections, panels } = rulebookOf(id, words)
  const blocks = [text(about)]
  if (game?.ruleset === id) {
    const options = presenterOf(id).describeOptions(game.options, words).join(', ')
    blocks.push(text(reply.say('rules.options', { options })))
  }
  blocks.push(
    ...sections.flatMap(({ title, lines }) => [heading(title), list(lines)]),
    ...panelBlocks(panels),
    note(reply.say('rules.others')),
    { kind: 'link', label: reply.say('rules.page'), url: `${context.publicUrl}/rules/${id}` },
  )
  return { title: words.say('page.rules.title', { game: words.say(`${id}.name`) }), blocks }
}

/** A reply to the answer counts for the present turn, however old the letter that was answered. */
export async function onPosition(reply: Reply): Promise<Part> {
  if (!reply.about.game) return onGames(reply)
  const game = await reply.game.read()
  if (!game.reader?.isAwaited) {
    const blocks = positionBlocks(game, reply)
    return { title: reply.say('position.title'), blocks, about: { turn: game.turn } }
  }
  const write = game.seen ? turnNotice : invitationLetter
  const { title, blocks, about } = await write(game, reply)
  return { title, blocks: [...stillHeld(game, reply), ...blocks], about }
}

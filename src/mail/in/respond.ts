/** Carries out all that a reply asks, in a fixed order, and gathers what came of each request. */

import { isGuest } from '../../accounts/account.js'
import type { GameReport } from '../../play/read/report.js'
import { DEFAULT_RULESET, rulesetOf } from '../../rules/catalogue.js'
import { Failure } from '../../support/failure.js'
import { LANGUAGES } from '../../support/language.js'
import { wordsIn } from '../../support/words.js'
import type { About, Block } from '../out/letter.js'
import { note, text } from '../out/letter.js'
import { overviewBlocks, stateBlock } from '../out/letters/overview.js'
import { briefingOn } from '../out/letters/parts.js'
import { deadlineBlocks, howToMove } from '../out/letters/turn.js'
import { causeOf, type Part, partSaying, withBlocks } from './answer.js'
import { joinAnnouncement } from './commands/announce/join-lines.js'
import { COMMAND_HANDLERS } from './commands/index.js'
import { onConditions, onMove, onTrial, onUndo, stillHeld } from './commands/moves.js'
import type { Command, CommandName } from './read/command-words.js'
import { ownLines } from './read/quotes.js'
import type { Requests } from './read/requests.js'
import { countRequests, hasCommand, hasMove, isRequest, readRequests } from './read/requests.js'
import type { Reply } from './reply.js'

const MOST_COMMANDS = 10

export async function requestsIn(
  reply: Reply,
  lines: readonly string[],
  title: string,
): Promise<Requests> {
  const game = reply.about.game ? await reply.game.read() : null
  const notation = rulesetOf(game?.ruleset ?? DEFAULT_RULESET).letters
  const examples = LANGUAGES.map((language) => wordsIn(language).say('letter.turn.example'))
  const clues = {
    ourLines: [title, ...examples],
    isRequest: (line: string) => isRequest(line, notation),
  }
  return readRequests(joinAnnouncement(ownLines(lines, clues), clues.isRequest), notation)
}

/** What a plain "yes" stands for, by the purpose of the letter that it answers. */
const MEANING_OF_YES: Partial<Record<About['purpose'], CommandName>> = {
  invitation: 'accept',
  draw: 'accept',
  cancel: 'accept',
  resign: 'resign',
}

/** Gives no command for a word that is only prose where it stands. */
function commandMeant(reply: Reply, command: Command, requests: Requests): Command[] {
  const { name, argument } = command
  if (name === 'yes' || name === 'no') {
    const agreement = MEANING_OF_YES[reply.about.purpose]
    return agreement ? [{ name: name === 'yes' ? agreement : 'decline', argument }] : []
  }
  // Beside other requests, a member's "Name: Anna" is a line of their signature.
  const isSignature = name === 'name' && !isGuest(reply.account) && countRequests(requests) > 1
  return isSignature ? [] : [command]
}

/** Each command once. A guest's name comes first, so that the game starts under it. */
function commandsMeant(reply: Reply, requests: Requests): Command[] {
  const all = requests.commands.flatMap((command) => commandMeant(reply, command, requests))
  const distinct = new Map(all.map((command) => [`${command.name} ${command.argument}`, command]))
  const rank = ({ name }: Command): number => (name === 'name' ? 0 : 1)
  return [...distinct.values()].sort((a, b) => rank(a) - rank(b))
}

async function refusalPart(reply: Reply, error: unknown, isFirst: boolean): Promise<Part> {
  const cause = causeOf(error, reply)
  const lacksGame = error instanceof Failure && error.refusal.code === 'which-game'
  const games = lacksGame && isFirst ? await overviewBlocks(reply) : []
  return { title: reply.say('failed'), blocks: [cause, ...games] }
}

/** Gives no parts when the letter asks for nothing. */
export async function respond(reply: Reply, typed: Requests): Promise<Part[]> {
  const requests = { ...typed, commands: commandsMeant(reply, typed) }
  if (requests.commands.length > MOST_COMMANDS) {
    return [partSaying(reply, 'too-many', { count: MOST_COMMANDS })]
  }

  const parts: Part[] = []
  // A refusal undoes its own request alone, and the rest go on.
  async function attempt<Result extends Part>(
    work: () => Promise<Result | null>,
  ): Promise<Result | null> {
    try {
      const part = await work()
      reply.game.changed(part?.game)
      if (part) parts.push(part)
      return part
    } catch (error) {
      reply.game.changed()
      parts.push(await refusalPart(reply, error, parts.length === 0))
      return null
    }
  }

  if (hasCommand(requests, 'undo')) await attempt(() => onUndo(reply, requests))
  const isTrial = hasCommand(requests, 'try')
  if (isTrial) await attempt(() => onTrial(reply, requests))
  const moved = !isTrial && hasMove(requests) ? await attempt(() => onMove(reply, requests)) : null
  if (requests.conditions.length > 0) {
    const lacksItsMove = hasMove(requests) && !moved?.isTaken
    if (lacksItsMove) parts.push(partSaying(reply, 'lines-skipped'))
    else await attempt(() => onConditions(reply, requests.conditions))
  }
  for (const { name, argument } of requests.commands) {
    await attempt(() => COMMAND_HANDLERS[name](reply, argument, requests))
  }
  return parts
}

/** What the game waits for, to one whose letter asked for nothing. */
function whatIsAwaited(game: GameReport, reply: Reply): Block[] {
  if (!game.reader?.isAwaited) return [stateBlock(game, reply)]
  if (!game.seen) return [text(reply.words.say('letter.invitation.by-reply'))]
  if (game.held) return stillHeld(game, reply)
  const lesson = howToMove(briefingOn(game, reply), reply, false)
  return [...deadlineBlocks(game, reply), ...lesson]
}

export async function nothingFound(reply: Reply): Promise<Part> {
  const awaited = reply.about.game ? whatIsAwaited(await reply.game.read(), reply) : []
  return withBlocks(partSaying(reply, 'nothing'), ...awaited, note(reply.say('nothing.hint')))
}

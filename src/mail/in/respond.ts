/** Carries out all that a reply asks, in a fixed order, and gathers what came of each request. */

import { isGuest } from '../../accounts/account.js'
import { withDoubt } from '../../rules/plain/find.js'
import { Failure } from '../../support/failure.js'
import { type About, text } from '../out/letter.js'
import { overviewBlocks } from '../out/letters/overview.js'
import { causeOf, type Part, partSaying } from './answer.js'
import { onConditions } from './commands/conditions.js'
import { COMMAND_HANDLERS } from './commands/index.js'
import { type MovePart, onMove, onTrial, onUndo } from './commands/moves.js'
import { onPuzzleAnswer } from './commands/puzzle.js'
import type { Command, CommandName } from './read/command-words.js'
import { isSameGame } from './read/game-names.js'
import type { Requests } from './read/requests.js'
import { countRequests, hasCommand, hasMove } from './read/requests.js'
import type { Reply } from './reply.js'

const MOST_COMMANDS = 10

/** These act in the letter's own game, so they are not done if it names another. */
const ACTS_IN_GAME: readonly CommandName[] = [
  'undo',
  'accept',
  'decline',
  'resign',
  'resume',
  'draw',
  'annul',
  'takeback',
  'time',
  'say',
]

/** What a plain "yes" stands for, by the purpose of the letter that it answers. */
const MEANING_OF_YES: Partial<Record<About['purpose'], CommandName>> = {
  invitation: 'accept',
  draw: 'accept',
  cancel: 'accept',
  takeback: 'accept',
  resign: 'resign',
}

/** Gives no command for a word that is only prose where it stands. */
function commandMeant(reply: Reply, command: Command, requests: Requests): Command[] {
  const { name, argument } = command
  if (name === 'yes' || name === 'no') {
    const agreement = MEANING_OF_YES[reply.about.purpose]
    return agreement ? [{ name: name === 'yes' ? agreement : 'decline', argument }] : []
  }
  // A take-back undoes a held move too, and the two together would undo two moves.
  if (name === 'undo' && hasCommand(requests, 'takeback')) return []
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
  const ids = lacksGame ? Object.keys(reply.about.turns ?? {}).sort() : []
  const [id] = ids
  const why = id ? text(reply.words.say('letter.match.which', { id, ids: ids.join(', ') })) : cause
  return { title: reply.say('failed'), blocks: [why, ...games] }
}

/** A move for another game is offered back, and all else that is meant for that game is left undone. */
function forOwnGame(reply: Reply, requests: Requests): { requests: Requests; warning?: Part } {
  const id = reply.about.game
  const other = id && requests.gamesNamed.find((named) => !isSameGame(named, id))
  if (!other) return { requests }
  const commands = requests.commands.filter(({ name }) => !ACTS_IN_GAME.includes(name))
  const move = requests.move && withDoubt(requests.move, { kind: 'other-game', text: other })
  const own = { ...requests, move, commands, conditions: [], choice: null }
  const isChanged =
    hasMove(requests) ||
    requests.conditions.length > 0 ||
    commands.length < requests.commands.length
  return {
    requests: own,
    warning: isChanged ? partSaying(reply, 'other-game', { other }) : undefined,
  }
}

/** A move beside a take-back may be meant for the position before it or after it. */
function withoutDoubtfulMove(
  reply: Reply,
  requests: Requests,
): { requests: Requests; warning?: Part } {
  const agrees = reply.about.purpose === 'takeback' && hasCommand(requests, 'accept')
  const takesBack = agrees || hasCommand(requests, 'takeback')
  const hasMoves = hasMove(requests) || requests.conditions.length > 0
  if (!takesBack || !hasMoves) return { requests }
  const alone = { ...requests, move: null, choice: null, conditions: [] }
  return { requests: alone, warning: partSaying(reply, 'move-skipped') }
}

/** Gives no parts when the letter asks for nothing. */
export async function respond(reply: Reply, typed: Requests): Promise<Part[]> {
  const own = forOwnGame(reply, { ...typed, commands: commandsMeant(reply, typed) })
  const { requests, warning } = withoutDoubtfulMove(reply, own.requests)
  if (requests.commands.length > MOST_COMMANDS) {
    return [partSaying(reply, 'too-many', { count: MOST_COMMANDS })]
  }

  const parts: Part[] = [own.warning, warning].filter((part) => part !== undefined)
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
  const takeMove = reply.about.purpose === 'puzzle' ? onPuzzleAnswer : onMove
  const moved =
    !isTrial && hasMove(requests) ? await attempt<MovePart>(() => takeMove(reply, requests)) : null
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

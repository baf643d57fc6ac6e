/** What is said of the lines that ask for nothing that we know. */

import type { GameReport } from '../../play/read/report.js'
import { type Block, note, text } from '../out/letter.js'
import { stateBlock } from '../out/letters/overview.js'
import { briefingOn } from '../out/letters/parts.js'
import { deadlineBlocks, howToMove } from '../out/letters/turn.js'
import type { Part } from './answer.js'
import { partSaying, withBlocks } from './answer.js'
import { offerAgain } from './commands/moves.js'
import { isAsked, stillHeld } from './commands/out-of-turn.js'
import { refusedPart } from './commands/readings.js'
import { commandMentionedIn } from './read/command-words.js'
import { LONGEST_OWN_TEXT } from './read/limits.js'
import type { Requests } from './read/requests.js'
import { hasCommand } from './read/requests.js'
import type { Reply } from './reply.js'

const MOST_QUOTED = 5
const LONGEST_QUOTED = 100

export function unreadBlocks(reply: Reply, { unread, isCut }: Requests): Block[] {
  const cut = isCut ? [note(reply.say('cut', { count: LONGEST_OWN_TEXT }))] : []
  if (unread.length === 0) return cut
  const shortened = (line: string): string =>
    line.length > LONGEST_QUOTED ? `${line.slice(0, LONGEST_QUOTED)}…` : line
  const quoted = unread.slice(0, MOST_QUOTED).map(shortened).join(' ')
  const more = Math.max(0, unread.length - MOST_QUOTED)
  const command = commandMentionedIn(quoted)
  const hint = command ? [text(reply.say('command-hint', { command }))] : []
  return [note(reply.say('unread', { text: quoted.replace(/\.$/, ''), more })), ...hint, ...cut]
}

/** What the game waits for, to one whose letter asked for nothing. */
function whatIsAwaited(game: GameReport, reply: Reply): Block[] {
  if (!game.reader?.isAwaited) return [stateBlock(game, reply)]
  if (!game.seen) return [text(reply.words.say('letter.invitation.by-reply'))]
  if (game.held) return stillHeld(game, reply)
  const lesson = howToMove(briefingOn(game, reply), reply, false)
  return [...deadlineBlocks(game, reply), ...lesson]
}

export async function nothingFound(reply: Reply, requests: Requests): Promise<Part> {
  const game = reply.about.game ? await reply.game.read() : null
  const unread = unreadBlocks(reply, requests)
  if (game && reply.about.purpose === 'choice' && isAsked(game, reply)) {
    const isDeclined = hasCommand(requests, 'no')
    if (isDeclined) return refusedPart(reply, game, [text(reply.say('choice.declined'))])
    return offerAgain(reply, game, unread)
  }
  const awaited = game ? whatIsAwaited(game, reply) : []
  return withBlocks(
    partSaying(reply, 'nothing'),
    ...unread,
    ...awaited,
    note(reply.say('nothing.hint')),
  )
}

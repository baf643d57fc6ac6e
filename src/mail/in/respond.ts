/** Carries out all that a reply asks, in a fixed order, and gathers what came of each request. */

import { isGuest } from '../../accounts/account.js'
import { plainLine } from '../../accounts/fields.js'
import { DEFAULT_RULESET, rulesetOf } from '../../rules/catalogue.js'
import { Failure, failure } from '../../support/failure.js'
import { LANGUAGES } from '../../support/language.js'
import { wordsIn } from '../../support/words.js'
import { note, text } from '../out/letter.js'
import { overviewBlocks, stateBlock } from '../out/letters/overview.js'
import { briefingOn } from '../out/letters/parts.js'
import { deadlineBlocks, howToMove } from '../out/letters/turn.js'
import { causeOf, type Exchange, type Part, told } from './answer.js'
import { numberIn, onHelp, onLeave, onName, onSetting } from './commands/account.js'
import { onEnter, onRating, onTable, onTournaments, onUnenter } from './commands/club.js'
import {
  onAccept,
  onDecline,
  onOffer,
  onProtocol,
  onResign,
  onResume,
  onSay,
  onTime,
} from './commands/games.js'
import { onInvite } from './commands/invite.js'
import { onConditions, onMove, onTrial, onUndo, stillHeld } from './commands/moves.js'
import { ownLines } from './quotes.js'
import {
  type Command,
  type CommandName,
  isRequest,
  type Requests,
  readRequests,
} from './requests.js'

const MOST_COMMANDS = 10
const QUESTIONS = ['invitation', 'draw', 'cancel', 'resign']

export async function requestsIn(
  exchange: Exchange,
  lines: readonly string[],
  title: string,
): Promise<Requests> {
  const notation = rulesetOf(
    exchange.about.game ? (await exchange.game.read()).ruleset : DEFAULT_RULESET,
  ).letters
  const ourLines = [
    title,
    ...LANGUAGES.map((language) => wordsIn(language).say('letter.turn.example')),
  ]
  return readRequests(
    ownLines(lines, { ourLines, isRequest: (line) => isRequest(line, notation) }),
    notation,
  )
}

/** "Yes" and "no" are commands only in reply to a question. "Name" beside other requests may be a signature. */
function meant(
  { about, account }: Exchange,
  { name, argument }: Command,
  isAlone: boolean,
): Command[] {
  if (name === 'name' && !isGuest(account) && !isAlone) return []
  if (name === 'unsubscribe') return [{ name: 'letters', argument: 'none' }]
  if (name !== 'yes' && name !== 'no') return [{ name, argument }]
  if (!QUESTIONS.includes(about.purpose)) return []
  return [
    {
      name: name === 'no' ? 'decline' : about.purpose === 'resign' ? 'resign' : 'accept',
      argument,
    },
  ]
}

async function carryOut(
  exchange: Exchange,
  command: Command,
  { commands, moves }: Requests,
): Promise<Part | null> {
  const has = (wanted: CommandName): boolean => commands.some(({ name }) => name === wanted)
  const { name, argument } = command
  if ((name === 'accept' && has('decline')) || (name === 'decline' && has('accept')))
    throw failure('invalid', 'yes-and-no')
  switch (name) {
    case 'accept':
      return onAccept(
        exchange,
        plainLine(100).safeParse(
          commands.find((each) => each.name === 'nonce')?.argument.slice(0, 100),
        ).data,
      )
    case 'decline':
      return onDecline(exchange)
    case 'resign':
      return onResign(exchange, moves.length > 0 || has('decline'))
    case 'resume':
      return onResume(exchange)
    case 'draw':
      return onOffer(exchange, 'draw')
    case 'annul':
      return onOffer(exchange, 'cancel')
    case 'protocol':
      return onProtocol(exchange)
    case 'say':
      return onSay(exchange, argument)
    case 'time':
      return onTime(exchange, numberIn(argument) ?? 0)
    case 'invite':
      return onInvite(exchange, argument, commands.length + moves.length === 1)
    case 'games':
      return { title: exchange.say('games'), blocks: await overviewBlocks(exchange) }
    case 'leave':
      return onLeave(exchange, numberIn(argument))
    case 'hold':
    case 'letters':
    case 'language':
    case 'zone':
      return onSetting(exchange, command)
    case 'name':
      return onName(exchange, argument)
    case 'tournaments':
      return onTournaments(exchange)
    case 'enter':
      return onEnter(exchange, argument)
    case 'unenter':
      return onUnenter(exchange, argument)
    case 'table':
      return onTable(exchange, argument)
    case 'rating':
      return onRating(exchange)
    case 'help':
      return onHelp(exchange)
    default:
      return null
  }
}

/** Empty when the letter asks for nothing. */
export async function respond(exchange: Exchange, typed: Requests): Promise<Part[]> {
  const all = typed.commands.flatMap((command) =>
    meant(exchange, command, typed.commands.length + typed.moves.length === 1),
  )
  const commands = all.filter(
    (command, index) =>
      index ===
      all.findIndex((other) => other.name === command.name && other.argument === command.argument),
  )
  const requests = { ...typed, commands }
  const has = (wanted: CommandName): boolean => commands.some(({ name }) => name === wanted)
  const parts: Part[] = []
  // A refusal undoes its own request alone, and the rest go on.
  const attempt = async <T extends Part>(work: () => Promise<T | null>): Promise<T | null> => {
    try {
      const part = await work()
      exchange.game.changed(part?.game)
      if (part) parts.push(part)
      return part
    } catch (error) {
      exchange.game.changed()
      const cause = causeOf(error, exchange)
      const lacksGame =
        error instanceof Failure && error.refusal.code === 'which-game' && parts.length === 0
      parts.push({
        title: exchange.say('failed'),
        blocks: [cause, ...(lacksGame ? await overviewBlocks(exchange) : [])],
      })
      return null
    }
  }

  if (commands.length > MOST_COMMANDS) return [told(exchange, 'too-many', { count: MOST_COMMANDS })]
  if (has('undo'))
    await attempt(async () =>
      requests.moves.length > 0 && !(await exchange.game.read()).held ? null : onUndo(exchange),
    )
  if (has('try')) await attempt(() => onTrial(exchange, requests))
  const moved =
    !has('try') && requests.moves.length > 0
      ? await attempt(() => onMove(exchange, requests))
      : null
  if (requests.conditions.length > 0) {
    const lostItsMove = requests.moves.length > 0 && !moved?.isTaken
    await attempt(async () =>
      lostItsMove ? told(exchange, 'lines-skipped') : onConditions(exchange, requests.conditions),
    )
  }
  // A guest's name comes first, so that the game starts under it.
  for (const command of commands.toSorted(
    (a, b) => Number(b.name === 'name') - Number(a.name === 'name'),
  )) {
    await attempt(() => carryOut(exchange, command, requests))
  }
  return parts
}

export async function nothingFound(exchange: Exchange): Promise<Part> {
  const { about, say } = exchange
  const game = about.game ? await exchange.game.read() : null
  const hint = note(say('nothing.hint'))
  if (!game) return told(exchange, 'nothing', {}, hint)
  if (!game.reader?.isAwaited)
    return told(exchange, 'nothing', {}, stateBlock(game, exchange), hint)
  if (!game.seen)
    return told(
      exchange,
      'nothing',
      {},
      text(exchange.words.say('letter.invitation.by-reply')),
      hint,
    )
  if (game.held) return told(exchange, 'nothing', {}, ...stillHeld(game, exchange), hint)
  return told(
    exchange,
    'nothing',
    {},
    ...deadlineBlocks(game, exchange),
    ...howToMove(briefingOn(game, exchange), exchange, false),
    hint,
  )
}

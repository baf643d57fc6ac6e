/**
 * `invite Boris, vera@example.org business`: opponents with commas between, then perhaps a game,
 * a format and options.
 */

import { accepted } from '../../../play/accepted.js'
import type { GameHeading } from '../../../play/read/report.js'
import { createGame } from '../../../play/setup/create-game.js'
import type { Proposal } from '../../../play/setup/proposal.js'
import { rematch } from '../../../play/setup/rematch.js'
import { SETS_IN_A_MATCH } from '../../../play/setup/sets.js'
import { DEFAULT_RULESET, findRuleset, RULESETS, rulesetOf } from '../../../rules/catalogue.js'
import { readSetup } from '../../../rules/header-fields.js'
import { DEFAULT_TIME_CONTROL } from '../../../rules/time-control.js'
import { failure } from '../../../support/failure.js'
import { sealBlocks, termsOf } from '../../out/letters/invitation.js'
import { type Part, partSaying, withBlocks } from '../answer.js'
import type { Requests } from '../read/requests.js'
import { countRequests } from '../read/requests.js'
import type { Reply } from '../reply.js'
import { onAccept } from './games.js'

const LONGEST_ADDRESS = 254

const GAME_NAMES = RULESETS.flatMap(({ names }) => names).join('|')
/** An option is Latin words with a hyphen. It never comes first, since a name may look the same. */
const OPTION = '(?<= )[a-z]+-[\\w-]+'
const FORMAT = '\\d ?[xх×] ?\\d'
const TERMS_START = `(?:^|[ ,]+)(?=${GAME_NAMES}|${FORMAT}|${OPTION})`
const TERMS = new RegExp(`${TERMS_START}(${GAME_NAMES})? ?(${FORMAT})?((?: ?${OPTION})*)\\.?$`, 'i')
const SET_OR_MATCH = /(?:^|[ ,]+)(?:set|игра|(match|матч))\.?$/i

/** What is left of "Rematch, please!" after its first word. */
const NO_ARGUMENT = /^(?:please|пожалуйста)?[.!?]*$/i

interface Invitation {
  readonly opponents: string[]
  readonly sets: number
  readonly terms: { game?: string; format?: string; options?: string } | null
}

/** Where a mail program has written a name with its address, the address is taken. */
function opponentsIn(text: string): string[] {
  const entries = text.replace(/<(?:mailto:)?([^<>]*)>/g, ' $1').split(/[,;]/)
  const opponents = entries.map((entry) => /\S+@\S*[^\s.]/.exec(entry)?.[0] ?? entry.trim())
  return opponents.filter(Boolean).map((opponent) => opponent.slice(0, LONGEST_ADDRESS))
}

function readInvitation(argument: string): Invitation {
  const series = SET_OR_MATCH.exec(argument)
  const isMatch = Boolean(series?.[1])
  const rest = argument.slice(0, series?.index).replace(/ (?:спокойный|calm)$/i, ' avoid-zeroing')
  const terms = TERMS.exec(rest)
  const [, game, format, options] = terms ?? []
  return {
    opponents: opponentsIn(rest.slice(0, terms?.index)),
    sets: isMatch ? SETS_IN_A_MATCH : Number(series !== null),
    terms: terms && { game, format, options },
  }
}

/** An answer that says nothing else starts the new game's thread. */
function announceGame(reply: Reply, part: Part, game: GameHeading, requests: Requests): Part {
  const whole = withBlocks(part, termsOf(game, reply), ...sealBlocks(game, reply))
  if (countRequests(requests) > 1) return whole
  return { ...whole, about: { purpose: 'game', game: game.id, turn: game.turn } }
}

const isAuthor = (game: GameHeading): boolean => game.reader === game.players[0]

function rematchPart(reply: Reply, game: GameHeading): Part {
  const figures = { id: game.id, status: game.status, isOwn: String(isAuthor(game)) }
  return partSaying(reply, 'rematch', figures)
}

/** For the bare word. It gives `null` where that stands for a new game on this one's terms. */
async function onRematch(
  reply: Reply,
  game: GameHeading,
  requests: Requests,
): Promise<Part | null> {
  const answersInvitation = game.status === 'invited' || reply.about.purpose === 'invitation'
  if (answersInvitation && game.isRematch) {
    if (!isAuthor(game)) return onAccept(reply, '', requests)
    if (game.status === 'invited') return withBlocks(rematchPart(reply, game), termsOf(game, reply))
  }
  if (!game.startedAt) return null
  const again = await rematch(reply.context, reply.account, game.id)
  return announceGame(reply, rematchPart(reply, again), again, requests)
}

/** What the invitation leaves out is taken from `model`, the letter's own game. */
function proposalOf(invitation: Invitation, model: GameHeading | null): Proposal {
  const { terms, sets } = invitation
  const others = model?.players.filter((player) => player !== model.reader)
  const opponents = others?.map(({ name }) => name) ?? invitation.opponents
  if (opponents.length === 0) throw failure('invalid', 'invite-whom')
  const rules = findRuleset(terms?.game ?? '') ?? rulesetOf(model?.ruleset ?? DEFAULT_RULESET)
  const seatCount = opponents.length + 1
  const { options } =
    model && !terms ? model : accepted(readSetup(rules, terms?.format, terms?.options, seatCount))
  return {
    rules,
    options,
    opponents,
    sets,
    timeControl: model ? model.timeControl : DEFAULT_TIME_CONTROL,
    isPrivate: model?.isPrivate ?? false,
    isCasual: model?.isCasual ?? true,
  }
}

/** With no opponents named, it invites those of this letter's game. */
export async function onInvite(reply: Reply, typed: string, requests: Requests): Promise<Part> {
  const argument = NO_ARGUMENT.test(typed) ? '' : typed
  const invitation = readInvitation(argument)
  const followsGame = invitation.opponents.length === 0 && reply.about.game
  const model = followsGame ? await reply.game.read() : null
  const again = model && !argument && (await onRematch(reply, model, requests))
  if (again) return again

  const game = await createGame(reply.context, reply.account, proposalOf(invitation, model))
  const figures = { id: game.id, game: reply.words.say(`${game.ruleset}.name`) }
  return announceGame(reply, partSaying(reply, 'invited', figures), game, requests)
}

/**
 * `invite Boris, vera@example.org business`: opponents with commas between, then perhaps a game,
 * a format and options.
 */

import {
  likeliestOf,
  type NameList,
  readNameList,
  requireCertain,
} from '../../../accounts/name-list.js'
import type { Db } from '../../../db/transaction.js'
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

const GAME_NAMES = RULESETS.flatMap(({ names }) => names).join('|')
/** An option is Latin words with a hyphen. It never comes first, since a name may look the same. */
const OPTION = '(?<= )[a-z]+-[\\w-]+'
const FORMAT = '\\d ?[xх×] ?\\d'
const TERMS_START = `(?:^|[ ,]+)(?=${GAME_NAMES}|${FORMAT}|${OPTION})`
const TERMS = new RegExp(`${TERMS_START}(${GAME_NAMES})? ?(${FORMAT})?((?: ?${OPTION})*)\\.?$`, 'i')
const SET_OR_MATCH = /(?:^|[ ,]+)(?:set|игра|(match|матч))\.?$/i

/** What is left of "Rematch, please!" after its first word. */
const NO_ARGUMENT = /^(?:please|пожалуйста)?[.!?]*$/i

/** No game, format and options take more words than this. */
const MOST_TERM_WORDS = 12

/** An invitation's text, cut where its terms begin. */
interface Cut {
  /** What stands before the terms. */
  readonly rest: string
  readonly sets: number
  readonly terms: { game?: string; format?: string; options?: string } | null
}

type Invitation = NameList & Cut

function readTerms(text: string): Cut {
  const series = SET_OR_MATCH.exec(text)
  const isMatch = Boolean(series?.[1])
  const rest = text.slice(0, series?.index).replace(/ (?:спокойный|calm)$/i, ' avoid-zeroing')
  const terms = TERMS.exec(rest)
  const [, game, format, options] = terms ?? []
  return {
    rest: rest.slice(0, terms?.index),
    sets: isMatch ? SETS_IN_A_MATCH : Number(series !== null),
    terms: terms && { game, format, options },
  }
}

/** A name may end in what looks like a term, as «Большая игра» does. These are the other cuts. */
function cutsWithFewerTerms(argument: string, shortest: string): Cut[] {
  const wordEnds = [...argument.matchAll(/(?<=[^ ,])(?=[ ,]|$)/g)].map(({ index }) => index)
  const laterEnds = wordEnds.filter((end) => end > shortest.length).slice(0, MOST_TERM_WORDS)
  return laterEnds.flatMap((end) => {
    const tail = readTerms(argument.slice(end))
    return tail.rest === '' ? { ...tail, rest: argument.slice(0, end) } : []
  })
}

/** A lone «Брокер» is a player if there is one, but after «реванш» it is the game. */
async function readInvitation(db: Db, argument: string, isRematch: boolean): Promise<Invitation> {
  const read = async (cut: Cut): Promise<Invitation> => {
    return { ...cut, ...(await readNameList(db, cut.rest)) }
  }
  const usualCut = readTerms(argument)
  const usual = await read(usualCut)
  const namesNobody = usual.names.length === 0
  if (namesNobody && isRematch) return usual
  const others: Invitation[] = []
  for (const cut of cutsWithFewerTerms(argument, usualCut.rest)) others.push(await read(cut))
  // Words after an address are never part of it.
  const known = others.filter(
    ({ unknownCount, names }) => unknownCount === 0 && !names.at(-1)?.includes('@'),
  )
  const [first = usual, ...rivals] = namesNobody ? known : [usual, ...known]
  const invitation = likeliestOf(first, ...rivals)
  requireCertain(invitation, argument)
  return invitation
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
  const opponents = others?.map(({ name }) => name) ?? invitation.names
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
export async function onInvite(
  reply: Reply,
  typed: string,
  requests: Requests,
  word: 'invite' | 'rematch' = 'invite',
): Promise<Part> {
  const argument = NO_ARGUMENT.test(typed) ? '' : typed
  const invitation = await readInvitation(reply.context.db, argument, word === 'rematch')
  const followsGame = invitation.names.length === 0 && reply.about.game
  const model = followsGame ? await reply.game.read() : null
  const again = model && !argument && (await onRematch(reply, model, requests))
  if (again) return again

  const game = await createGame(reply.context, reply.account, proposalOf(invitation, model))
  const figures = {
    id: game.id,
    status: game.status,
    game: reply.words.say(`${game.ruleset}.name`),
  }
  return announceGame(reply, partSaying(reply, 'invited', figures), game, requests)
}

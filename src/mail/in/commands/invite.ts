/** `invite Boris, vera@example.org business`: opponents with commas between, then perhaps a game, a format and options. */

import { accepted } from '../../../play/accepted.js'
import type { GameHeading } from '../../../play/read/report.js'
import { createGame } from '../../../play/setup/create-game.js'
import { rematch } from '../../../play/setup/rematch.js'
import { SETS_IN_A_MATCH } from '../../../play/setup/sets.js'
import { DEFAULT_RULESET, findRuleset, RULESETS, rulesetOf } from '../../../rules/catalogue.js'
import { readSetup } from '../../../rules/header-fields.js'
import { DEFAULT_TIME_CONTROL } from '../../../rules/time-control.js'
import { failure } from '../../../support/failure.js'
import { sealBlocks, termsOf } from '../../out/letters/invitation.js'
import { type Exchange, type Part, told } from '../answer.js'
import { onAccept } from './games.js'

const GAME_NAMES = RULESETS.flatMap(({ names }) => names).join('|')
/** Latin words with a hyphen. The first word is always a name. */
const OPTION = '(?<= )[a-z]+-[\\w-]+'
const TERMS = new RegExp(
  `(?:^|[ ,]+)(?=${GAME_NAMES}|\\d ?[xх×]|${OPTION})(${GAME_NAMES})? ?(\\d ?[xх×] ?\\d)?((?: ?${OPTION})*)\\.?$`,
  'i',
)

/** What is left of "Rematch, please!" after its first word. */
const NO_ARGUMENT = /^(?:please|пожалуйста)?[.!?]*$/i

function opponentsIn(text: string): string[] {
  const typed = text.replace(/<(?:mailto:)?([^<>]*)>/g, ' $1').split(/[,;]/)
  return typed.flatMap(
    (name) => name.match(/\S+@\S*[^\s.]/g)?.slice(0, 1) ?? (name.trim().slice(0, 254) || []),
  )
}

/** An answer that says nothing else starts the new game's thread. */
const inItsThread = (part: Part, { id, turn }: GameHeading, isAlone: boolean): Part =>
  isAlone ? { ...part, about: { purpose: 'game', game: id, turn } } : part

/** With no opponents, those of this letter's game. */
export async function onInvite(exchange: Exchange, typed: string, isAlone: boolean): Promise<Part> {
  const { context, account, about } = exchange
  const argument = NO_ARGUMENT.test(typed) ? '' : typed
  const [length = '', match] = /(?:^|[ ,]+)(?:set|игра|(match|матч))\.?$/i.exec(argument) ?? []
  const spelt = argument
    .slice(0, argument.length - length.length)
    .replace(/ (?:спокойный|calm)$/i, ' avoid-zeroing')
  const terms = TERMS.exec(spelt)
  const [, gameName, format, options] = terms ?? []
  const named = opponentsIn(spelt.slice(0, terms?.index))
  const model = named.length === 0 && about.game ? await exchange.game.read() : null
  const answersInvitation = model?.status === 'invited' || about.purpose === 'invitation'
  if (model && !argument && answersInvitation && model.isRematch) {
    if (model.reader !== model.players[0]) return onAccept(exchange)
    if (model.status === 'invited')
      return told(
        exchange,
        'rematch',
        { status: model.status, isOwn: 'true' },
        termsOf(model, exchange),
      )
  }
  const opponents = model
    ? model.players.filter((player) => player !== model.reader).map(({ name }) => name)
    : named
  if (opponents.length === 0) throw failure('invalid', 'invite-whom')
  if (model?.startedAt && !argument) {
    const again = await rematch(context, account, model.id)
    return inItsThread(
      told(
        exchange,
        'rematch',
        { id: again.id, status: again.status, isOwn: String(again.reader === again.players[0]) },
        termsOf(again, exchange),
        ...sealBlocks(again, exchange),
      ),
      again,
      isAlone,
    )
  }
  const rules = findRuleset(gameName ?? '') ?? rulesetOf(model?.ruleset ?? DEFAULT_RULESET)
  const game = await createGame(context, account, {
    rules,
    options:
      model && !terms
        ? model.options
        : accepted(readSetup(rules, format, options, opponents.length + 1)).options,
    opponents,
    sets: match ? SETS_IN_A_MATCH : Number(length !== ''),
    timeControl: model ? model.timeControl : DEFAULT_TIME_CONTROL,
    isPrivate: model?.isPrivate ?? false,
    isCasual: model?.isCasual ?? true,
  })
  const part = told(
    exchange,
    'invited',
    { id: game.id, game: exchange.words.say(`${rules.id}.name`) },
    termsOf(game, exchange),
    ...sealBlocks(game, exchange),
  )
  return inItsThread(part, game, isAlone)
}

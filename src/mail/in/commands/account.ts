/** Commands about the player, whichever letter they answer. */
import { isGuest } from '../../../accounts/account.js'
import { nameField, timeZoneField } from '../../../accounts/fields.js'
import { nameGuest } from '../../../accounts/guests.js'
import {
  type Preferences,
  preferencesSchema,
  setPreferences,
} from '../../../accounts/preferences.js'
import { leaveOf, takeLeave } from '../../../play/time/leave.js'
import { DEFAULT_RULESET, rulesetOf } from '../../../rules/catalogue.js'
import { failure } from '../../../support/failure.js'
import { recipientOf } from '../../context.js'
import { heading, list, text } from '../../out/letter.js'
import { briefingOn } from '../../out/letters/parts.js'
import { howToMove } from '../../out/letters/turn.js'
import { type Exchange, exchangeWith, type Part, told } from '../answer.js'
import type { Command } from '../requests.js'

const HELP = {
  move: ['try', 'undo'],
  game: ['accept', 'say', 'protocol', 'time', 'draw', 'annul', 'resign'],
  account: [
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
  ],
}

export const numberIn = (argument: string): number | undefined =>
  /\d/.test(argument) ? Number(argument.replace(/\D/g, '')) : undefined

/** With no number, only says how much is left. */
export async function onLeave(exchange: Exchange, days: number | undefined): Promise<Part> {
  const { context, account, when } = exchange
  const { until, daysLeft } = await leaveOf(
    context,
    days === undefined ? account : await takeLeave(context, account.id, days),
  )
  return until
    ? told(exchange, 'on-leave', { until: when(until), daysLeft })
    : told(exchange, 'no-leave', { daysLeft })
}

function changesIn({ name, argument }: Command): Partial<Preferences> {
  if (name === 'hold') return { holdMoves: /^(?:on|вкл|да)$/i.test(argument) }
  if (name === 'language') return { language: /^(?:ru|рус)/i.test(argument) ? 'ru' : 'en' }
  if (name === 'zone') {
    if (!timeZoneField.safeParse(argument).success)
      throw failure('invalid', 'bad-zone', { text: argument.slice(0, 64) })
    return {
      timeZone: new Intl.DateTimeFormat('en', { timeZone: argument }).resolvedOptions().timeZone,
    }
  }
  const digestHour = numberIn(argument)
  if (!preferencesSchema.shape.digestHour.optional().safeParse(digestHour).success)
    throw failure('invalid', 'bad-hour')
  return {
    notices: /^(?:each|сразу)/i.test(argument)
      ? 'each'
      : /^(?:none|нет)/i.test(argument)
        ? 'none'
        : 'digest',
    digestHour,
  }
}

export async function onSetting(
  { context, account, about }: Exchange,
  command: Command,
): Promise<Part> {
  const changed = await setPreferences(context, account, changesIn(command))
  const { say } = exchangeWith(recipientOf(context, changed), about)
  const figures = {
    notices: changed.notices,
    hour: changed.digestHour,
    hold: changed.holdMoves ? 'on' : 'off',
    zone: changed.timeZone,
  }
  return { title: say('settings.title'), blocks: [text(say(`settings.${command.name}`, figures))] }
}

export async function onName(exchange: Exchange, typed: string): Promise<Part> {
  const name = nameField.safeParse(typed).data
  if (!name) throw failure('invalid', 'bad-name')
  await nameGuest(exchange.context, exchange.account, name)
  return told(exchange, 'named', { name })
}

export async function onHelp(exchange: Exchange): Promise<Part> {
  const { say, about, account } = exchange
  const game = about.game ? await exchange.game.read() : null
  const lesson =
    game?.seen && game.reader?.isAwaited
      ? howToMove(briefingOn(game, exchange), exchange, true)
      : []
  const ruleset = rulesetOf(game?.ruleset ?? DEFAULT_RULESET)
  const move = [
    ...HELP.move,
    ...(ruleset.conditions ? ['if'] : []),
    ...(ruleset.resume ? ['resume'] : []),
  ]
  const groups = Object.entries({
    ...HELP,
    move,
    account: [...HELP.account, ...(isGuest(account) ? ['name'] : [])],
  })
  const commands = groups.flatMap(([group, names]) => [
    heading(say(`help.about-${group}`)),
    list(names.map((name) => say(`help.${name}`))),
  ])
  const rules = exchange.words.say(`${ruleset.id}.rules`).split('\n')
  return told(exchange, 'help', {}, ...lesson, ...commands, heading(say('help.rules')), list(rules))
}

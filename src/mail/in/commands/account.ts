/** Commands about the player, whichever letter they answer. */

import { nameField, timeZoneField } from '../../../accounts/fields.js'
import { rename } from '../../../accounts/guests.js'
import {
  hasSamePreferences,
  type Preferences,
  preferencesSchema,
  setPreferences,
} from '../../../accounts/preferences.js'
import { zoneOfPlace } from '../../../accounts/time-zones.js'
import { leaveOf, takeLeave } from '../../../play/time/leave.js'
import { failure } from '../../../support/failure.js'
import { recipientOf } from '../../context.js'
import { text } from '../../out/letter.js'
import { type Part, partSaying } from '../answer.js'
import type { Reply } from '../reply.js'
import { numberIn } from './command.js'

const LONGEST_ZONE = 64

/** With no number, it only says how much leave is left. */
export async function onLeave(reply: Reply, argument: string): Promise<Part> {
  const { context, account, when } = reply
  const days = numberIn(argument)
  const updated = days === undefined ? account : await takeLeave(context, account.id, days)
  const { until, daysLeft } = await leaveOf(context, updated)
  if (!until) return partSaying(reply, 'no-leave', { daysLeft })
  return partSaying(reply, 'on-leave', { until: when(until), daysLeft })
}

async function changeSetting(
  { context, account }: Reply,
  setting: 'hold' | 'letters' | 'language' | 'zone',
  changes: Partial<Preferences>,
): Promise<Part> {
  const changed = await setPreferences(context, account, changes)
  // The answer is in the new language, if that is what has changed.
  const { words } = recipientOf(context, changed)
  const say = words.under('reply.settings', {
    notices: changed.notices,
    hour: changed.digestHour,
    hold: changed.holdMoves ? 'on' : 'off',
    zone: words.zone(changed.timeZone),
  })
  const title = say(hasSamePreferences(account, changed) ? 'same-title' : 'title')
  return { title, blocks: [text(say(setting))] }
}

export function onHold(reply: Reply, argument: string): Promise<Part> {
  return changeSetting(reply, 'hold', { holdMoves: /^(?:on|вкл|да)$/i.test(argument) })
}

export function onLanguage(reply: Reply, argument: string): Promise<Part> {
  const language = /^(?:ru|рус)/i.test(argument) ? 'ru' : 'en'
  return changeSetting(reply, 'language', { language })
}

export async function onZone(reply: Reply, typed: string): Promise<Part> {
  const zone = timeZoneField.safeParse(typed).data ?? zoneOfPlace(typed)
  if (!zone) throw failure('invalid', 'bad-zone', { text: typed.slice(0, LONGEST_ZONE) })
  const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: zone }).resolvedOptions()
  return changeSetting(reply, 'zone', { timeZone })
}

function noticesIn(argument: string): Preferences['notices'] {
  if (/^(?:each|сразу)/i.test(argument)) return 'each'
  return /^(?:none|нет)/i.test(argument) ? 'none' : 'digest'
}

export async function onLetters(reply: Reply, argument: string): Promise<Part> {
  const digestHour = numberIn(argument)
  const hourField = preferencesSchema.shape.digestHour.optional()
  if (!hourField.safeParse(digestHour).success) throw failure('invalid', 'bad-hour')
  return changeSetting(reply, 'letters', { notices: noticesIn(argument), digestHour })
}

export function onUnsubscribe(reply: Reply): Promise<Part> {
  return changeSetting(reply, 'letters', { notices: 'none' })
}

export async function onName(reply: Reply, typed: string): Promise<Part> {
  const name = nameField.safeParse(typed).data
  if (!name) throw failure('invalid', 'bad-name')
  await rename(reply.context, reply.account, name)
  return partSaying(reply, 'named', { name })
}

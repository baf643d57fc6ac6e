/** Reading the form that announces a tournament, and telling when that tournament would end. */

import { z } from 'zod'
import { inviteesSchema } from '../../../club/tournaments/entry.js'
import {
  expectedFinish,
  KINDS,
  MOST_ENTRANTS,
  scoringSchema,
  type Terms,
  termsSchema,
} from '../../../club/tournaments/terms.js'
import { SETS_IN_A_MATCH } from '../../../play/setup/sets.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { DEFAULT_TIME_CONTROL, printTimeControl } from '../../../rules/time-control.js'
import { DAY } from '../../../support/time.js'
import type { Words } from '../../../support/words.js'
import { parseFields } from '../forms/entered.js'
import { readGameChoice } from '../forms/game-choice.js'

export const SCORING_FIGURES = ['cap', 'matchWin', 'matchDraw', 'teamWin', 'teamDraw'] as const
const DAYS_FOR_ENTRY = 14

/** What the form holds before it is touched, apart from its checkboxes and its game. */
export function usualAnnouncement(now: Date): Entered {
  const scoring = scoringSchema.parse({})
  const figures = SCORING_FIGURES.map((name) => [name, String(scoring[name])])
  const startsAt = new Date(now.getTime() + DAYS_FOR_ENTRY * DAY)
  return {
    kind: KINDS[0],
    clock: printTimeControl(DEFAULT_TIME_CONTROL),
    sets: String(SETS_IN_A_MATCH),
    entry: 'open',
    startsAt: startsAt.toISOString().slice(0, 10),
    sides: '8',
    ...Object.fromEntries(figures),
  }
}

/** Names have commas between them, and a line may begin with `Team:`. */
export function readInvitees({ invite = '' }: Entered): z.infer<typeof inviteesSchema> {
  const invitees = invite.split('\n').flatMap((line) => {
    const [, team, list = ''] = /^(?:([^:,]+):)?(.*)/.exec(line) ?? []
    const names = list.split(/[,;]/).filter((name) => name.trim() !== '')
    return names.map((name) => ({ name, team }))
  })
  // They are checked under the field's name, so that a refusal names the field.
  const schema = z.object({ invite: inviteesSchema })
  return schema.parse({ invite: invitees }, { reportInput: true }).invite
}

export function readAnnouncement(entered: Entered): { terms: Terms; startsAt: Date } {
  const { rules, options, timeControl } = readGameChoice(entered)
  // The name is checked apart, since the label of a field called `name` is that of a player's.
  parseFields({ title: termsSchema.shape.name }, entered)
  const figures = SCORING_FIGURES.map((name) => [name, Number(entered[name])])
  const given = {
    name: entered.title,
    kind: entered.kind,
    entry: entered.entry,
    sets: Number(entered.sets),
    forum: entered.forum || undefined,
    game: rules.id,
    options,
    clock: timeControl,
    together: Boolean(entered.together),
    allAtOnce: Boolean(entered.allAtOnce),
    engines: Boolean(entered.engines),
    scoring: { ...Object.fromEntries(figures), capitalDecides: Boolean(entered.capitalDecides) },
  }
  const terms = termsSchema.parse(given, { reportInput: true })
  const { startsAt } = parseFields({ startsAt: z.iso.date() }, entered)
  return { terms, startsAt: new Date(startsAt) }
}

export function describeFinish(finish: ReturnType<typeof expectedFinish>, words: Words): string {
  const latest = finish.latest ? words.date(finish.latest) : 'none'
  return words.say('page.tournament.finish', { usual: words.date(finish.usual), latest })
}

/** It is empty for a form that is not valid yet. Sending that form says what is wrong. */
export function forecastFinish(entered: Entered, words: Words): string {
  try {
    // Neither the name nor the thread bears on the finish, so neither need be valid.
    const { terms, startsAt } = readAnnouncement({ ...entered, title: '-', forum: '' })
    const sides = Math.min(MOST_ENTRANTS['knock-out'], Number(entered.sides) || 2)
    return describeFinish(expectedFinish(terms, startsAt, sides), words)
  } catch (error) {
    if (error instanceof z.ZodError) return ''
    throw error
  }
}

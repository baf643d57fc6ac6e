/** Reading the form that announces a tournament, and telling when that tournament would end. */

import { z } from 'zod'
import { namesIn, readNameList } from '../../../accounts/name-list.js'
import { type Invitee, inviteesSchema } from '../../../club/tournaments/entry.js'
import {
  expectedFinish,
  KINDS,
  MOST_ENTRANTS,
  scoringSchema,
  type Terms,
  termsSchema,
} from '../../../club/tournaments/terms.js'
import type { Db } from '../../../db/transaction.js'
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

const invitedSchema = z.object({ invite: inviteesSchema })

/** A line may begin with `Team:`, unless that colon is part of a player's name. */
async function inviteesOnLine(db: Db, line: string): Promise<Invitee[]> {
  const [, team, list = ''] = /^(?:([^:,]+):)?(.*)/.exec(line) ?? []
  const isAllNames = !team || (await readNameList(db, line)).unknownCount === 0
  const names = await namesIn(db, isAllNames ? line : list)
  return names.map((name) => ({ name, team: isAllNames ? undefined : team }))
}

export async function readInvitees(db: Db, { invite = '' }: Entered): Promise<Invitee[]> {
  const lines = invite.split('\n').filter((line) => /[^\s,;]/.test(line))
  const invitees: Invitee[] = []
  for (const line of lines) {
    if (invitees.length > MOST_ENTRANTS['knock-out']) break
    invitees.push(...(await inviteesOnLine(db, line)))
  }
  // They are checked under the field's name, so that a refusal names the field.
  return invitedSchema.parse({ invite: invitees }, { reportInput: true }).invite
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

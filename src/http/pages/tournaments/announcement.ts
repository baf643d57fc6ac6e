/** Reading the form that announces a tournament, and telling when that tournament would end. */

import { z } from 'zod'
import { type KvabScale, kvabScaleSchema } from '../../../accounts/club-settings.js'
import { asListEntry, namesIn, readNameList } from '../../../accounts/name-list.js'
import { expectedFinish, type Finish, startMomentOf } from '../../../club/tournaments/calendar.js'
import { type Announcement, type Invitee, inviteesSchema } from '../../../club/tournaments/entry.js'
import { MOST_ENTRANTS, type Terms, termsSchema } from '../../../club/tournaments/terms.js'
import type { Db } from '../../../db/transaction.js'
import type { Entered } from '../../../protocol/games/move-form.js'
import { printTimeControl } from '../../../rules/time-control.js'
import type { Language } from '../../../support/language.js'
import { DAY } from '../../../support/time.js'
import type { Words } from '../../../support/words.js'
import { parseFields } from '../forms/entered.js'
import { gameChoiceFields, readGameChoice } from '../forms/game-choice.js'

export const SCORING_FIGURES = ['cap', 'matchWin', 'matchDraw', 'teamWin', 'teamDraw'] as const
const DAYS_FOR_ENTRY = 14
const USUAL_SWISS_ROUNDS = 5

export const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7]

const ticked = (isOn: boolean): string => (isOn ? 'on' : '')

export const kvabFields = (scale: KvabScale | null | undefined): Entered => ({
  givesKvabs: ticked(Boolean(scale)),
  kvabsWin: String(scale?.matchWin ?? 0),
  kvabsDraw: String(scale?.matchDraw ?? 0),
  kvabsPlaces: scale?.places.join(' ') ?? '',
})

/** A Russian keyboard writes a half as 0,5, so a comma parts figures only before a space. */
const figuresIn = (text: string): number[] =>
  text
    .split(/,?\s+|[;–-]/)
    .filter(Boolean)
    .map((figure) => Number(figure.replace(',', '.')))

/** Each is checked under its field's name, so that a refusal names the field. */
export function readKvabScale({ kvabsWin, kvabsDraw, kvabsPlaces = '' }: Entered): KvabScale {
  const { matchWin, matchDraw, places } = kvabScaleSchema.shape
  const given = {
    kvabsWin: Number(kvabsWin),
    kvabsDraw: Number(kvabsDraw),
    kvabsPlaces: figuresIn(kvabsPlaces),
  }
  const schema = z.object({ kvabsWin: matchWin, kvabsDraw: matchDraw, kvabsPlaces: places })
  const read = schema.parse(given, { reportInput: true })
  return { matchWin: read.kvabsWin, matchDraw: read.kvabsDraw, places: read.kvabsPlaces }
}

function inviteeLines(invitees: readonly Invitee[]): string {
  const teams = [...new Set(invitees.map(({ team }) => team))]
  const lines = teams.map((team) => {
    const names = invitees.filter((each) => each.team === team).map(({ name }) => asListEntry(name))
    return (team ? `${team}: ` : '') + names.join(', ')
  })
  return lines.join('\n')
}

/** The form as it is filled in for these terms, to start in a fortnight. */
export function announcementFields(
  { terms, invitees, arbiter = '' }: Omit<Announcement, 'startsAt'>,
  now: Date,
  language: Language,
): Entered {
  const { scoring } = terms
  const figures = SCORING_FIGURES.map((name) => [name, String(scoring[name])])
  const skipped = terms.skippedWeekdays.map((day) => [`skip${day}`, 'on'])
  const startsAt = new Date(now.getTime() + DAYS_FOR_ENTRY * DAY)
  return {
    ...gameChoiceFields(terms.game, terms.options, language),
    title: terms.name,
    kind: terms.kind,
    rounds: String(terms.rounds ?? USUAL_SWISS_ROUNDS),
    matchesPerRound: String(terms.matchesPerRound),
    roundDays: String(terms.roundDays ?? ''),
    timeZone: terms.timeZone,
    clock: printTimeControl(terms.clock),
    sets: String(terms.sets),
    together: ticked(terms.together),
    allAtOnce: ticked(terms.allAtOnce),
    engines: ticked(terms.engines),
    capitalDecides: ticked(scoring.capitalDecides),
    entry: terms.entry,
    invite: inviteeLines(invitees),
    arbiter,
    regulations: terms.regulations,
    forum: terms.forum ?? '',
    startsAt: startsAt.toISOString().slice(0, 10),
    sides: String(invitees.length || 8),
    ...kvabFields(terms.kvabs),
    ...Object.fromEntries([...figures, ...skipped]),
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
    rounds: entered.kind === 'swiss' ? Number(entered.rounds) : undefined,
    matchesPerRound: entered.kind === 'knock-out' ? 1 : Number(entered.matchesPerRound ?? 1),
    roundDays: entered.roundDays ? Number(entered.roundDays) : undefined,
    skippedWeekdays: WEEKDAYS.filter((day) => entered[`skip${day}`]),
    timeZone: entered.timeZone,
    regulations: entered.regulations,
    kvabs: entered.givesKvabs ? readKvabScale(entered) : null,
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
  return { terms, startsAt: startMomentOf(startsAt, terms.timeZone) }
}

export function describeFinish(finish: Finish, { timeZone }: Terms, words: Words): string {
  if (finish.isByCalendar) {
    return words.say('page.tournament.last-deadline', { date: words.date(finish.usual, timeZone) })
  }
  const latest = finish.latest ? words.date(finish.latest) : 'none'
  return words.say('page.tournament.finish', { usual: words.date(finish.usual), latest })
}

/** It is empty for a form that is not valid yet. Sending that form says what is wrong. */
export function forecastFinish(entered: Entered, words: Words): string {
  try {
    // Neither the name nor the thread bears on the finish, so neither need be valid.
    const { terms, startsAt } = readAnnouncement({ ...entered, title: '-', forum: '' })
    const sides = Math.min(MOST_ENTRANTS['knock-out'], Number(entered.sides) || 2)
    return describeFinish(expectedFinish(terms, startsAt, sides), terms, words)
  } catch (error) {
    if (error instanceof z.ZodError) return ''
    throw error
  }
}

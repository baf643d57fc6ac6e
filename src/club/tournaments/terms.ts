/** What an organiser chooses. The defaults are the community's. */
import { z } from 'zod'
import { kvabScaleSchema } from '../../accounts/club-settings.js'
import { plainLine, plainText, timeZoneField } from '../../accounts/fields.js'
import { MOST_SETS, SETS_IN_A_MATCH } from '../../play/setup/sets.js'
import { threadField } from '../../play/talk/threads.js'
import { RULESET_IDS } from '../../rules/catalogue.js'
import { DEFAULT_TIME_CONTROL, timeControlSchema } from '../../rules/time-control.js'
import { failure } from '../../support/failure.js'

export const KINDS = ['round-robin', 'knock-out', 'teams', 'swiss'] as const
export type Kind = (typeof KINDS)[number]
export const MOST_ENTRANTS: Readonly<Record<Kind, number>> = {
  'round-robin': 32,
  'knock-out': 64,
  teams: 32,
  swiss: 64,
}

export const LONGEST_ROUND_DAYS = 60
export const MOST_MATCHES_IN_A_ROUND = 4
export const LONGEST_REGULATIONS = 6000

const points = (usual: number): z.ZodDefault<z.ZodNumber> =>
  z.number().min(0).max(100).multipleOf(0.5).default(usual)

export const scoringSchema = z.strictObject({
  cap: z
    .int()
    .min(1)
    .max(1e12)
    .default(300_000)
    .describe("The most that one game adds to a capital difference, and a forfeit's worth."),
  capitalDecides: z
    .boolean()
    .default(true)
    .describe('Whether a match level on games goes to total capital.'),
  matchWin: points(1),
  matchDraw: points(0.5),
  teamWin: points(2),
  teamDraw: points(1),
})
export type Scoring = z.infer<typeof scoringSchema>

export const termsSchema = z.strictObject({
  name: plainLine(80).min(1),
  kind: z.enum(KINDS).default('round-robin'),
  game: z.enum(RULESET_IDS),
  options: z.record(z.string(), z.unknown()).default({}).describe("The game's own."),
  clock: timeControlSchema.default(DEFAULT_TIME_CONTROL),
  sets: z.int().min(1).max(MOST_SETS).default(SETS_IN_A_MATCH).describe('In a match.'),
  together: z.boolean().default(true).describe("Whether a match's games run at the same time."),
  allAtOnce: z
    .boolean()
    .default(false)
    .describe('Whether all rounds do. A knock-out and a Swiss ignore it.'),
  rounds: z.int().min(1).max(20).optional().describe('In a Swiss, which needs it.'),
  matchesPerRound: z
    .int()
    .min(1)
    .max(MOST_MATCHES_IN_A_ROUND)
    .default(1)
    .describe('For each player, or each team. A knock-out has one.'),
  roundDays: z
    .int()
    .min(1)
    .max(LONGEST_ROUND_DAYS)
    .optional()
    .describe('Gives each round one deadline, after so many whole days.'),
  skippedWeekdays: z
    .array(z.int().min(1).max(7))
    .max(6)
    .default([])
    .describe('Those that do not count among these days, from 1 for Monday to 7 for Sunday.'),
  timeZone: timeZoneField.default('UTC').describe('Of its dates.'),
  regulations: plainText(LONGEST_REGULATIONS).default(''),
  kvabs: kvabScaleSchema.nullish().describe("By default the club's scale. Null gives none."),
  entry: z.enum(['open', 'invited']).default('open'),
  forum: threadField.optional(),
  engines: z
    .boolean()
    .default(false)
    .describe('Whether players may use an engine. It is stated, not policed.'),
  scoring: scoringSchema.prefault({}),
})
export type Terms = z.infer<typeof termsSchema>

export const gamesInAMatch = ({ sets }: Terms): number => 2 * sets

/** Refuses terms that make no sense together, since one of them would have to be ignored. */
export function requireFittingTerms(terms: Terms): void {
  const { kind, rounds, matchesPerRound, roundDays, skippedWeekdays } = terms
  const misfits = {
    no_rounds: kind === 'swiss' && !rounds,
    rounds: kind !== 'swiss' && rounds,
    matches: kind === 'knock-out' && matchesPerRound > 1,
    weekdays: !roundDays && skippedWeekdays.length > 0,
  }
  const [why] = Object.entries(misfits).find(([, isSo]) => isSo) ?? []
  if (why) throw failure('invalid', 'terms-do-not-fit', { why })
}

/** It is allowed, but is most likely a slip. */
export const favoursDraws = ({ kind, scoring }: Terms): boolean =>
  scoring.matchDraw > scoring.matchWin || (kind === 'teams' && scoring.teamDraw > scoring.teamWin)

export const startsAllRoundsAtOnce = ({ kind, allAtOnce }: Terms): boolean =>
  allAtOnce && (kind === 'round-robin' || kind === 'teams')

/** `sides` are players, or teams. */
export function roundCountOf({ kind, rounds, matchesPerRound }: Terms, sides: number): number {
  const atLeastTwo = Math.max(2, sides)
  if (kind === 'knock-out') return Math.ceil(Math.log2(atLeastTwo))
  const meetings = atLeastTwo % 2 === 0 ? atLeastTwo - 1 : atLeastTwo
  return rounds ?? Math.ceil(meetings / matchesPerRound)
}

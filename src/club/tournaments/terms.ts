/** What an organiser chooses. The defaults are the community's. */
import { z } from 'zod'
import { plainLine } from '../../accounts/fields.js'
import { MOST_SETS, SETS_IN_A_MATCH } from '../../play/setup/sets.js'
import { threadField } from '../../play/talk/threads.js'
import { presenterOf } from '../../protocol/games/presenters.js'
import { RULESET_IDS } from '../../rules/catalogue.js'
import {
  DEFAULT_TIME_CONTROL,
  millisecondsIn,
  timeControlSchema,
} from '../../rules/time-control.js'
import { DAY } from '../../support/time.js'

export const KINDS = ['round-robin', 'knock-out', 'teams'] as const
export type Kind = (typeof KINDS)[number]
export const MOST_ENTRANTS: Readonly<Record<Kind, number>> = {
  'round-robin': 32,
  'knock-out': 64,
  teams: 32,
}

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
  allAtOnce: z.boolean().default(false).describe('Whether all rounds do. A knock-out ignores it.'),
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

const LAST_DATE = Date.UTC(9999, 0)

/** How many rounds are played one after another. */
function roundsInARow({ kind, allAtOnce }: Terms, sides: number): number {
  if (kind === 'knock-out') return Math.ceil(Math.log2(sides))
  if (allAtOnce) return 1
  return sides % 2 === 0 ? sides - 1 : sides
}

function longestGame(clock: NonNullable<Terms['clock']>, turns: number): number {
  if ('perMove' in clock) return turns * millisecondsIn(clock.perMove)
  return 2 * millisecondsIn(clock.bank) + turns * millisecondsIn(clock.increment)
}

/**
 * `sides` are players, or teams. `usual` allows a day for a move. `latest` lets every move take all
 * its time, but counts no leave and no outages.
 */
export function expectedFinish(
  terms: Terms,
  start: Date,
  sides: number,
): { usual: Date; latest: Date | null } {
  const gamesInARound = terms.together ? 1 : gamesInAMatch(terms)
  const gamesInARow = roundsInARow(terms, Math.max(2, sides)) * gamesInARound
  const finishWith = (gameLength: number): Date =>
    new Date(Math.min(LAST_DATE, start.getTime() + gamesInARow * gameLength))
  const turns = presenterOf(terms.game).turnsForTwo(terms.options)
  const longest = terms.clock && longestGame(terms.clock, turns)
  const usual = Math.min(turns * DAY, longest ?? Number.POSITIVE_INFINITY)
  return { usual: finishWith(usual), latest: longest ? finishWith(longest) : null }
}

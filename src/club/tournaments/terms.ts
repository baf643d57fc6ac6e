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

/** `sides` are players, or teams. `latest` is if every move takes all its time, leave and outages aside. */
export function expectedFinish(
  terms: Terms,
  start: Date,
  sides: number,
): { usual: Date; latest: Date | null } {
  const { kind, clock, together, allAtOnce } = terms
  const count = Math.max(2, sides)
  const rounds =
    kind === 'knock-out' ? Math.ceil(Math.log2(count)) : allAtOnce ? 1 : count - 1 + (count % 2)
  const turns = presenterOf(terms.game).turnsForTwo(terms.options)
  const longest =
    clock &&
    ('perMove' in clock
      ? turns * millisecondsIn(clock.perMove)
      : 2 * millisecondsIn(clock.bank) + turns * millisecondsIn(clock.increment))
  const after = (game: number): Date =>
    new Date(
      Math.min(
        Date.UTC(9999, 0),
        start.getTime() + rounds * (together ? 1 : gamesInAMatch(terms)) * game,
      ),
    )
  return {
    usual: after(Math.min(turns * DAY, longest ?? Number.POSITIVE_INFINITY)),
    latest: longest ? after(longest) : null,
  }
}

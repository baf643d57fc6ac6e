/** A tournament as the API gives it. */
import { z } from 'zod'
import { VERDICTS } from '../../../club/matches/outcome.js'
import { kvabsWonIn } from '../../../club/ratings/awards.js'
import type { Match } from '../../../club/tournaments/scoring.js'
import { playerTable, teamTable } from '../../../club/tournaments/standings.js'
import { favoursDraws, termsSchema } from '../../../club/tournaments/terms.js'
import {
  calendarIn,
  finishOf,
  nameIn,
  seededIn,
  statusSchema,
  type Tournament,
  type TournamentHeading,
} from '../../../club/tournaments/tournament.js'
import { moment, stamp } from '../moment.js'

export const tournamentHeadingSchema = z.object({
  id: z.int(),
  status: statusSchema,
  organiser: z.string(),
  arbiter: z.string().nullable(),
  startsAt: moment,
  endedAt: moment.nullable(),
  ...termsSchema.shape,
})

const row = { place: z.int(), points: z.number(), difference: z.int() }
const name = z.string().nullable()

export const tournamentSchema = tournamentHeadingSchema
  .extend({
    expectedFinish: moment.describe('At a move a day, with those entered or invited.'),
    latestFinish: moment.nullable().describe('If every move takes all its time.'),
    warnings: z.array(z.enum(['draw-above-win'])),
    calendar: z
      .array(z.object({ round: z.int(), startsAt: moment, deadline: moment, begun: z.boolean() }))
      .describe('Empty without `roundDays`. A round that has not begun has its planned dates.'),
    entrants: z.array(
      z.object({
        name: z.string(),
        team: name,
        status: z.string().describe('invited, entered or withdrawn'),
        seed: z.int().nullable(),
      }),
    ),
    matches: z.array(
      z.object({
        round: z.int(),
        players: z.array(name).describe('Null for a bye, and until the player is known.'),
        set: z.int().nullable(),
        games: z.array(z.string()),
        over: z.boolean(),
        score: z.array(z.number()),
        verdict: z.enum(VERDICTS),
        winner: name.describe('In a knock-out, the one who goes on.'),
      }),
    ),
    table: z.array(
      z.object({
        name: z.string(),
        ...row,
        buchholz: z.number().optional().describe('In a Swiss.'),
        kvabs: z.number().optional().describe('Won in it, once it has finished.'),
      }),
    ),
    teams: z.array(z.object({ team: z.string(), ...row })),
    acts: z.array(
      z.object({
        id: z.int(),
        kind: z.string(),
        by: z.string(),
        game: name,
        player: name,
        seconds: z.int().nullable(),
        round: z.int().nullable(),
        deadline: moment.nullable(),
        retracts: z.int().nullable().describe('The ruling that this act withdraws.'),
        reason: z.string(),
        at: moment,
      }),
    ),
    effects: z
      .array(z.string())
      .optional()
      .describe('Only in a preview, which shows the tournament as it would be: what would change.'),
  })
  .meta({ id: 'Tournament' })

export const tournamentHeadingJson = ({
  id,
  status,
  organiser,
  arbiter,
  startsAt,
  endedAt,
  terms,
}: TournamentHeading): z.infer<typeof tournamentHeadingSchema> => ({
  id,
  status,
  organiser: organiser.name,
  arbiter: arbiter?.name ?? null,
  startsAt: stamp(startsAt),
  endedAt: endedAt && stamp(endedAt),
  ...terms,
})

const pointsOf = ({ sides }: Match, id: number | null): number =>
  sides.find(({ accountId }) => accountId === id)?.points ?? 0

export function tournamentJson(tournament: Tournament): z.infer<typeof tournamentSchema> {
  const { terms, matches, entrants, acts } = tournament
  const seeded = seededIn(tournament)
  const { usual, latest } = finishOf(tournament)
  const named = (id: number | null): string | null => nameIn(tournament, id) || null
  const kvabs = kvabsWonIn(tournament)
  return {
    ...tournamentHeadingJson(tournament),
    expectedFinish: stamp(usual),
    latestFinish: latest && stamp(latest),
    warnings: favoursDraws(terms) ? ['draw-above-win'] : [],
    calendar: calendarIn(tournament).map(({ number, startedAt, deadline }) => ({
      round: number,
      startsAt: stamp(startedAt),
      deadline: stamp(deadline),
      begun: number <= tournament.rounds.length,
    })),
    entrants: [...entrants],
    matches: matches.map((match) => ({
      round: match.round,
      players: [named(match.oneId), named(match.otherId)],
      set: match.setNumber,
      games: match.games.map(({ id }) => id),
      over: match.isOver,
      score: [match.oneId, match.otherId].map((id) => pointsOf(match, id)),
      verdict: match.verdict,
      winner: named(match.winnerId),
    })),
    table: playerTable(seeded, matches, terms).map((each) => ({
      ...each,
      kvabs: kvabs.get(each.accountId),
    })),
    teams: teamTable(seeded, matches, terms),
    acts: acts.map((act) => ({
      ...act,
      player: named(act.playerId),
      deadline: act.deadline && stamp(act.deadline),
      retracts: act.retractsId,
      at: stamp(act.at),
    })),
  }
}

/** A tournament as the API gives it. */
import { z } from 'zod'
import { survivorOf } from '../../../club/tournaments/scoring.js'
import { playerTable, teamTable } from '../../../club/tournaments/standings.js'
import { termsSchema } from '../../../club/tournaments/terms.js'
import {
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
        winner: name.describe('In a knock-out, the one who goes on.'),
      }),
    ),
    table: z.array(z.object({ name: z.string(), ...row })),
    teams: z.array(z.object({ team: z.string(), ...row })),
    acts: z.array(
      z.object({
        kind: z.string(),
        by: z.string(),
        game: name,
        player: name,
        seconds: z.int().nullable(),
        reason: z.string(),
        at: moment,
      }),
    ),
  })
  .meta({ id: 'Tournament' })

export const tournamentHeadingJson = ({
  id,
  status,
  organiser,
  startsAt,
  endedAt,
  terms,
}: TournamentHeading): z.infer<typeof tournamentHeadingSchema> => ({
  id,
  status,
  organiser: organiser.name,
  startsAt: stamp(startsAt),
  endedAt: endedAt && stamp(endedAt),
  ...terms,
})

export function tournamentJson(tournament: Tournament): z.infer<typeof tournamentSchema> {
  const { terms, matches, entrants, acts } = tournament
  const seeded = seededIn(tournament)
  const { usual, latest } = finishOf(tournament)
  const named = (id: number | null): string | null => nameIn(tournament, id) || null
  const winnerOf = (match: (typeof matches)[number]): number | null => {
    if (terms.kind === 'knock-out') return survivorOf(match, seeded)
    // Elsewhere only the score names a winner, and a match may be drawn.
    return match.lead ? survivorOf({ ...match, forfeited: [] }, seeded) : null
  }
  return {
    ...tournamentHeadingJson(tournament),
    expectedFinish: stamp(usual),
    latestFinish: latest && stamp(latest),
    entrants: [...entrants],
    matches: matches.map((match) => ({
      round: match.round,
      players: [named(match.oneId), named(match.otherId)],
      set: match.setNumber,
      games: match.games.map(({ id }) => id),
      over: match.isOver,
      score: [...match.score],
      winner: named(winnerOf(match)),
    })),
    table: playerTable(seeded, matches, terms),
    teams: teamTable(seeded, matches, terms),
    acts: acts.map((act) => ({ ...act, player: named(act.playerId), at: stamp(act.at) })),
  }
}

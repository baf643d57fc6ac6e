/** The points and places of players and of teams, from their matches. */

import { sumOf } from '../../rules/numbers.js'
import type { Match, Seeded } from './scoring.js'
import { differenceIn, hasBegun, matchesOf, matchPoints, opponentIn, playersOf } from './scoring.js'
import type { Scoring, Terms } from './terms.js'

/** Sorted, best first, by the first of `meritsOf` that differs. Equals share a place. */
function withPlaces<Row>(
  rows: readonly Row[],
  meritsOf: (row: Row) => number[],
): (Row & { place: number })[] {
  const rated = rows.map((row) => ({ row, merits: meritsOf(row) }))
  const compare = (a: readonly number[], b: readonly number[]): number => {
    const gaps = b.map((merit, index) => merit - (a[index] ?? 0))
    return gaps.find((gap) => gap !== 0) ?? 0
  }
  const sorted = rated.toSorted((a, b) => compare(a.merits, b.merits))
  return sorted.map(({ row, merits }) => {
    const place = 1 + sorted.findIndex((other) => compare(other.merits, merits) === 0)
    return { ...row, place }
  })
}

export interface Standing {
  readonly points: number
  readonly difference: number
  readonly place: number
  /** In a Swiss: the sum of the opponents' points. */
  readonly buchholz?: number
}

export function playerTable<Entrant extends Seeded>(
  entrants: readonly Entrant[],
  matches: readonly Match[],
  terms: Terms,
): (Entrant & Standing)[] {
  const { kind, scoring } = terms
  // A bye is a won match in a Swiss, and nothing in a knock-out.
  const counted = matches.filter(({ otherId }) => otherId || kind === 'swiss')
  const rows = entrants.map((entrant) => {
    const { accountId } = entrant
    const own = matchesOf(counted, accountId)
    const points = sumOf(own, (match) => matchPoints(match, accountId, scoring))
    return { ...entrant, points, difference: sumOf(own, (match) => differenceIn(match, accountId)) }
  })
  if (kind === 'swiss') {
    const points = new Map<number | null, number>(rows.map((row) => [row.accountId, row.points]))
    const buchholzOf = (id: number): number =>
      sumOf(matchesOf(matches, id), (match) => points.get(opponentIn(match, id)) ?? 0)
    const withBuchholz = rows.map((row) => ({ ...row, buchholz: buchholzOf(row.accountId) }))
    return withPlaces(withBuchholz, (row) => [row.points, row.buchholz, row.difference])
  }
  if (kind !== 'knock-out') return withPlaces(rows, (row) => [row.points, row.difference])
  const roundsSurvived = ({ accountId }: Seeded): number =>
    matches.filter(({ winnerId }) => winnerId === accountId).length
  return withPlaces(rows, (row) => [roundsSurvived(row)])
}

/** All the matches between two teams, for one of them. */
interface Meeting {
  /** The two teams' match points, its own first. */
  readonly score: [number, number]
  readonly points: number
  readonly hasBegun: boolean
  readonly round: number
}

export interface TeamRow extends Standing {
  readonly team: string
  /** By opposing team. */
  readonly meetings: ReadonlyMap<string, Meeting>
}

interface Team {
  readonly name: string
  readonly members: readonly number[]
}

function teamsOf(entrants: readonly Seeded[]): Team[] {
  const names = new Set(entrants.flatMap(({ team }) => team ?? []))
  return [...names].map((name) => {
    const members = entrants.filter(({ team }) => team === name).map(({ accountId }) => accountId)
    return { name, members }
  })
}

const membersIn = (match: Match, { members }: Team): number[] =>
  playersOf(match).filter((id) => members.includes(id))

const teamTotal = (
  team: Team,
  matches: readonly Match[],
  figureOf: (match: Match, accountId: number) => number,
): number => sumOf(matches, (match) => sumOf(membersIn(match, team), (id) => figureOf(match, id)))

function meetingPoints(lead: number, { teamWin, teamDraw }: Scoring): number {
  if (lead < 0) return 0
  return lead > 0 ? teamWin : teamDraw
}

function meetingOf(team: Team, rival: Team, matches: readonly Match[], scoring: Scoring): Meeting {
  const between = matches.filter(
    (match) => membersIn(match, team).length > 0 && membersIn(match, rival).length > 0,
  )
  const pointsOf = (match: Match, id: number): number => matchPoints(match, id, scoring)
  const own = teamTotal(team, between, pointsOf)
  const theirs = teamTotal(rival, between, pointsOf)
  const isOver = between.length > 0 && between.every((match) => match.isOver)
  return {
    score: [own, theirs],
    points: isOver ? meetingPoints(own - theirs, scoring) : 0,
    hasBegun: between.some(hasBegun),
    round: between[0]?.round ?? 0,
  }
}

/** Teams level on points are parted by their meetings with each other, then by difference. */
export function teamTable(
  entrants: readonly Seeded[],
  matches: readonly Match[],
  { scoring }: Terms,
): TeamRow[] {
  const teams = teamsOf(entrants)
  const rows = teams.map((team) => {
    const meetings = new Map<string, Meeting>()
    for (const rival of teams) {
      if (rival !== team) meetings.set(rival.name, meetingOf(team, rival, matches, scoring))
    }
    const points = sumOf([...meetings.values()], (meeting) => meeting.points)
    const difference = teamTotal(team, matches, differenceIn)
    return { team: team.name, meetings, points, difference }
  })
  const headToHead = ({ points, meetings }: Omit<TeamRow, 'place'>): number => {
    const level = rows.filter((row) => row.points === points)
    return sumOf(level, ({ team }) => meetings.get(team)?.points ?? 0)
  }
  return withPlaces(rows, (row) => [row.points, headToHead(row), row.difference])
}

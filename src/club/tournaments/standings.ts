/** The points and places of players and of teams, from their matches. */

import { sumOf } from '../../rules/numbers.js'
import type { Match, Seeded, Side } from './scoring.js'
import { hasBegun, matchesOf, playersOf, pointsFor, sideOf, survivorOf } from './scoring.js'
import type { Scoring, Terms } from './terms.js'

/** Sorted, best first, by the first of `meritsOf` that differs. Equals share a place. */
function withPlaces<Row>(
  rows: readonly Row[],
  meritsOf: (row: Row) => number[],
): (Row & { place: number })[] {
  const compare = (a: Row, b: Row): number => {
    const ofA = meritsOf(a)
    const gaps = meritsOf(b).map((merit, index) => merit - (ofA[index] ?? 0))
    return gaps.find((gap) => gap !== 0) ?? 0
  }
  const placeOf = (row: Row): number => 1 + rows.filter((other) => compare(other, row) < 0).length
  return rows.toSorted(compare).map((row) => ({ ...row, place: placeOf(row) }))
}

export interface Standing {
  readonly points: number
  readonly difference: number
  readonly place: number
}

export function playerTable<Entrant extends Seeded>(
  entrants: readonly Entrant[],
  matches: readonly Match[],
  terms: Terms,
): (Entrant & Standing)[] {
  const withoutByes = matches.filter(({ otherId }) => otherId)
  const rows = entrants.map((entrant) => {
    const { accountId } = entrant
    const own = matchesOf(withoutByes, accountId)
    const sides = own.map((match) => sideOf(match, accountId, terms.scoring))
    const points = sumOf(sides, (side) => side.points)
    return { ...entrant, points, difference: sumOf(sides, (side) => side.difference) }
  })
  if (terms.kind !== 'knock-out') return withPlaces(rows, (row) => [row.points, row.difference])
  const roundsSurvived = ({ accountId }: Seeded): number =>
    matches.filter((match) => survivorOf(match, entrants) === accountId).length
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

const sidesOf = (team: Team, matches: readonly Match[], scoring: Scoring): Side[] =>
  matches.flatMap((match) => membersIn(match, team).map((id) => sideOf(match, id, scoring)))

function meetingOf(team: Team, rival: Team, matches: readonly Match[], scoring: Scoring): Meeting {
  const between = matches.filter(
    (match) => membersIn(match, team).length > 0 && membersIn(match, rival).length > 0,
  )
  const own = sumOf(sidesOf(team, between, scoring), ({ points }) => points)
  const theirs = sumOf(sidesOf(rival, between, scoring), ({ points }) => points)
  const isOver = between.every((match) => match.isOver)
  return {
    score: [own, theirs],
    points: isOver ? pointsFor(own - theirs, scoring.teamWin, scoring.teamDraw) : 0,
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
    const difference = sumOf(sidesOf(team, matches, scoring), (side) => side.difference)
    return { team: team.name, meetings, points, difference }
  })
  const headToHead = ({ points, meetings }: Omit<TeamRow, 'place'>): number => {
    const level = rows.filter((row) => row.points === points)
    return sumOf(level, ({ team }) => meetings.get(team)?.points ?? 0)
  }
  return withPlaces(rows, (row) => [row.points, headToHead(row), row.difference])
}

/** From games to matches to tables. Pure. */
import type { GameResult } from '../../play/read/results.js'
import { gamesInAMatch, type Scoring, type Terms } from './terms.js'

export interface Match {
  readonly round: number
  readonly slot: number
  readonly oneId: number | null
  readonly otherId: number | null
  readonly setNumber: number | null
  readonly forfeited: readonly number[]
  readonly games: readonly GameResult[]
  readonly isOver: boolean
  /** The two sides' points in games. */
  readonly score: readonly [number, number]
  /** Their capital differences, each game's within the cap. They are opposite, unless both withdrew. */
  readonly difference: readonly [number, number]
  /** Once it is over: above 0 if the first side won, and 0 for a draw. */
  readonly lead: number
}

type Pairing = Pick<Match, 'round' | 'slot' | 'oneId' | 'otherId' | 'setNumber' | 'forfeited'> & {
  readonly rulings: Readonly<Record<string, number>>
}

export const sum = (figures: readonly number[]): number =>
  figures.reduce((total, figure) => total + figure, 0)

/** For the first side. Only a game that was played out has a margin of its own. */
function outcomeOf(
  { reason, players, letter }: GameResult,
  { oneId, rulings }: Pairing,
  cap: number,
): { sign: number; margin: number } {
  const [one, other] = players.toSorted(
    (a, b) => Number(b.accountId === oneId) - Number(a.accountId === oneId),
  )
  const ruled = rulings[letter]
  const sign =
    ruled === undefined
      ? Math.sign((other?.place ?? 0) - (one?.place ?? 0))
      : ruled && (ruled === oneId ? 1 : -1)
  const isPlayedOut = ruled === undefined && (reason === 'played-out' || reason === 'bankruptcy')
  return { sign, margin: isPlayedOut ? (one?.score ?? 0) - (other?.score ?? 0) : sign * cap }
}

export function matchOf(pairing: Pairing, games: readonly GameResult[], terms: Terms): Match {
  const { rulings: _, ...kept } = pairing
  const { oneId, otherId, forfeited, round } = pairing
  const { cap, capitalDecides } = terms.scoring
  const outcomes = games.filter(({ reason }) => reason).map((game) => outcomeOf(game, pairing, cap))
  const left = gamesInAMatch(terms) - outcomes.length
  const sides = [oneId, otherId].map((id, side) => {
    const own = side ? -1 : 1
    const forfeit = forfeited.length === 0 ? 0 : forfeited.includes(id ?? 0) ? -left : left
    return {
      score: sum(outcomes.map(({ sign }) => (1 + own * sign) / 2)) + Math.max(0, forfeit),
      difference:
        sum(outcomes.map(({ margin }) => own * Math.max(-cap, Math.min(cap, margin)))) +
        forfeit * cap,
      capital: sum(outcomes.map(({ margin }) => own * margin)) + forfeit * cap,
    }
  })
  const pair = (key: 'score' | 'difference' | 'capital'): [number, number] => [
    sides[0]?.[key] ?? 0,
    sides[1]?.[key] ?? 0,
  ]
  const leadIn = (key: 'score' | 'capital'): number => Math.sign(pair(key)[0] - pair(key)[1])
  const isBye = round === 1 && otherId === null
  const lead = isBye ? 1 : leadIn('score') || (capitalDecides ? leadIn('capital') : 0)
  return {
    ...kept,
    games,
    isOver: isBye || left === 0 || forfeited.length > 0,
    score: pair('score'),
    difference: pair('difference'),
    lead,
  }
}

/** A match from the side of one of its players. */
export function sideOf(
  match: Match,
  accountId: number,
  { matchWin, matchDraw }: Scoring,
): { points: number; difference: number; score: [number, number]; lead: number } {
  const side = match.oneId === accountId ? 0 : 1
  const lead = side ? -match.lead : match.lead
  const earns = match.isOver && match.forfeited.length < 2
  return {
    lead,
    points: earns && lead >= 0 ? (lead > 0 ? matchWin : matchDraw) : 0,
    difference: match.difference[side],
    score: [match.score[side], match.score[side ? 0 : 1]],
  }
}

export const matchesOf = (matches: readonly Match[], accountId: number): Match[] =>
  matches.filter(({ oneId, otherId }) => oneId === accountId || otherId === accountId)

/** Sorted, best first, by the first of `merits` that differs. Equals share a place. */
function placed<Row>(
  rows: readonly Row[],
  merits: (row: Row) => number[],
): (Row & { place: number })[] {
  const compare = (a: Row, b: Row): number =>
    merits(b)
      .map((merit, at) => merit - (merits(a)[at] ?? 0))
      .find(Boolean) ?? 0
  return rows
    .toSorted(compare)
    .map((row) => ({ ...row, place: 1 + rows.filter((other) => compare(other, row) < 0).length }))
}

export interface Seeded {
  readonly accountId: number
  readonly team: string | null
  readonly seed: number | null
}

/** In a knock-out someone must go on: one who has not withdrawn, then the winner, then the higher seed. */
export function survivorOf(
  { isOver, oneId, otherId, lead, forfeited }: Match,
  entrants: readonly Seeded[],
): number | null {
  if (!isOver) return null
  if (forfeited.length === 1) return forfeited[0] === oneId ? otherId : oneId
  const seedOf = (id: number | null): number =>
    entrants.find(({ accountId }) => accountId === id)?.seed ?? 0
  return (lead || seedOf(otherId) - seedOf(oneId)) > 0 ? oneId : otherId
}

export function playerTable<Entrant extends Seeded>(
  entrants: readonly Entrant[],
  matches: readonly Match[],
  terms: Terms,
): (Entrant & { points: number; difference: number; place: number })[] {
  const rows = entrants.map((entrant) => {
    const sides = matchesOf(matches, entrant.accountId)
      .filter(({ otherId }) => otherId)
      .map((match) => sideOf(match, entrant.accountId, terms.scoring))
    return {
      ...entrant,
      points: sum(sides.map(({ points }) => points)),
      difference: sum(sides.map(({ difference }) => difference)),
    }
  })
  const roundsSurvived = ({ accountId }: Seeded): number[] => [
    matches.filter((match) => survivorOf(match, entrants) === accountId).length,
  ]
  return placed(
    rows,
    terms.kind === 'knock-out' ? roundsSurvived : ({ points, difference }) => [points, difference],
  )
}

export interface TeamRow {
  readonly team: string
  readonly points: number
  readonly difference: number
  /** By opposing team: the two teams' match points. */
  readonly meetings: ReadonlyMap<
    string,
    {
      readonly score: [number, number]
      readonly points: number
      readonly hasBegun: boolean
      readonly round: number
    }
  >
  readonly place: number
}

export function teamTable(
  entrants: readonly Seeded[],
  matches: readonly Match[],
  { scoring }: Terms,
): TeamRow[] {
  const teams = [...new Set(entrants.flatMap(({ team }) => team ?? []))]
  const teamOf = (id: number | null): string | null | undefined =>
    entrants.find(({ accountId }) => accountId === id)?.team
  const sidesOf = (team: string, own: readonly Match[]): ReturnType<typeof sideOf>[] =>
    own.flatMap((match) =>
      [match.oneId, match.otherId].flatMap((id) =>
        id && teamOf(id) === team ? sideOf(match, id, scoring) : [],
      ),
    )
  const rows = teams.map((team) => {
    const meetings = teams
      .filter((other) => other !== team)
      .map((other) => {
        const between = matches.filter(({ oneId, otherId }) =>
          [team, other].every((each) => each === teamOf(oneId) || each === teamOf(otherId)),
        )
        const [own = 0, theirs = 0] = [team, other].map((each) =>
          sum(sidesOf(each, between).map(({ points }) => points)),
        )
        const points =
          between.every(({ isOver }) => isOver) && own >= theirs
            ? own > theirs
              ? scoring.teamWin
              : scoring.teamDraw
            : 0
        const score: [number, number] = [own, theirs]
        return [
          other,
          {
            score,
            points,
            hasBegun: between.some(({ setNumber, isOver }) => setNumber || isOver),
            round: between[0]?.round ?? 0,
          },
        ] as const
      })
    return {
      team,
      meetings: new Map(meetings),
      points: sum(meetings.map(([, { points }]) => points)),
      difference: sum(sidesOf(team, matches).map(({ difference }) => difference)),
    }
  })
  const headToHead = (row: (typeof rows)[number]): number =>
    sum(
      rows
        .filter(({ points }) => points === row.points)
        .map(({ team }) => row.meetings.get(team)?.points ?? 0),
    )
  return placed(rows, (row) => [row.points, headToHead(row), row.difference])
}

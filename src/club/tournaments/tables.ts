/** A tournament's tables: players against players, teams against teams, and the rounds. */

import {
  pointsText,
  type Score,
  type ScoreTable,
  scoreText,
} from '../../protocol/sheet/score-sheet.js'
import { numbersUpTo } from '../../rules/numbers.js'
import type { Words } from '../../support/words.js'
import { setLink } from '../set-scores.js'
import { type Match, matchesOf, sideOf, survivorOf } from './scoring.js'
import type { Standing, TeamRow } from './standings.js'
import { playerTable, teamTable } from './standings.js'
import { nameIn, seededIn, type Tournament } from './tournament.js'

export interface TableSource {
  readonly tournament: Tournament
  readonly publicUrl: string
  readonly words: Words
}

type Column = ScoreTable['columns'][number]

/** Where a row meets itself, or someone whom it does not play. */
const NO_MATCH: Score = { text: '', look: 'void' }
const RULED_MARK = '\u00a0§'

const bold = (cell: Score): Score => ({ ...cell, look: 'bold' })

/** A match for one of its players. Bold is for a win, and a star for a lead on capital alone. */
function matchCell(
  { tournament, publicUrl, words }: TableSource,
  match: Match,
  accountId: number | null,
): Score {
  if (!match.setNumber && match.forfeited.length === 0) return { text: '' }
  const { score, lead } = sideOf(match, accountId ?? 0, tournament.terms.scoring)
  const isLevel = match.isOver && score[0] === score[1]
  const own = pointsText(score[0], words) + (isLevel && lead > 0 ? '*' : '')
  const theirs = pointsText(score[1], words) + (isLevel && lead < 0 ? '*' : '')
  const rulings = tournament.acts.filter(({ kind }) => kind === 'ruling')
  const isRuled = match.games.some(({ id }) => rulings.some(({ game }) => game === id))
  const text = `${own}:${theirs}${isRuled ? RULED_MARK : ''}`
  const cell = match.setNumber ? { text, link: setLink(publicUrl, match.setNumber) } : { text }
  if (!match.isOver) return { ...cell, look: 'open' }
  return lead > 0 ? bold(cell) : cell
}

/** The points come before the results, so that a phone shows them without scrolling. */
function crossColumns(
  names: readonly ('player' | 'team')[],
  rowCount: number,
  words: Words,
): Column[] {
  const say = words.under('scores')
  return [
    { text: say('number') },
    ...names.map((key) => ({ text: say(key), isName: true })),
    { text: say('points') },
    ...numbersUpTo(rowCount).map((number) => ({ text: String(number) })),
    { text: say('difference') },
    { text: say('place') },
  ]
}

function crossRow(
  index: number,
  names: readonly string[],
  { points, difference, place }: Standing,
  results: readonly Score[],
  words: Words,
): Score[] {
  return [
    { text: String(index + 1) },
    ...names.map((text) => ({ text })),
    bold({ text: pointsText(points, words), value: points }),
    ...results,
    { text: difference ? words.signed(difference) : '0', value: difference },
    bold({ text: String(place), value: place }),
  ]
}

const teamRowsOf = (tournament: Tournament): TeamRow[] =>
  teamTable(seededIn(tournament), tournament.matches, tournament.terms)

export function playersCrossTable(source: TableSource): ScoreTable {
  const { tournament, words } = source
  const { terms, matches } = tournament
  const hasTeams = terms.kind === 'teams'
  const byPlace = playerTable(seededIn(tournament), matches, terms)
  const membersOf = ({ team }: TeamRow): typeof byPlace =>
    byPlace.filter((row) => row.team === team)
  const players = hasTeams ? teamRowsOf(tournament).flatMap(membersOf) : byPlace
  const against = (own: number, other: number): Score => {
    const [match] = matchesOf(matchesOf(matches, own), other)
    return match && own !== other ? matchCell(source, match, own) : NO_MATCH
  }
  const rows = players.map((player, index) => {
    const { name, team, status, accountId } = player
    const shownName =
      status === 'withdrawn' ? words.say('scores.withdrawn', { name }) : words.name(name)
    const names = hasTeams ? [shownName, team ?? ''] : [shownName]
    const results = players.map((other) => against(accountId, other.accountId))
    return crossRow(index, names, player, results, words)
  })
  return {
    heading: words.say(hasTeams ? 'scores.players' : 'scores.table'),
    columns: crossColumns(hasTeams ? ['player', 'team'] : ['player'], players.length, words),
    rows,
  }
}

/** Each result leads to its round on the page at `pageLink`. */
export function teamsCrossTable({ tournament, words }: TableSource, pageLink: string): ScoreTable {
  const teams = teamRowsOf(tournament)
  const against = ({ meetings }: TeamRow, other: TeamRow): Score => {
    const meeting = meetings.get(other.team)
    if (!meeting) return NO_MATCH
    if (!meeting.hasBegun) return { text: '' }
    const { score, points, round } = meeting
    const cell = { text: scoreText(score, words), link: `${pageLink}#round-${round}` }
    return points > 0 && score[0] > score[1] ? bold(cell) : cell
  }
  const rows = teams.map((row, index) => {
    const results = teams.map((other) => against(row, other))
    return crossRow(index, [row.team], row, results, words)
  })
  const columns = crossColumns(['team'], teams.length, words)
  return { heading: words.say('scores.teams'), columns, rows }
}

const lastRoundOf = ({ matches }: Tournament): number => matches.at(-1)?.round ?? 0

/** A knock-out's rounds are named by how many are left, as in "Final". */
function describeRound({ tournament, words }: TableSource, round: number): string {
  const isKnockOut = tournament.terms.kind === 'knock-out'
  const left = isKnockOut ? lastRoundOf(tournament) - round + 1 : 0
  return words.say('scores.round', { round, left })
}

function hasWon(tournament: Tournament, match: Match, accountId: number): boolean {
  const { kind, scoring } = tournament.terms
  if (kind === 'knock-out') return survivorOf(match, seededIn(tournament)) === accountId
  return match.isOver && sideOf(match, accountId, scoring).lead > 0
}

/** A name with its team, or in a knock-out with its seed. */
function playerCell({ tournament, words }: TableSource, match: Match, id: number | null): Score {
  const entrant = seededIn(tournament).find(({ accountId }) => accountId === id)
  if (!entrant) return { text: match.isOver ? words.say('scores.bye') : '…' }
  const { team, seed, accountId } = entrant
  const name = words.name(entrant.name)
  const hasLabel = team !== null || tournament.terms.kind === 'knock-out'
  const cell = { text: hasLabel ? `${name} (${team ?? seed})` : name }
  return hasWon(tournament, match, accountId) ? bold(cell) : cell
}

function roundTable(source: TableSource, round: number): ScoreTable {
  const { tournament, words } = source
  const say = words.under('scores')
  const matches = tournament.matches.filter((match) => match.round === round)
  const rows = matches.map((match) => [
    playerCell(source, match, match.oneId),
    matchCell(source, match, match.oneId),
    playerCell(source, match, match.otherId),
  ])
  const mayRest = tournament.terms.kind === 'knock-out' ? [] : seededIn(tournament)
  const resting = mayRest.filter(({ accountId }) => matchesOf(matches, accountId).length === 0)
  const byes = resting.map(({ name }) => [
    { text: words.name(name) },
    { text: '' },
    { text: say('bye') },
  ])
  return {
    heading: describeRound(source, round),
    columns: [
      { text: say('player'), isName: true },
      { text: say('score') },
      { text: say('opponent'), isName: true },
    ],
    rows: [...rows, ...byes],
  }
}

export const roundTables = (source: TableSource): ScoreTable[] =>
  numbersUpTo(lastRoundOf(source.tournament)).map((round) => roundTable(source, round))

/** A knock-out as one table, for formats that have neither headings nor bold type. */
export function bracketTable(source: TableSource): ScoreTable {
  const { tournament, words } = source
  const nameCell = (id: number | null): Score => ({ text: nameIn(tournament, id) })
  const keys = ['stage', 'player', 'score', 'opponent', 'winner'] as const
  const columns = keys.map((key) => ({
    text: words.say(`scores.${key}`),
    isName: key !== 'stage' && key !== 'score',
  }))
  const rows = tournament.matches.map((match) => {
    const isBye = match.isOver && !match.otherId
    return [
      { text: describeRound(source, match.round) },
      nameCell(match.oneId),
      matchCell(source, match, match.oneId),
      isBye ? { text: words.say('scores.bye') } : nameCell(match.otherId),
      nameCell(survivorOf(match, tournament.entrants)),
    ]
  })
  return { heading: '', columns, rows }
}

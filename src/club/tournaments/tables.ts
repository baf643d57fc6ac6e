/** A tournament's main tables: players against players or round by round, and teams against teams. */

import {
  pointsText,
  type Score,
  type ScoreTable,
  scoreText,
  signedText,
} from '../../protocol/sheet/score-sheet.js'
import { numbersUpTo } from '../../rules/numbers.js'
import type { Words } from '../../support/words.js'
import { setLink } from '../matches/set-scores.js'
import { type Match, matchesOf, opponentIn, sidesFor } from './scoring.js'
import type { Standing, TeamRow } from './standings.js'
import { playerTable, teamTable } from './standings.js'
import { type Entrant, lastRoundOf, seededIn, type Tournament } from './tournament.js'

export interface TableSource {
  readonly tournament: Tournament
  readonly publicUrl: string
  readonly words: Words
}

type Column = ScoreTable['columns'][number]

/** Where a row meets itself, or someone whom it does not play. */
const NO_MATCH: Score = { text: '', look: 'void' }
const RULED_MARK = '\u00a0§'

export const bold = (cell: Score): Score => ({ ...cell, look: 'bold' })

const shownName = ({ name, status }: Entrant, words: Words): string =>
  status === 'withdrawn' ? words.say('scores.withdrawn', { name }) : words.name(name)

const numberedHeadings = (count: number): string[] => numbersUpTo(count).map(String)

/** A match for one of its players. Bold is for a win, and a star for a lead on capital alone. */
export function matchCell(
  { tournament, publicUrl, words }: TableSource,
  match: Match,
  accountId: number | null,
): Score {
  const { setNumber, forfeited, verdict, winnerId } = match
  if (!setNumber && forfeited.length === 0) return { text: '' }
  const points = sidesFor(match, accountId).map((side) => {
    const isStarred = verdict === 'on-capital' && side.accountId === winnerId
    return pointsText(side.points, words) + (isStarred ? '*' : '')
  })
  const isRuled = setNumber !== null && tournament.ruledSets.has(setNumber)
  const forfeitMark = forfeited.length > 0 ? `\u00a0${words.say('scores.forfeit-mark')}` : ''
  const text = points.join(':') + forfeitMark + (isRuled ? RULED_MARK : '')
  const cell = setNumber ? { text, link: setLink(publicUrl, setNumber) } : { text }
  if (!match.isOver) return { ...cell, look: 'open' }
  return winnerId === accountId ? bold(cell) : cell
}

/** The points come before the results, so that a phone shows them without scrolling. */
function crossColumns(
  names: readonly ('player' | 'team')[],
  results: readonly string[],
  words: Words,
): Column[] {
  const say = words.under('scores')
  return [
    { text: say('number') },
    ...names.map((key) => ({ text: say(key), isName: true })),
    { text: say('points') },
    ...results.map((text) => ({ text })),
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
    { text: signedText(difference, words), value: difference },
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
  const against = (own: Entrant, ownMatches: readonly Match[], other: Entrant): Score => {
    const [match] = matchesOf(ownMatches, other.accountId)
    if (own === other || (hasTeams && own.team === other.team)) return NO_MATCH
    return match ? matchCell(source, match, own.accountId) : { text: '' }
  }
  const rows = players.map((player, index) => {
    const name = shownName(player, words)
    const names = hasTeams ? [name, player.team ?? ''] : [name]
    const ownMatches = matchesOf(matches, player.accountId)
    const results = players.map((other) => against(player, ownMatches, other))
    return crossRow(index, names, player, results, words)
  })
  return {
    heading: words.say(hasTeams ? 'scores.players' : 'scores.table'),
    columns: crossColumns(
      hasTeams ? ['player', 'team'] : ['player'],
      numberedHeadings(players.length),
      words,
    ),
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
  const columns = crossColumns(['team'], numberedHeadings(teams.length), words)
  return { heading: words.say('scores.teams'), columns, rows }
}

/** A Swiss has a column for each match of each round, with the opponent's number beside the score. */
export function swissTable(source: TableSource): ScoreTable {
  const { tournament, words } = source
  const { terms, matches } = tournament
  const say = words.under('scores')
  const players = playerTable(seededIn(tournament), matches, terms)
  const slots = numbersUpTo(lastRoundOf(tournament)).flatMap((round) =>
    numbersUpTo(terms.matchesPerRound).map((nth) => ({ round, nth })),
  )
  const cellOf = (match: Match | undefined, own: number): Score => {
    if (!match) return NO_MATCH
    if (match.verdict === 'bye') return bold({ text: say('bye-cell') })
    const number = 1 + players.findIndex(({ accountId }) => accountId === opponentIn(match, own))
    const cell = matchCell(source, match, own)
    return { ...cell, text: `${cell.text} (${number})`.trim() }
  }
  const rows = players.map((player, index) => {
    const own = matchesOf(matches, player.accountId)
    const results = slots.map(({ round, nth }) => {
      const ofRound = own.filter((match) => match.round === round)
      return cellOf(ofRound[nth - 1], player.accountId)
    })
    const { buchholz = 0 } = player
    const tieBreak = { text: pointsText(buchholz, words), value: buchholz }
    return crossRow(index, [shownName(player, words)], player, [...results, tieBreak], words)
  })
  const headings = [...slots.map(({ round }) => say('round', { round, left: 0 })), say('buchholz')]
  return { heading: say('table'), columns: crossColumns(['player'], headings, words), rows }
}

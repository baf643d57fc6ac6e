/** A tournament's rounds as tables: the pairs of each, a knock-out's bracket, and the calendar. */
import type { Score, ScoreTable } from '../../protocol/sheet/score-sheet.js'
import { numbersUpTo } from '../../rules/numbers.js'
import { type Match, matchesOf } from './scoring.js'
import { bold, matchCell, type TableSource } from './tables.js'
import { calendarIn, lastRoundOf, nameIn, roundCountIn, seededIn } from './tournament.js'

/** A knock-out's rounds are named by how many are left, as in "Final". */
export function describeRound(
  { tournament, words }: Omit<TableSource, 'publicUrl'>,
  round: number,
): string {
  const isKnockOut = tournament.terms.kind === 'knock-out'
  const left = isKnockOut ? roundCountIn(tournament) - round + 1 : 0
  return words.say('scores.round', { round, left })
}

/** A name with its team, or in a knock-out with its seed. */
function playerCell({ tournament, words }: TableSource, match: Match, id: number | null): Score {
  const entrant = seededIn(tournament).find(({ accountId }) => accountId === id)
  if (!entrant) return { text: match.isOver ? words.say('scores.bye') : '…' }
  const { team, seed, accountId } = entrant
  const hasLeft = tournament.terms.kind === 'knock-out' && match.forfeited.includes(accountId)
  const name = words.name(entrant.name)
  const hasLabel = team !== null || tournament.terms.kind === 'knock-out'
  const labelled = hasLabel ? `${name} (${team ?? seed})` : name
  const cell = { text: hasLeft ? words.say('scores.left-match', { text: labelled }) : labelled }
  return match.winnerId === accountId ? bold(cell) : cell
}

export function roundTable(source: TableSource, round: number): ScoreTable {
  const { tournament, words } = source
  const say = words.under('scores')
  const matches = tournament.matches.filter((match) => match.round === round)
  const rows = matches.map((match) => [
    playerCell(source, match, match.oneId),
    matchCell(source, match, match.oneId),
    playerCell(source, match, match.otherId),
  ])
  // A Swiss and a knock-out have their byes among the matches.
  const { kind } = tournament.terms
  const mayRest = kind === 'knock-out' || kind === 'swiss' ? [] : seededIn(tournament)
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
    const isBye = match.verdict === 'bye'
    return [
      { text: describeRound(source, match.round) },
      nameCell(match.oneId),
      matchCell(source, match, match.oneId),
      isBye ? { text: words.say('scores.bye') } : nameCell(match.otherId),
      nameCell(match.winnerId),
    ]
  })
  return { heading: '', columns, rows }
}

/** Empty if its rounds have no deadlines. */
export function calendarTables(source: TableSource): ScoreTable[] {
  const { tournament, words } = source
  const { timeZone } = tournament.terms
  const say = words.under('scores.calendar')
  const rows = calendarIn(tournament).map(({ number, startedAt, deadline }): Score[] => {
    const look = number > tournament.rounds.length ? 'open' : undefined
    const dates = [startedAt, deadline].map((moment) => words.date(moment, timeZone))
    return [describeRound(source, number), ...dates].map((text) => ({ text, look }))
  })
  const columns = [
    { text: words.say('scores.stage'), isName: true },
    { text: say('first-day') },
    { text: say('last-day') },
  ]
  return rows.length > 0 ? [{ heading: say('heading'), columns, rows }] : []
}

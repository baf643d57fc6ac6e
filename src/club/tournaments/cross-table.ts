/** A tournament in words, and the sheets that hold its tables. */

import { presenterOf } from '../../protocol/games/presenters.js'
import { describeTimeControl } from '../../protocol/phrases.js'
import { pointsText, type ScoreSheet } from '../../protocol/sheet/score-sheet.js'
import { failure } from '../../support/failure.js'
import type { Words } from '../../support/words.js'
import { kvabsWonIn } from '../ratings/awards.js'
import { describeActIn } from './record.js'
import {
  bracketTable,
  calendarTables,
  describeRound,
  roundTable,
  roundTables,
} from './round-tables.js'
import { hasRoundsToPair } from './rounds.js'
import { matchesOf } from './scoring.js'
import type { TableSource } from './tables.js'
import { playersCrossTable, swissTable, teamsCrossTable } from './tables.js'
import { favoursDraws, gamesInAMatch, type Terms } from './terms.js'
import { championsOf, lastRoundOf, nameIn, standingRulings, type Tournament } from './tournament.js'

export const tournamentLink = (publicUrl: string, id: number): string =>
  `${publicUrl}/tournaments/${id}`

/** Two lines: what is played, and how its matches go. */
export function describeTerms(terms: Terms, words: Words): string[] {
  const { kind, rounds = 0, matchesPerRound } = terms
  const game = [
    words.say(`${terms.game}.name`),
    words.say(`scores.kind.${kind}`, { rounds }),
    ...presenterOf(terms.game).describeOptions(terms.options, words),
    describeTimeControl(terms.clock, words),
  ]
  const figures = {
    sets: terms.sets,
    games: gamesInAMatch(terms),
    together: String(terms.together),
  }
  const matches = [words.say('scores.set-terms', figures)]
  if (kind === 'round-robin' || kind === 'teams') {
    matches.push(words.say(terms.allAtOnce ? 'scores.all-at-once' : 'scores.by-rounds'))
  }
  if (matchesPerRound > 1)
    matches.push(words.say('scores.per-round', { count: matchesPerRound, kind }))
  matches.push(words.say(terms.engines ? 'scores.engines' : 'scores.no-engines'))
  return [game.join(' · '), matches.join(' · ')]
}

/** Empty if its rounds have no deadlines. */
export function describeDeadlines(terms: Terms, words: Words): string[] {
  const { roundDays: days, skippedWeekdays, timeZone } = terms
  if (!days) return []
  const say = words.under('scores.calendar')
  const weekdays = skippedWeekdays.toSorted().map((day) => words.say('scores.weekday', { day }))
  const lines = [say('days', { days, zone: words.zone(timeZone) })]
  if (weekdays.length > 0) lines.push(say('skipped', { text: words.list(weekdays) }))
  return [lines.join(' ')]
}

function describeKvabScale({ kvabs }: Terms, words: Words): string[] {
  if (!kvabs) return []
  const places = kvabs.places.map((each) => pointsText(each, words)).join(' – ')
  const { matchWin, matchDraw } = kvabs
  return [words.say('scores.kvabs.scale', { matchWin, matchDraw, places: places || 'none' })]
}

export const describeWarnings = (terms: Terms, words: Words): string[] =>
  favoursDraws(terms) ? [words.say('scores.favours-draws')] : []

export function describeScoring(terms: Terms, words: Words): string[] {
  const { capitalDecides, ...figures } = terms.scoring
  const say = words.under('scores.rules', figures)
  return [
    say(capitalDecides ? 'level-match' : 'drawn-match'),
    say(terms.kind),
    ...describeWarnings(terms, words),
    say('forfeits'),
    ...describeKvabScale(terms, words),
  ]
}

export function describeStatus(tournament: Tournament, words: Words): string {
  const { status, terms, endedAt, startsAt } = tournament
  const line = words.say(`scores.status.${status}`, {
    date: words.date(endedAt ?? startsAt, terms.timeZone),
    entry: terms.entry,
    winners: words.list(championsOf(tournament)),
  })
  const hasEndedEarly = status === 'finished' && hasRoundsToPair(tournament)
  return hasEndedEarly ? `${line} ${words.say('scores.no-pairs-left')}` : line
}

/** Empty if it has given none. */
export function describeKvabsWon(tournament: Tournament, words: Words): string[] {
  const won = [...kvabsWonIn(tournament)].sort(([, a], [, b]) => b - a)
  const entries = won.map(
    ([id, kvabs]) => `${words.name(nameIn(tournament, id))} +${pointsText(kvabs, words)}`,
  )
  return won.length > 0 ? [words.say('scores.kvabs.won', { text: entries.join('; ') })] : []
}

/** How to read its tables. */
export function describeMarks({ terms, acts, matches }: Tournament, words: Words): string[] {
  const marks = [words.say(terms.kind === 'knock-out' ? 'scores.bracket-legend' : 'scores.legend')]
  if (terms.kind === 'swiss') marks.push(words.say('scores.swiss-legend'))
  if (standingRulings(acts).length > 0) marks.push(words.say('scores.ruled-legend'))
  if (matches.some(({ forfeited }) => forfeited.length > 0))
    marks.push(words.say('scores.forfeit-legend'))
  return marks
}

export function mainTables(source: TableSource): Pick<ScoreSheet, 'tables' | 'flat'> {
  const { id, terms, matches } = source.tournament
  if (matches.length === 0) return { tables: [] }
  if (terms.kind === 'knock-out') return { tables: roundTables(source), flat: bracketTable(source) }
  if (terms.kind === 'swiss') return { tables: [swissTable(source)] }
  if (terms.kind === 'round-robin') return { tables: [playersCrossTable(source)] }
  const link = tournamentLink(source.publicUrl, id)
  return { tables: [teamsCrossTable(source, link), playersCrossTable(source)] }
}

const describeRecord = (tournament: Tournament, words: Words): string[] =>
  tournament.acts.map((act) => {
    const date = words.date(act.at, tournament.terms.timeZone)
    return `${date}: ${describeActIn(tournament, act, words)}`
  })

const headed = (heading: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [`${heading}:`, ...lines] : []

export function layOutTournament(
  tournament: Tournament,
  publicUrl: string,
  words: Words,
): ScoreSheet {
  const { id, terms, matches, arbiter, startsAt, endedAt } = tournament
  const source = { tournament, publicUrl, words }
  const number = words.say('scores.tournament', { id: String(id) })
  const [gameTerms, ...otherTerms] = describeTerms(terms, words)
  const details = [describeStatus(tournament, words), `${number} · ${gameTerms}`, ...otherTerms]
  if (arbiter) details.push(words.say('scores.arbiter', { name: arbiter.name }))
  if (terms.forum) details.push(words.say('sheet.forum', { text: terms.forum }))
  const { tables, flat } = mainTables(source)
  return {
    language: words.language,
    title: terms.name,
    details,
    tables: endedAt ? tables : [...tables, ...calendarTables(source)],
    flat,
    notes: [
      ...(matches.length > 0 ? describeMarks(tournament, words) : []),
      ...describeKvabsWon(tournament, words),
      ...describeDeadlines(terms, words),
      ...describeScoring(terms, words),
      ...headed(words.say('page.field.regulations'), terms.regulations.split('\n').filter(Boolean)),
      ...headed(words.say('page.tournament.record'), describeRecord(tournament, words)),
    ],
    link: tournamentLink(publicUrl, id),
    dated: startsAt,
  }
}

/** The tournament as it would stand if nothing had been played after this round. */
function upToRound(tournament: Tournament, round: number): Tournament {
  const matches = tournament.matches.filter((match) => match.round <= round)
  const games = new Set(matches.flatMap((match) => match.games.map(({ id }) => id)))
  const acts = tournament.acts.filter(({ game }) => game && games.has(game))
  const later = tournament.matches.filter((match) => match.round > round && match.setNumber)
  const entrants = tournament.entrants.map((entrant) =>
    matchesOf(later, entrant.accountId).length > 0 ? { ...entrant, status: 'entered' } : entrant,
  )
  return { ...tournament, matches, acts, entrants }
}

/** One forum post for a round: its pairs with their results, and the table after it. */
export function layOutRound(
  whole: Tournament,
  round: number,
  publicUrl: string,
  words: Words,
): ScoreSheet {
  if (round > lastRoundOf(whole)) throw failure('not-found', 'no-such-round', { round })
  const { id, terms, rounds } = whole
  const source = { tournament: whole, publicUrl, words }
  const soFar = upToRound(whole, round)
  const pairs = { ...roundTable(source, round), heading: '' }
  const standings =
    terms.kind === 'knock-out' ? [] : mainTables({ ...source, tournament: soFar }).tables
  const deadline = rounds.find(({ number }) => number === round)?.deadline
  const ownGames = whole.matches
    .filter((match) => match.round === round)
    .flatMap(({ games }) => games)
  const acts = whole.acts.filter(
    (act) => act.round === round || ownGames.some((game) => game.id === act.game),
  )
  return {
    language: words.language,
    title: `${terms.name} · ${describeRound(source, round)}`,
    details: deadline
      ? [words.say('scores.calendar.due', { deadline: words.moment(deadline, terms.timeZone) })]
      : [],
    tables: [pairs, ...standings],
    notes: [...describeMarks(soFar, words), ...describeRecord({ ...whole, acts }, words)],
    link: `${tournamentLink(publicUrl, id)}#round-${round}`,
    dated: whole.startsAt,
  }
}

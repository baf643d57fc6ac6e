/** A tournament in words, and the sheet that holds its tables. */

import { presenterOf } from '../../protocol/games/presenters.js'
import { describeTimeControl } from '../../protocol/phrases.js'
import type { ScoreSheet, ScoreTable } from '../../protocol/sheet/score-sheet.js'
import type { Words } from '../../support/words.js'
import { describeDatedAct } from './record.js'
import { playerTable, teamTable } from './standings.js'
import type { TableSource } from './tables.js'
import { bracketTable, playersCrossTable, roundTables, teamsCrossTable } from './tables.js'
import { gamesInAMatch, type Terms } from './terms.js'
import { seededIn, type Tournament } from './tournament.js'

export const tournamentLink = (publicUrl: string, id: number): string =>
  `${publicUrl}/tournaments/${id}`

/** Two lines: what is played, and how its matches go. */
export function describeTerms(terms: Terms, words: Words): string[] {
  const game = [
    words.say(`${terms.game}.name`),
    words.say(`scores.kind.${terms.kind}`),
    ...presenterOf(terms.game).describeOptions(terms.options, words),
    describeTimeControl(terms.clock, words),
  ]
  const figures = {
    sets: terms.sets,
    games: gamesInAMatch(terms),
    together: String(terms.together),
  }
  const matches = [words.say('scores.set-terms', figures)]
  if (terms.kind !== 'knock-out') {
    matches.push(words.say(terms.allAtOnce ? 'scores.all-at-once' : 'scores.by-rounds'))
  }
  matches.push(words.say(terms.engines ? 'scores.engines' : 'scores.no-engines'))
  return [game.join(' · '), matches.join(' · ')]
}

export function describeScoring({ kind, scoring }: Terms, words: Words): string[] {
  const { capitalDecides, ...figures } = scoring
  const say = words.under('scores.rules', figures)
  return [say(capitalDecides ? 'level-match' : 'drawn-match'), say(kind), say('forfeits')]
}

function winnersOf(tournament: Tournament): string[] {
  const { terms, matches } = tournament
  const rows =
    terms.kind === 'teams'
      ? teamTable(seededIn(tournament), matches, terms).map((row) => ({ ...row, name: row.team }))
      : playerTable(seededIn(tournament), matches, terms)
  return rows.filter(({ place }) => place === 1).map(({ name }) => name)
}

export const describeStatus = (tournament: Tournament, words: Words): string =>
  words.say(`scores.status.${tournament.status}`, {
    date: words.date(tournament.endedAt ?? tournament.startsAt),
    entry: tournament.terms.entry,
    winners: words.list(winnersOf(tournament)),
  })

/** How to read its tables. */
export const describeMarks = ({ terms, acts }: Tournament, words: Words): string[] => [
  words.say(terms.kind === 'knock-out' ? 'scores.bracket-legend' : 'scores.legend'),
  ...(acts.some(({ kind }) => kind === 'ruling') ? [words.say('scores.ruled-legend')] : []),
]

export const roundsOf = (tournament: Tournament, publicUrl: string, words: Words): ScoreTable[] =>
  roundTables({ tournament, publicUrl, words })

function tablesOf(source: TableSource): Pick<ScoreSheet, 'tables' | 'flat'> {
  const { id, terms, matches } = source.tournament
  if (matches.length === 0) return { tables: [] }
  if (terms.kind === 'knock-out') return { tables: roundTables(source), flat: bracketTable(source) }
  if (terms.kind === 'round-robin') return { tables: [playersCrossTable(source)] }
  const link = tournamentLink(source.publicUrl, id)
  return { tables: [teamsCrossTable(source, link), playersCrossTable(source)] }
}

export function layOutTournament(
  tournament: Tournament,
  publicUrl: string,
  words: Words,
): ScoreSheet {
  const { id, terms, matches, acts, entrants, startsAt } = tournament
  const number = words.say('scores.tournament', { id: String(id) })
  const [gameTerms, ...otherTerms] = describeTerms(terms, words)
  const details = [describeStatus(tournament, words), `${number} · ${gameTerms}`, ...otherTerms]
  if (terms.forum) details.push(words.say('sheet.forum', { text: terms.forum }))
  const legend = matches.length > 0 ? describeMarks(tournament, words) : []
  const record = acts.map((act) => describeDatedAct(entrants, act, words))
  return {
    language: words.language,
    title: terms.name,
    details,
    ...tablesOf({ tournament, publicUrl, words }),
    notes: [...legend, ...describeScoring(terms, words), ...record],
    link: tournamentLink(publicUrl, id),
    dated: startsAt,
  }
}

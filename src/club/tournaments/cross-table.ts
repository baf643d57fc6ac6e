/** A tournament in words and tables. */

import { presenterOf } from '../../protocol/games/presenters.js'
import { describeTimeControl } from '../../protocol/phrases.js'
import {
  pointsText,
  type Score,
  type ScoreSheet,
  type ScoreTable,
  scoreText,
} from '../../protocol/sheet/score-sheet.js'
import type { Words } from '../../support/words.js'
import { setLink } from '../set-scores.js'
import { describeAct } from './record.js'
import { type Match, matchesOf, playerTable, sideOf, survivorOf, teamTable } from './scoring.js'
import { gamesInAMatch, type Terms } from './terms.js'
import { nameIn, seededIn, type Tournament } from './tournament.js'

export const tournamentLink = (publicUrl: string, id: number): string =>
  `${publicUrl}/tournaments/${id}`

export const describeTerms = (terms: Terms, words: Words): string[] => [
  [
    words.say(`${terms.game}.name`),
    words.say(`scores.kind.${terms.kind}`),
    ...presenterOf(terms.game).describeOptions(terms.options, words),
    describeTimeControl(terms.clock, words),
  ].join(' · '),
  [
    words.say('scores.set-terms', {
      sets: terms.sets,
      games: gamesInAMatch(terms),
      together: String(terms.together),
    }),
    ...(terms.kind === 'knock-out'
      ? []
      : [words.say(terms.allAtOnce ? 'scores.all-at-once' : 'scores.by-rounds')]),
    words.say(terms.engines ? 'scores.engines' : 'scores.no-engines'),
  ].join(' · '),
]

export const describeScoring = ({ kind, scoring }: Terms, words: Words): string[] =>
  [scoring.capitalDecides ? 'level-match' : 'drawn-match', kind, 'forfeits'].map((key) =>
    words.sayUnchecked(`scores.rules.${key}`, { ...scoring, capitalDecides: '' }),
  )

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

const describeRound = ({ terms, matches }: Tournament, round: number, words: Words): string =>
  words.say('scores.round', {
    round,
    left: terms.kind === 'knock-out' ? (matches.at(-1)?.round ?? 0) - round + 1 : 0,
  })

/** How to read its tables. */
export const describeMarks = ({ terms, acts }: Tournament, words: Words): string[] => [
  words.say(terms.kind === 'knock-out' ? 'scores.bracket-legend' : 'scores.legend'),
  ...(acts.some(({ kind }) => kind === 'ruling') ? [words.say('scores.ruled-legend')] : []),
]

class Tables {
  readonly #tournament: Tournament
  readonly #publicUrl: string
  readonly #words: Words

  constructor(tournament: Tournament, publicUrl: string, words: Words) {
    this.#tournament = tournament
    this.#publicUrl = publicUrl
    this.#words = words
  }

  players(): ScoreTable {
    const { terms, matches } = this.#tournament
    const rows = playerTable(seededIn(this.#tournament), matches, terms)
    const hasTeams = terms.kind === 'teams'
    const ordered = hasTeams
      ? this.#teamRows().flatMap(({ team }) => rows.filter((row) => row.team === team))
      : rows
    const against = (own: number, other: number): Score => {
      const match = own === other ? undefined : matchesOf(matchesOf(matches, own), other)[0]
      return match ? this.#result(match, own) : { text: '', look: 'void' }
    }
    return {
      heading: this.#say(hasTeams ? 'players' : 'table'),
      columns: this.#columns(hasTeams ? ['player', 'team'] : ['player'], ordered.length),
      rows: ordered.map((row, at) => [
        { text: String(at + 1) },
        {
          text: row.status === 'withdrawn' ? this.#say('withdrawn', { name: row.name }) : row.name,
        },
        ...(hasTeams ? [{ text: row.team ?? '' }] : []),
        ...this.#amidTotals(
          row,
          ordered.map((other) => against(row.accountId, other.accountId)),
        ),
      ]),
    }
  }

  teams(): ScoreTable {
    const rows = this.#teamRows()
    const against = ({ meetings }: (typeof rows)[number], other: string): Score => {
      const meeting = meetings.get(other)
      if (!meeting?.hasBegun) return { text: '', ...(!meeting && { look: 'void' }) }
      const link = `${tournamentLink(this.#publicUrl, this.#tournament.id)}#round-${meeting.round}`
      return {
        text: scoreText(meeting.score, this.#words),
        link,
        ...(meeting.points && meeting.score[0] > meeting.score[1] && { look: 'bold' }),
      }
    }
    return {
      heading: this.#say('teams'),
      columns: this.#columns(['team'], rows.length),
      rows: rows.map((row, at) => [
        { text: String(at + 1) },
        { text: row.team },
        ...this.#amidTotals(
          row,
          rows.map(({ team }) => against(row, team)),
        ),
      ]),
    }
  }

  rounds(): ScoreTable[] {
    const { matches, terms } = this.#tournament
    const entrants = seededIn(this.#tournament)
    const last = matches.at(-1)?.round ?? 0
    const isKnockOut = terms.kind === 'knock-out'
    const named = (id: number | null, match: Match): Score => {
      const wins = isKnockOut
        ? id && survivorOf(match, entrants) === id
        : match.isOver && id && sideOf(match, id, terms.scoring).lead > 0
      const entrant = entrants.find(({ accountId }) => accountId === id)
      const text = entrant
        ? `${entrant.name}${isKnockOut || entrant.team ? ` (${entrant.team ?? entrant.seed})` : ''}`
        : match.isOver
          ? this.#say('bye')
          : '…'
      return { text, ...(wins && { look: 'bold' }) }
    }
    return Array.from({ length: last }, (_, before) => {
      const own = matches.filter(({ round }) => round === before + 1)
      const resting = isKnockOut
        ? []
        : entrants.filter(({ accountId }) => matchesOf(own, accountId).length === 0)
      return {
        heading: describeRound(this.#tournament, before + 1, this.#words),
        columns: [
          { text: this.#say('player'), isName: true },
          { text: this.#say('score') },
          { text: this.#say('opponent'), isName: true },
        ],
        rows: [
          ...own.map((match) => [
            named(match.oneId, match),
            this.#result(match, match.oneId ?? 0),
            named(match.otherId, match),
          ]),
          ...resting.map(({ name }) => [{ text: name }, { text: '' }, { text: this.#say('bye') }]),
        ],
      }
    })
  }

  /** A knock-out as one table, which says in words what the headings and the bold type do. */
  bracket(): ScoreTable {
    const tournament = this.#tournament
    const named = (id: number | null): Score => ({ text: nameIn(tournament, id) })
    return {
      heading: '',
      columns: ['stage', 'player', 'score', 'opponent', 'winner'].map((key) => ({
        text: this.#say(key),
        isName: key !== 'stage' && key !== 'score',
      })),
      rows: tournament.matches.map((match) => [
        { text: describeRound(tournament, match.round, this.#words) },
        named(match.oneId),
        this.#result(match, match.oneId ?? 0),
        match.isOver && !match.otherId ? { text: this.#say('bye') } : named(match.otherId),
        named(survivorOf(match, tournament.entrants)),
      ]),
    }
  }

  #say(key: string, figures = {}): string {
    return this.#words.sayUnchecked(`scores.${key}`, figures)
  }

  #teamRows(): ReturnType<typeof teamTable> {
    return teamTable(seededIn(this.#tournament), this.#tournament.matches, this.#tournament.terms)
  }

  #columns(names: readonly string[], count: number): ScoreTable['columns'] {
    return [
      { text: this.#say('number') },
      ...names.map((key) => ({ text: this.#say(key), isName: true })),
      // Before the results, so that a phone shows them without scrolling.
      { text: this.#say('points') },
      ...Array.from({ length: count }, (_, at) => ({ text: String(at + 1) })),
      ...['difference', 'place'].map((key) => ({ text: this.#say(key) })),
    ]
  }

  #amidTotals(
    { points, difference, place }: { points: number; difference: number; place: number },
    results: readonly Score[],
  ): Score[] {
    return [
      { text: pointsText(points, this.#words), value: points, look: 'bold' },
      ...results,
      { text: difference ? this.#words.signed(difference) : '0', value: difference },
      { text: String(place), value: place, look: 'bold' },
    ]
  }

  /** Bold for a win, which at 3:3 the score alone does not show. */
  #result(match: Match, accountId: number): Score {
    if (!match.setNumber && match.forfeited.length === 0) return { text: '' }
    const { score, lead } = sideOf(match, accountId, this.#tournament.terms.scoring)
    const isLevel = match.isOver && score[0] === score[1]
    const starred = score.map(
      (points, side) =>
        pointsText(points, this.#words) + (isLevel && lead * (1 - 2 * side) > 0 ? '*' : ''),
    )
    const isRuled = this.#tournament.acts.some(
      ({ kind, game }) => kind === 'ruling' && match.games.some(({ id }) => id === game),
    )
    return {
      text: starred.join(':') + (isRuled ? '\u00a0§' : ''),
      ...(match.setNumber && { link: setLink(this.#publicUrl, match.setNumber) }),
      ...(!match.isOver ? { look: 'open' } : lead > 0 && { look: 'bold' }),
    }
  }
}

export const roundsOf = (tournament: Tournament, publicUrl: string, words: Words): ScoreTable[] =>
  new Tables(tournament, publicUrl, words).rounds()

export function layOutTournament(
  tournament: Tournament,
  publicUrl: string,
  words: Words,
): ScoreSheet {
  const { id, terms, matches, acts, startsAt } = tournament
  const tables = new Tables(tournament, publicUrl, words)
  const drawn =
    terms.kind === 'knock-out'
      ? tables.rounds()
      : [...(terms.kind === 'teams' ? [tables.teams()] : []), tables.players()]
  return {
    language: words.language,
    title: terms.name,
    details: [
      describeStatus(tournament, words),
      ...describeTerms(terms, words).map((line, at) =>
        at ? line : `${words.say('scores.tournament', { id: String(id) })} · ${line}`,
      ),
      ...(terms.forum ? [words.say('sheet.forum', { text: terms.forum })] : []),
    ],
    tables: matches.length > 0 ? drawn : [],
    ...(terms.kind === 'knock-out' && matches.length > 0 && { flat: tables.bracket() }),
    notes: [
      ...(matches.length > 0 ? describeMarks(tournament, words) : []),
      ...describeScoring(terms, words),
      ...acts.map(
        (act) => `${words.date(act.at)}: ${describeAct(tournament.entrants, act, words)}`,
      ),
    ],
    link: tournamentLink(publicUrl, id),
    dated: startsAt,
  }
}

/** A set or a match as a table, and as one file with all its games. */

import {
  type GameHeading,
  gameLink,
  protocolOf,
  readAsOnlooker,
  readGame,
} from '../play/read/report.js'
import { type SetReport, scoreIn } from '../play/read/set-report.js'
import { presenterOf } from '../protocol/games/presenters.js'
import { describeTimeControl } from '../protocol/phrases.js'
import { layOutSheet } from '../protocol/sheet/lay-out-sheet.js'
import type { ScoreTable } from '../protocol/sheet/score-sheet.js'
import {
  pointsText,
  type Score,
  type ScoreSheet,
  scoreText,
} from '../protocol/sheet/score-sheet.js'
import type { Sheet } from '../protocol/sheet/sheet.js'
import type { Words } from '../support/words.js'
import type { Services } from './services.js'
import { describeAct, describeDatedAct } from './tournaments/record.js'

export const setLink = (publicUrl: string, number: number): string => `${publicUrl}/sets/${number}`

/** Empty for a single game. */
export function describeSet({ set, players, isOpen }: GameHeading, words: Words): string[] {
  if (set.gameCount <= 1) return []
  // An open invitation has one seat still empty.
  const seatCount = players.length + Number(isOpen)
  const figures = {
    sets: set.gameCount / seatCount,
    games: set.gameCount,
    together: String(set.isParallel),
  }
  return [words.say('scores.set-terms', figures)]
}

/** Why a set ended before all its games were played. A tournament has its own record for that. */
function describeEarlyEnd({ games, isOver }: SetReport, words: Words): string[] {
  const [{ tournament, set, startedAt }] = games
  if (!isOver || tournament || !startedAt || games.length === set.gameCount) return []
  return [words.say('scores.cut-short', { status: games.at(-1)?.status ?? '' })]
}

function verdictOf({
  scores,
  isOver,
  games,
}: SetReport): 'so-far' | 'drawn' | 'on-capital' | 'won' {
  // A tournament decides its matches by its own terms.
  if (!isOver || games[0].tournament) return 'so-far'
  const leaders = scores.filter(({ place }) => place === 1)
  if (leaders.length > 1) return 'drawn'
  const levelOnPoints = scores.filter(({ points }) => points === leaders[0]?.points)
  return levelOnPoints.length > 1 ? 'on-capital' : 'won'
}

export function describeScore(set: SetReport, words: Words): string {
  const { scores } = set
  const points = scores.map((score) => score.points)
  const verdict = words.say(`scores.${verdictOf(set)}`, {
    names: words.versus(scores.map(({ name }) => name)),
    score: scoreText(points, words),
    winner: scores.find(({ place }) => place === 1)?.name ?? '',
  })
  return [verdict, ...describeEarlyEnd(set, words)].join(' ')
}

/** The withdrawal that ended this game, if one did. */
function withdrawalFrom(
  { acts }: SetReport,
  { id, result, endedAt }: GameHeading,
): SetReport['acts'][number] | undefined {
  // A withdrawal ends games by resignation, or by a ruling that has no act of its own.
  const hasOwnAct = acts.some(({ game }) => game === id)
  const isForfeit = result?.reason === 'resignation' || (result?.reason === 'ruling' && !hasOwnAct)
  if (!endedAt || !isForfeit) return undefined
  return acts.find(({ kind, at }) => kind === 'withdrawal' && at <= endedAt)
}

/** What stands on a tournament's record about this game. Of several rulings the last one counts. */
export function describeDecisions(set: SetReport, game: GameHeading, words: Words): string[] {
  const act = set.acts.findLast((each) => each.game === game.id) ?? withdrawalFrom(set, game)
  return [
    ...(act ? [describeAct(game.players, act, words)] : []),
    ...(set.overruled.has(game.id) ? [words.say('scores.overruled')] : []),
  ]
}

function describeEnding(set: SetReport, game: GameHeading, words: Words): string {
  if (!game.result) return words.say(`sheet.${game.endedAt ? 'cancelled' : 'running'}`)
  const ruled = set.overruled.get(game.id)
  if (ruled !== undefined) {
    const name = game.players.find(({ accountId }) => accountId === ruled)?.name
    return words.say(name ? 'scores.ruled-win' : 'scores.ruled-draw', { name: name ?? '' })
  }
  if (withdrawalFrom(set, game)) return words.say('scores.by-withdrawal')
  return words.say(`result.${game.result.reason}`)
}

const EMPTY: Score = { text: '' }

const capitalCell = (value: number, words: Words): Score => ({ text: words.number(value), value })

function gameRow(set: SetReport, game: GameHeading, publicUrl: string, words: Words): Score[] {
  const capitals = set.games[0].players.map(({ accountId }): Score => {
    if (!game.result) return EMPTY
    const { capital, points } = scoreIn(game, accountId, set)
    const cell = capitalCell(capital, words)
    return points > 0 ? { ...cell, look: 'bold' } : cell
  })
  const name = { text: game.id, link: gameLink(publicUrl, game.id) }
  return [name, ...capitals, { text: describeEnding(set, game, words) }]
}

function setTable(set: SetReport, publicUrl: string, words: Words): ScoreTable {
  const say = words.under('scores')
  const names = set.scores.map(({ name }) => ({ text: words.name(name) }))
  const games = set.games.map((game) => gameRow(set, game, publicUrl, words))
  const capitals = set.scores.map(({ capital }) => capitalCell(capital, words))
  const points = set.scores.map(
    (score): Score => ({
      text: pointsText(score.points, words),
      value: score.points,
      look: 'bold',
    }),
  )
  return {
    heading: '',
    columns: [{ text: say('game') }, ...names, { text: say('ending'), isName: true }],
    rows: [
      ...games,
      [{ text: say('capital') }, ...capitals, EMPTY],
      [{ text: say('points'), look: 'bold' }, ...points, EMPTY],
    ],
  }
}

function describeTerms(game: GameHeading, words: Words): string {
  const terms = [
    ...presenterOf(game.ruleset).describeOptions(game.options, words),
    ...describeSet(game, words),
    describeTimeControl(game.timeControl, words),
  ]
  if (game.tournament) terms.unshift(game.tournament.name)
  return terms.join(' · ')
}

export function layOutSet(set: SetReport, publicUrl: string, words: Words): ScoreSheet {
  const [first] = set.games
  const details = [describeScore(set, words), describeTerms(first, words)]
  if (first.forum) details.push(words.say('sheet.forum', { text: first.forum }))
  const notes = set.acts.map((act) => describeDatedAct(first.players, act, words))
  if (set.overruled.size > 0) notes.push(words.say('scores.overruled'))
  if (set.forfeited.length > 0) notes.push(words.say('scores.forfeited'))
  return {
    language: words.language,
    title: words.say('scores.set-title', {
      game: words.say(`${first.ruleset}.name`),
      number: String(set.number),
      sets: Math.max(1, first.set.gameCount / first.players.length),
    }),
    details,
    tables: [setTable(set, publicUrl, words)],
    notes,
    link: setLink(publicUrl, set.number),
    dated: first.createdAt,
  }
}

/** For a forum, even a player gets what an onlooker would. */
export async function sheetsOfSet(
  services: Services,
  set: SetReport,
  readerId: number | null,
  words: Words,
  isForForums: boolean,
): Promise<Sheet[]> {
  const read = isForForums ? readAsOnlooker : readGame
  const sheets: Sheet[] = []
  for (const { id } of set.games.filter(({ startedAt }) => startedAt)) {
    const report = await read(services, id, readerId)
    sheets.push(layOutSheet(protocolOf(report, services.publicUrl), words))
  }
  return sheets
}

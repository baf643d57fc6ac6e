/** A set or a match as a table, and as one file with all its games. */

import {
  type GameHeading,
  gameLink,
  inSeatOrder,
  protocolOf,
  readAsOnlooker,
  readGame,
} from '../../play/read/report.js'
import { presenterOf } from '../../protocol/games/presenters.js'
import { describeOverruling } from '../../protocol/overruling.js'
import { describeTimeControl } from '../../protocol/phrases.js'
import { layOutSheet } from '../../protocol/sheet/lay-out-sheet.js'
import type { ScoreTable } from '../../protocol/sheet/score-sheet.js'
import {
  pointsText,
  type Score,
  type ScoreSheet,
  signedText,
} from '../../protocol/sheet/score-sheet.js'
import type { Sheet } from '../../protocol/sheet/sheet.js'
import type { Words } from '../../support/words.js'
import type { Services } from '../services.js'
import { describeAct, describeDatedAct } from '../tournaments/record.js'
import { standingRulings } from '../tournaments/tournament.js'
import { capitalIn, describeOutcome, pointsIn } from './outcome.js'
import { asCounted, nameInSet, type SetReport } from './set-report.js'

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

export function describeScore(set: SetReport, words: Words): string {
  const outcome = describeOutcome(set, (accountId) => nameInSet(set, accountId), words)
  return [outcome, ...describeEarlyEnd(set, words)].join(' ')
}

/** The withdrawal that ended this game, if one did. */
function withdrawalFrom(
  { acts }: SetReport,
  { id, result, endedAt }: GameHeading,
): SetReport['acts'][number] | undefined {
  // A withdrawal ends games by resignation, or by a ruling that has no act of its own.
  const hasOwnAct = acts.some(({ game, hasEndedGame }) => game === id && hasEndedGame)
  const isForfeit = result?.reason === 'resignation' || (result?.reason === 'ruling' && !hasOwnAct)
  if (!endedAt || !isForfeit) return undefined
  return acts.find(({ kind, at }) => kind === 'withdrawal' && at <= endedAt)
}

/** What stands on a tournament's record about this game. Of several rulings the last one counts. */
export function describeDecisions(set: SetReport, game: GameHeading, words: Words): string[] {
  if (game.ruling === 'void') return [words.say('scores.void-game')]
  const ruling = standingRulings(set.acts).findLast((each) => each.game === game.id)
  const act = ruling ?? withdrawalFrom(set, game)
  return [
    ...(act ? [describeAct(game.players, act, words)] : []),
    ...(game.ruling ? [words.say('scores.overruled')] : []),
  ]
}

function describeEnding(set: SetReport, game: GameHeading, words: Words): string {
  const names = inSeatOrder(game).map(({ name }) => name)
  if (game.ruling) return describeOverruling(game.ruling, names, words)
  if (!game.result) return words.say(`sheet.${game.endedAt ? 'cancelled' : 'running'}`)
  if (withdrawalFrom(set, game)) return words.say('scores.by-withdrawal')
  return words.say(`result.${game.result.reason}`)
}

const EMPTY: Score = { text: '' }

const capitalCell = (value: number, words: Words): Score => ({ text: words.number(value), value })

function gameRow(set: SetReport, game: GameHeading, publicUrl: string, words: Words): Score[] {
  const counted = asCounted(game)
  const capitals = set.games[0].players.map(({ accountId }): Score => {
    if (!game.result || game.ruling === 'void') return EMPTY
    const cell = capitalCell(capitalIn(counted, accountId), words)
    return pointsIn(counted, accountId) > 0 ? { ...cell, look: 'bold' } : cell
  })
  const name = { text: game.id, link: gameLink(publicUrl, game.id) }
  return [name, ...capitals, { text: describeEnding(set, game, words) }]
}

function setTable(set: SetReport, publicUrl: string, words: Words): ScoreTable {
  const say = words.under('scores')
  const names = set.games[0].players.map(({ name }) => ({ text: words.name(name) }))
  const games = set.games.map((game) => gameRow(set, game, publicUrl, words))
  const capitals = set.sides.map(({ capital }) => capitalCell(capital, words))
  const margins = set.sides.map(({ margin }) => ({
    text: signedText(margin, words),
    value: margin,
  }))
  // It is this that decides a tournament's level match, and a resigned game changes it by the cap.
  const marginRows = set.rules.tournament ? [[{ text: say('margin') }, ...margins, EMPTY]] : []
  const points = set.sides.map(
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
      ...marginRows,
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
  if (set.games.some(({ ruling }) => ruling && ruling !== 'void'))
    notes.push(words.say('scores.overruled'))
  if (set.rules.tournament?.forfeited.length) notes.push(words.say('scores.forfeited'))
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

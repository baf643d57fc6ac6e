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
import {
  pointsText,
  type Score,
  type ScoreSheet,
  scoreText,
} from '../protocol/sheet/score-sheet.js'
import type { Sheet } from '../protocol/sheet/sheet.js'
import type { Words } from '../support/words.js'
import type { Services } from './services.js'
import { describeAct } from './tournaments/record.js'

export const setLink = (publicUrl: string, number: number): string => `${publicUrl}/sets/${number}`

/** Empty for a single game. */
export function describeSet({ set, players, isOpen }: GameHeading, words: Words): string[] {
  const sets = set.gameCount / (players.length + Number(isOpen))
  return set.gameCount > 1
    ? [
        words.say('scores.set-terms', {
          sets,
          games: set.gameCount,
          together: String(set.isParallel),
        }),
      ]
    : []
}

/** Why a set ended before all its games were played. A tournament has its own record for that. */
function describeEarlyEnd({ games, isOver }: SetReport, words: Words): string[] {
  const [{ tournament, set, startedAt }] = games
  if (!isOver || tournament || !startedAt || games.length === set.gameCount) return []
  return [words.say('scores.cut-short', { status: games.at(-1)?.status ?? '' })]
}

export function describeScore(set: SetReport, words: Words): string {
  const { scores, isOver } = set
  const [{ tournament }] = set.games
  const leaders = scores.filter(({ place }) => place === 1)
  const figures = {
    names: scores.map(({ name }) => name).join(' – '),
    score: scoreText(
      scores.map(({ points }) => points),
      words,
    ),
    winner: leaders[0]?.name ?? '',
  }
  const isLevel = scores.filter(({ points }) => points === leaders[0]?.points).length > 1
  // A tournament decides its matches by its own terms.
  const verdict =
    !isOver || tournament ? 'so-far' : leaders.length > 1 ? 'drawn' : isLevel ? 'on-capital' : 'won'
  return [words.say(`scores.${verdict}`, figures), ...describeEarlyEnd(set, words)].join(' ')
}

/** The withdrawal that ended this game, if one did. */
function withdrawalFrom(
  { acts }: SetReport,
  { id, result, endedAt }: GameHeading,
): SetReport['acts'][number] | undefined {
  const wasRuled = result?.reason === 'ruling' && acts.some(({ game }) => game === id)
  if (!endedAt || wasRuled || (result?.reason !== 'ruling' && result?.reason !== 'resignation'))
    return undefined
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
  return words.say(
    withdrawalFrom(set, game) ? 'scores.by-withdrawal' : `result.${game.result.reason}`,
  )
}

export function layOutSet(set: SetReport, publicUrl: string, words: Words): ScoreSheet {
  const [first] = set.games
  const say = (key: string, figures = {}): string => words.sayUnchecked(`scores.${key}`, figures)
  const capital = (value: number, isBold: boolean): Score => ({
    text: words.number(value),
    value,
    ...(isBold && { look: 'bold' }),
  })
  const rows = set.games.map((game): Score[] => [
    { text: game.id, link: gameLink(publicUrl, game.id) },
    ...first.players.map(({ accountId }) => {
      const earned = scoreIn(game, accountId, set)
      return game.result ? capital(earned.capital, earned.points > 0) : { text: '' }
    }),
    { text: describeEnding(set, game, words) },
  ])
  const totals: Score[][] = [
    [
      { text: say('capital') },
      ...set.scores.map((score) => capital(score.capital, false)),
      { text: '' },
    ],
    [
      { text: say('points'), look: 'bold' },
      ...set.scores.map(
        ({ points }): Score => ({ text: pointsText(points, words), value: points, look: 'bold' }),
      ),
      { text: '' },
    ],
  ]
  const columns = [
    { text: say('game') },
    ...set.scores.map(({ name }) => ({ text: name })),
    { text: say('ending'), isName: true },
  ]
  return {
    language: words.language,
    title: say('set-title', {
      game: words.say(`${first.ruleset}.name`),
      number: String(set.number),
      sets: Math.max(1, first.set.gameCount / first.players.length),
    }),
    details: [
      describeScore(set, words),
      [
        ...(first.tournament ? [first.tournament.name] : []),
        ...presenterOf(first.ruleset).describeOptions(first.options, words),
        ...describeSet(first, words),
        describeTimeControl(first.timeControl, words),
      ].join(' · '),
      ...(first.forum ? [words.say('sheet.forum', { text: first.forum })] : []),
    ],
    tables: [{ heading: '', columns, rows: [...rows, ...totals] }],
    notes: [
      ...set.acts.map((act) => `${words.date(act.at)}: ${describeAct(first.players, act, words)}`),
      ...(set.overruled.size > 0 ? [say('overruled')] : []),
      ...(set.forfeited.length > 0 ? [say('forfeited')] : []),
    ],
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
  const sheets: Sheet[] = []
  for (const { id } of set.games.filter(({ startedAt }) => startedAt)) {
    sheets.push(
      layOutSheet(
        protocolOf(
          await (isForForums ? readAsOnlooker : readGame)(services, id, readerId),
          services.publicUrl,
        ),
        words,
      ),
    )
  }
  return sheets
}

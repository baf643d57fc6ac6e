/**
 * The outcome of a set or a match. Its page, the tournament's tables, the letters and the PDFs all
 * take it from here.
 */
import type { GameResult } from '../../play/read/results.js'
import { countedPlace } from '../../protocol/overruling.js'
import { scoreText } from '../../protocol/sheet/score-sheet.js'
import { sumOf } from '../../rules/numbers.js'
import type { Words } from '../../support/words.js'

export type CountedGame = Pick<GameResult, 'reason' | 'ruling' | 'endedAt'> & {
  readonly players: readonly Omit<GameResult['players'][number], 'isBankrupt'>[]
}

export interface MatchRules {
  readonly gameCount: number
  /** Whether capital decides between equal points. */
  readonly capitalDecides: boolean
  /** Only a tournament's match has these. */
  readonly tournament?: {
    /** The most that a game adds to a difference, and the worth of one that was not played out. */
    readonly cap: number
    /** The accounts that withdrew before it was over. */
    readonly forfeited: readonly number[]
    /** In a knock-out, where someone must go on: the accounts, the highest seed first. */
    readonly seeding?: readonly number[]
  }
}

export interface Side {
  readonly accountId: number
  /** A won game is one point, and a drawn one is shared. */
  readonly points: number
  /** The sum of its final capitals. */
  readonly capital: number
  /** What parts equal points: that sum, or in a tournament the sum of its games' margins. */
  readonly margin: number
  /** In a tournament, the sum of the margins with each one within the cap. */
  readonly difference: number
  readonly place: number
}

export const VERDICTS = [
  'open',
  'bye',
  'unplayed',
  'both-out',
  'walkover',
  'won',
  'on-capital',
  'on-seed',
  'drawn',
] as const
export type Verdict = (typeof VERDICTS)[number]

export interface Outcome {
  readonly isOver: boolean
  readonly verdict: Verdict
  /** In a knock-out, the one who goes on. */
  readonly winnerId: number | null
  /** In the order of the players that were given. */
  readonly sides: readonly Side[]
}

function winningSeats({ ruling, reason, players }: CountedGame): number[] {
  const isDecided = ruling ? ruling !== 'void' : reason !== null
  const winners = players.filter((player) => isDecided && countedPlace(ruling, player) === 1)
  return winners.map(({ seat }) => seat)
}

export function pointsIn(game: CountedGame, accountId: number): number {
  const seat = game.players.find((player) => player.accountId === accountId)?.seat ?? 0
  const winners = winningSeats(game)
  return winners.includes(seat) ? 1 / winners.length : 0
}

export const capitalIn = ({ players }: CountedGame, accountId: number): number =>
  players.find((player) => player.accountId === accountId)?.score ?? 0

/** Only a game that was played out has a margin of its own. Any other win is worth the cap. */
function marginIn(game: CountedGame, accountId: number, cap: number): number {
  const rivalId = game.players.find((player) => player.accountId !== accountId)?.accountId ?? 0
  const isPlayedOut = !game.ruling && (game.reason === 'played-out' || game.reason === 'bankruptcy')
  if (isPlayedOut) return capitalIn(game, accountId) - capitalIn(game, rivalId)
  return cap * (pointsIn(game, accountId) - pointsIn(game, rivalId))
}

type Totals = Omit<Side, 'place'>

function totalsOf(accountId: number, ended: readonly CountedGame[], rules: MatchRules): Totals {
  const capital = sumOf(ended, (game) => capitalIn(game, accountId))
  // Without rounding, shares such as thirds could add up to unequal totals for equal scores.
  const points = Math.round(1e6 * sumOf(ended, (game) => pointsIn(game, accountId))) / 1e6
  if (!rules.tournament) return { accountId, points, capital, margin: capital, difference: 0 }

  const { cap, forfeited } = rules.tournament
  const unplayed = forfeited.length > 0 ? rules.gameCount - ended.length : 0
  const awarded = forfeited.includes(accountId) ? -unplayed : unplayed
  const margins = ended.map((game) => marginIn(game, accountId, cap))
  const withinCap = (margin: number): number => Math.max(-cap, Math.min(cap, margin))
  return {
    accountId,
    points: points + Math.max(0, awarded),
    capital,
    margin: sumOf(margins, (margin) => margin) + awarded * cap,
    difference: sumOf(margins, withinCap) + awarded * cap,
  }
}

/** What parts two sides, in the order in which it is tried, with the verdict that each gives. */
function criteriaOf(rules: MatchRules): [Verdict, (side: Totals) => number][] {
  const { seeding, forfeited = [] } = rules.tournament ?? {}
  return [
    ['walkover', ({ accountId }) => (seeding && forfeited.includes(accountId) ? 0 : 1)],
    ['won', ({ points }) => points],
    ['on-capital', ({ margin }) => (rules.capitalDecides ? margin : 0)],
    ['on-seed', ({ accountId }) => -(seeding?.indexOf(accountId) ?? 0)],
  ]
}

/** The verdict by which `one` is ahead of `other`, if it is. */
function leadOver(one: Totals, other: Totals, rules: MatchRules): Verdict | null {
  const deciding = criteriaOf(rules).find(([, meritOf]) => meritOf(one) !== meritOf(other))
  if (!deciding) return null
  const [verdict, meritOf] = deciding
  return meritOf(one) > meritOf(other) ? verdict : null
}

/** `games` are those that have begun. */
export function outcomeOf(
  accountIds: readonly number[],
  games: readonly CountedGame[],
  rules: MatchRules,
): Outcome {
  const { tournament, gameCount } = rules
  const forfeited = tournament?.forfeited ?? []
  const ended = games.filter(({ endedAt, ruling }) => endedAt && ruling !== 'void')
  const totals = accountIds.map((accountId) => totalsOf(accountId, ended, rules))
  const sides = totals.map((own) => {
    const ahead = totals.filter((other) => leadOver(other, own, rules))
    return { ...own, place: ahead.length + 1 }
  })
  // Outside a tournament a set may be cut short, and is over when none of its games is running.
  const isOver = forfeited.length > 0 || ended.length >= (tournament ? gameCount : games.length)
  if (!isOver) return { isOver, verdict: 'open', winnerId: null, sides }

  const [first, second] = sides.toSorted((a, b) => a.place - b.place)
  const lead = first && second ? leadOver(first, second, rules) : null
  const winnerId = lead && first ? first.accountId : null
  if (forfeited.length > 1) {
    return { isOver, verdict: 'both-out', winnerId: tournament?.seeding ? winnerId : null, sides }
  }
  const hasPoints = sides.some(({ points }) => points > 0)
  return { isOver, verdict: lead ?? (hasPoints ? 'drawn' : 'unplayed'), winnerId, sides }
}

/** Such as “Anna – Boris: 4:2. Anna wins.” */
export function describeOutcome(
  { verdict, winnerId, sides }: Outcome,
  nameOf: (accountId: number) => string,
  words: Words,
): string {
  const points = sides.map((side) => side.points)
  return words.say(`scores.verdict.${verdict}`, {
    names: words.versus(sides.map(({ accountId }) => nameOf(accountId))),
    score: scoreText(points, words),
    winner: winnerId === null ? '' : nameOf(winnerId),
  })
}

/** The engine's review in words, and as a protocol's comments. */
import type { Point, Review, TurnNote } from '../analysis/review.js'
import { leaderAt, pointBefore } from '../analysis/story.js'
import { rulesetOf } from '../rules/catalogue.js'
import { atSeat, type Seat } from '../rules/seat.js'
import { startOf } from '../rules/seen-game.js'
import type { Words } from '../support/words.js'
import type { Comment, Protocol } from './protocol.js'
import type { Chart } from './sheet/sheet.js'
import { playVariation } from './variation.js'

type Names = Protocol['names']

const SIGNS = { inaccuracy: '?!', mistake: '?', blunder: '??' }
const percent = (share: number): number => Math.round(share * 100)

/** Less luck than this, in points, is not worth a sentence. */
const NOTABLE_LUCK = 8
/** With this much, a turn is among the notes even if it helped the loser. */
const GREAT_LUCK = 0.15
/** A smaller cost is within the engine's own doubt. */
const NOTABLE_COST = 0.03

const nameAt = (names: Names, seat: Seat, words: Words): string => words.name(atSeat(names, seat))

/** Whole percents that sum to 100. The leader takes up what rounding leaves over. */
function percentsAt(point: Point): number[] {
  const percents = point.chances.map(percent)
  const leader = leaderAt(point)
  const excess = percents.reduce((sum, each) => sum + each) - 100
  return percents.with(leader - 1, atSeat(percents, leader) - excess)
}

/** An estimate that rounds to 0% or 100% must not read as a certainty. */
function describeChances(point: Point, seat: Seat, words: Words): string {
  const value = atSeat(percentsAt(point), seat)
  const isCertain = [0, 1].includes(atSeat(point.chances, seat))
  if (isCertain || (value > 0 && value < 100)) return `${value}%`
  return words.say(value === 0 ? 'engine.least' : 'engine.most')
}

export function describePoint(point: Point, names: Names, words: Words): string {
  const figures = names.map((_, index) => {
    return `${nameAt(names, index + 1, words)} (${describeChances(point, index + 1, words)})`
  })
  return words.say('engine.chances', { figures: figures.join(', ') })
}

const isDecidedBefore = ({ turn }: TurnNote, { decidedAt }: Review): boolean =>
  decidedAt !== null && turn > decidedAt

export const hasBetterMove = (note: TurnNote, review: Review): boolean =>
  note.cost >= Math.max(NOTABLE_COST, 3 * note.costError) && !isDecidedBefore(note, review)

function describeLine({ turn, line }: TurnNote, protocol: Protocol, words: Words): string[] {
  const played = line && line.en.length > 1 ? playVariation(protocol, turn, line.en) : null
  if (!played?.ok) return []
  return [words.say('engine.line', { moves: played.value.lines(words).slice(1).join('; ') })]
}

function describeSkill(note: TurnNote, review: Review, protocol: Protocol, words: Words): string[] {
  const { mark, best, reason, cost } = note
  if (note.isOnlyGood) return [words.say('engine.only-good')]
  if (!hasBetterMove(note, review)) return []
  if (!mark) return [words.say('engine.close', { best, points: percent(cost) })]
  return [
    words.say('engine.worse', { mark, best, points: percent(cost) }),
    ...(reason ? [reason[words.language]] : []),
    ...describeLine(note, protocol, words),
  ]
}

/** Luck is worked out from the figures that the reader is shown, so that those add up. */
function describeLuck(note: TurnNote, review: Review, names: Names, words: Words): string[] {
  if (review.isOutdated) return []
  const before = atSeat(percentsAt(pointBefore(review, note.turn)), note.seat)
  const after = atSeat(percentsAt(note.after), note.seat)
  const luck = after - before + percent(note.cost)
  const isToldOf = note.mark !== null || review.moments.includes(note.turn)
  if (Math.abs(luck) < (isToldOf ? 3 : NOTABLE_LUCK)) return []
  const figures = { name: nameAt(names, note.seat, words), points: Math.abs(luck) }
  if (luck < 0) return [words.say('engine.bad-luck', figures)]
  if (!hasBetterMove(note, review)) return [words.say('engine.good-luck', figures)]
  // The luck was then in the move that was not made.
  return [words.say('engine.unused-luck', { ...figures, best: Math.min(100, before + luck) })]
}

function describeChange(note: TurnNote, review: Review, names: Names, words: Words): string {
  const before = pointBefore(review, note.turn)
  const isMoment = review.moments.includes(note.turn)
  if (!isMoment && !note.mark) return describePoint(note.after, names, words)
  const seat = isMoment ? leaderAt(review.turns.at(-1)?.after ?? before) : note.seat
  const figures = {
    name: nameAt(names, seat, words),
    from: describeChances(before, seat, words),
    to: describeChances(note.after, seat, words),
  }
  if (!isMoment) return words.say('engine.change', figures)
  const takesLead = note.turn === review.turningPoint && leaderAt(before) !== seat
  return words.say(takesLead ? 'engine.turning-point' : 'engine.moment', figures)
}

export function describeTurnNote(
  note: TurnNote,
  review: Review,
  protocol: Protocol,
  words: Words,
): string {
  const { names } = protocol
  const winner = { name: nameAt(names, leaderAt(note.after), words) }
  const sentences = [
    ...describeSkill(note, review, protocol, words),
    ...describeLuck(note, review, names, words),
    describeChange(note, review, names, words),
    ...(note.turn === review.decidedAt ? [words.say('engine.decided', winner)] : []),
  ]
  return sentences.join(' ')
}

/** The luck of the deal, each player's losses, and the turns that decided the game. */
export function summarise(review: Review, { names, game }: Protocol, words: Words): string[] {
  if (review.isOutdated) return [words.say('engine.outdated')]
  const bySeat = (figures: readonly string[]): string =>
    figures.map((figure, index) => `${nameAt(names, index + 1, words)} (${figure})`).join(', ')
  const luck = review.dealLuck.map(percent).map((points) => (points ? words.signed(points) : '0'))
  const losses = review.losses.map((loss) => words.number(percent(loss)))
  const moments = review.turns
    .filter(({ turn }) => review.moments.includes(turn))
    .map(({ round, seat }) => `${round}.${seat}`)
  const isDealt = !startOf(rulesetOf(game.ruleset, game.rulesVersion), game)
  const turns = { count: moments.length, turns: words.list(moments) }
  return [
    ...(isDealt ? [words.say('engine.deal', { figures: bySeat(luck) })] : []),
    words.say('engine.losses', { figures: bySeat(losses) }),
    ...(game.result && moments.length > 0 ? [words.say('engine.moments', turns)] : []),
  ]
}

export function notableTurns({ turns, moments, decidedAt }: Review): TurnNote[] {
  const isInStory = (turn: number): boolean => turn === decidedAt || moments.includes(turn)
  return turns.filter(
    ({ mark, isOnlyGood, turn, luck }) =>
      mark || isOnlyGood || isInStory(turn) || Math.abs(luck) >= GREAT_LUCK,
  )
}

/** How many steps stand before a comment on this turn. */
export const stepsUpTo = ({ game }: Protocol, turn: number): number =>
  game.steps.filter((step) => step.turn <= turn).length

function signOf({ mark, isOnlyGood }: TurnNote): string {
  if (mark) return `${SIGNS[mark]} `
  return isOnlyGood ? '! ' : ''
}

export function engineComments(protocol: Protocol, review: Review, words: Words): Comment[] {
  const legend = `${words.say('engine.estimates')} ${words.say('engine.signs')}`
  const comments = notableTurns(review).map((note) => ({
    after: stepsUpTo(protocol, note.turn),
    text: signOf(note) + describeTurnNote(note, review, protocol, words),
  }))
  const summary = summarise(review, protocol, words).join(' ')
  return [{ after: 0, text: legend }, { after: 0, text: summary }, ...comments]
}

export const withComments = (protocol: Protocol, more: readonly Comment[]): Protocol => ({
  ...protocol,
  comments: [...protocol.comments, ...more].sort((a, b) => a.after - b.after),
})

export function chancesChart({ start, turns }: Review, words: Words): Chart {
  const seatCount = start.chances.length
  const [{ round: firstRound = 1, seat: firstSeat = 1 } = {}] = turns
  const points = [
    { at: firstRound - 1 + (firstSeat - 1) / seatCount, percents: percentsAt(start) },
    ...turns.map(({ round, seat, after }) => {
      return { at: round - 1 + seat / seatCount, percents: percentsAt(after) }
    }),
  ]
  return {
    title: words.say('engine.chart'),
    rounds: turns.at(-1)?.round ?? 1,
    scale: { kind: 'linear', ticks: [0, 25, 50, 75, 100] },
    series: start.chances.map((_, index) => ({
      label: String(index + 1),
      ink: index + 1,
      points: points.map(({ at, percents }) => [at, atSeat(percents, index + 1)]),
    })),
  }
}

/** The protocol with the engine's notes as its comments, and the curve among its charts. */
export function withReview(protocol: Protocol, review: Review, words: Words): Protocol {
  const commented = withComments(protocol, engineComments(protocol, review, words))
  return { ...commented, chances: chancesChart(review, words) }
}

/** The engine's review in words, and as a protocol's comments. */
import type { Review, TurnNote } from '../analysis/review.js'
import { atSeat } from '../rules/seat.js'
import type { Words } from '../support/words.js'
import type { Comment, Protocol } from './protocol.js'
import type { Chart } from './sheet/sheet.js'

type Names = Protocol['names']

const SIGNS = { inaccuracy: '?!', mistake: '?', blunder: '??' }
const percent = (share: number): number => Math.round(share * 100)

/** A smaller gain is within the noise. */
const WORTH_TELLING = 0.02

/** The engine gives exactly 0 or 1 only where it has counted every case. */
const isCertain = (share: number): boolean => share === 0 || share === 1

/** An estimate that rounds to 0% or 100% must not read as a certainty. */
function kindOfChances(share: number): 'exact' | 'most' | 'least' | 'other' {
  if (isCertain(share)) return 'exact'
  if (percent(share) === 100) return 'most'
  return percent(share) === 0 ? 'least' : 'other'
}

const describeChances = (share: number, words: Words): string =>
  words.say('engine.chances', { kind: kindOfChances(share), value: percent(share) })

export const hasBetterMove = ({ cost }: TurnNote): boolean => cost >= WORTH_TELLING

function describeOutlook(share: number, name: string, words: Words): string {
  const figures = { name, chances: describeChances(share, words) }
  if (share === 1) return words.say('engine.won', figures)
  return words.say(share === 0 ? 'engine.lost' : 'engine.outlook', figures)
}

function describeVerdict(note: TurnNote, name: string, words: Words): string {
  const { chances, cost, best, mark } = note
  const chancesLeft = Math.round((chances - cost) * 1000) / 1000
  const outlook = describeOutlook(chancesLeft, name, words)
  const figures = { outlook, best, mark: mark ?? '', chances: describeChances(chances, words) }
  if (hasBetterMove(note)) return words.say(mark ? 'engine.worse' : 'engine.close', figures)
  return isCertain(chancesLeft) ? outlook : words.say('engine.good', figures)
}

/** A review's `balance` is the chances of seat 1. */
const percentFor = (seat: number, balance: number): number =>
  seat === 1 ? percent(balance) : 100 - percent(balance)

function describeTurningPoint(
  { turn, balance }: TurnNote,
  { turns }: Review,
  names: Names,
  words: Words,
): string {
  const before = turns.findLast((other) => other.turn < turn)?.balance ?? balance
  const gainer = balance > before ? 1 : 2
  const from = percentFor(gainer, before)
  const figures = { name: atSeat(names, gainer), from, to: percentFor(gainer, balance) }
  return words.say(from < 50 ? 'engine.turning-point' : 'engine.decisive', figures)
}

export function describeTurnNote(
  note: TurnNote,
  review: Review,
  names: Names,
  words: Words,
): string {
  const verdict = describeVerdict(note, atSeat(names, note.seat), words)
  return note.turn === review.turningPoint
    ? `${verdict} ${describeTurningPoint(note, review, names, words)}`
    : verdict
}

export const notableTurns = ({ turns, turningPoint }: Review): TurnNote[] =>
  turns.filter(({ mark, turn }) => mark || turn === turningPoint)

/** How many steps stand before a comment on this turn. */
export const stepsUpTo = ({ game }: Protocol, turn: number): number =>
  game.steps.filter((step) => step.turn <= turn).length

export function engineComments(protocol: Protocol, review: Review, words: Words): Comment[] {
  const preface = `${words.say('engine.estimates')} ${words.say('engine.signs')}`
  const comments = notableTurns(review).map((note) => {
    const text = describeTurnNote(note, review, protocol.names, words)
    const signed = note.mark ? `${SIGNS[note.mark]} ${text}` : text
    return { after: stepsUpTo(protocol, note.turn), text: signed }
  })
  return [{ after: 0, text: preface }, ...comments]
}

export const withComments = (protocol: Protocol, more: readonly Comment[]): Protocol => ({
  ...protocol,
  comments: [...protocol.comments, ...more].sort((a, b) => a.after - b.after),
})

export const chancesChart = ({ turns }: Review, words: Words): Chart => ({
  title: words.say('engine.chart'),
  rounds: turns.at(-1)?.round ?? 1,
  scale: { kind: 'linear', ticks: [0, 25, 50, 75, 100] },
  series: [1, 2].map((ink) => ({
    label: String(ink),
    ink,
    points: turns.map(({ round, seat, balance }) => [
      round - 1 + seat / 2,
      percentFor(ink, balance),
    ]),
  })),
})

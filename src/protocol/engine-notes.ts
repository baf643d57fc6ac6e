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
function describeChances(share: number, words: Words): string {
  const value = percent(share)
  const kind = value === 100 ? 'most' : value === 0 ? 'least' : 'other'
  return words.say('engine.chances', { kind: share === 0 || share === 1 ? 'exact' : kind, value })
}

export const hasBetterMove = ({ cost }: TurnNote): boolean => cost >= WORTH_TELLING

function describeVerdict(note: TurnNote, name: string, words: Words): string {
  const { chances, cost, best, mark } = note
  const left = Math.round((chances - cost) * 1000) / 1000
  const outlook = words.say(`engine.${left === 1 ? 'won' : left === 0 ? 'lost' : 'outlook'}`, {
    name,
    chances: describeChances(left, words),
  })
  const figures = { outlook, best, mark: mark ?? '', chances: describeChances(chances, words) }
  if (hasBetterMove(note)) return words.say(mark ? 'engine.worse' : 'engine.close', figures)
  return left === 0 || left === 1 ? outlook : words.say('engine.good', figures)
}

function describeTurningPoint(
  { turn, balance }: TurnNote,
  { turns }: Review,
  names: Names,
  words: Words,
): string {
  const before = turns.findLast((other) => other.turn < turn)?.balance ?? balance
  const seat = balance > before ? 1 : 2
  const [from = 0, to = 0] = [before, balance].map((share) =>
    seat === 1 ? percent(share) : 100 - percent(share),
  )
  return words.say(from < 50 ? 'engine.turning-point' : 'engine.decisive', {
    name: atSeat(names, seat),
    from,
    to,
  })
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

export const engineComments = (protocol: Protocol, review: Review, words: Words): Comment[] => [
  { after: 0, text: `${words.say('engine.estimates')} ${words.say('engine.signs')}` },
  ...notableTurns(review).map((note) => ({
    after: stepsUpTo(protocol, note.turn),
    text: [note.mark && SIGNS[note.mark], describeTurnNote(note, review, protocol.names, words)]
      .filter(Boolean)
      .join(' '),
  })),
]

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
      ink === 1 ? percent(balance) : 100 - percent(balance),
    ]),
  })),
})

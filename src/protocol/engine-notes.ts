/** The engine's review in words, and as a protocol's comments. */
import type { Review, TurnNote } from '../analysis/review.js'
import type { Words } from '../text/words.js'
import type { Comment, Protocol } from './protocol.js'
import type { Chart } from './sheet.js'

export const SIGNS = { inaccuracy: '?!', mistake: '?', blunder: '??' }
const percent = (share: number): number => Math.round(share * 100)

export function describeTurnNote(
  { turn, seat, chances, cost, best, mark, balance }: TurnNote,
  review: Review,
  words: Words,
): string {
  const figures = { best, seat, mark: mark ?? '', chances: percent(chances), played: percent(chances - cost) }
  const verdict = words.say(`engine.${mark ? 'worse' : cost >= 0.02 ? 'close' : 'good'}`, figures)
  const before = review.turns.findLast((other) => other.turn < turn)?.balance ?? balance
  const turning =
    turn === review.turningPoint && words.say('engine.turning-point', { from: percent(before), to: percent(balance) })
  return [mark && SIGNS[mark], verdict, turning].filter(Boolean).join(' ')
}

export const notableTurns = ({ turns, turningPoint }: Review): TurnNote[] =>
  turns.filter(({ mark, turn }) => mark || turn === turningPoint)

/** How many steps stand before a comment on this turn. */
export const stepsUpTo = ({ game }: Protocol, turn: number): number =>
  game.steps.filter((step) => step.turn <= turn).length

export const engineComments = (protocol: Protocol, review: Review, words: Words): Comment[] => [
  { after: 0, text: words.say('engine.estimates') },
  ...notableTurns(review).map((note) => ({
    after: stepsUpTo(protocol, note.turn),
    text: describeTurnNote(note, review, words),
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

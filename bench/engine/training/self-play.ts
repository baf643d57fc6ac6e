/** One game of the quick player against itself, as examples for the network. */
import { Board, NOBODY } from '../../../src/analysis/aktsioner/board.js'
import { CARDS, SIZES } from '../../../src/analysis/aktsioner/cards.js'
import { type Position, positionAfter } from '../../../src/analysis/aktsioner/hands.js'
import { NARROW, type Planner } from '../../../src/analysis/aktsioner/plans.js'
import { type Evaluator, needsNetwork } from '../../../src/analysis/aktsioner/value/evaluator.js'
import { bestOf } from '../../../src/analysis/bots/choosing.js'
import { shuffled } from '../../../src/analysis/random.js'
import { FORMATS } from '../../../src/rules/aktsioner/constants.js'
import type { Options } from '../../../src/rules/aktsioner/model.js'
import { openingState, viewOf } from '../../../src/rules/aktsioner/state.js'
import { greedyPlan } from './greedy-plan.js'

/** The share of moves that are made at random, so that the network also knows odd positions. */
const EXPLORED = 0.06
/** How much of a position's lesson comes from later turns, and not from the next estimate. */
const TRACE = 0.6

export interface Lesson extends Position {
  readonly side: number
  readonly chances: number
}

interface Turn {
  readonly before: Position
  /** By side: the chances after the best move. */
  readonly chances: readonly number[]
  readonly isExplored: boolean
}

const PILES = SIZES.map((_, size) =>
  CARDS.filter((card) => card.size === size).flatMap((card) => Array(card.copies).fill(card)),
)

export function randomStart(options: Options, sides: number, random: () => number): Position {
  const deal = { hands: Array.from({ length: sides }, () => null) }
  const board = Board.of(viewOf(openingState({ options, seatCount: sides, deal }), null))
  const [big = [], small = []] = PILES.map((pile) => shuffled(pile, random))
  const format = FORMATS[options.format]
  const bySide = deal.hands.map(() => [
    ...big.splice(0, format.big),
    ...small.splice(0, format.small),
  ])
  return { board, hands: { bySide, unplayed: CARDS.map(({ copies }) => copies) } }
}

function lessonsOf(turns: readonly Turn[]): Lesson[] {
  const lessons: Lesson[] = []
  let later: readonly number[] | undefined
  for (const { before, chances, isExplored } of turns.toReversed()) {
    // What follows a random move says nothing of the position before it.
    const trusted = isExplored ? undefined : later
    later = chances.map((next, side) => next + TRACE * ((trusted?.[side] ?? next) - next))
    for (const [side, target] of later.entries()) {
      if (needsNetwork(before.board, side)) lessons.push({ ...before, side, chances: target })
    }
  }
  return lessons
}

/** Nothing is learnt for the `greedy` sides, since the network judges for one who plays well. */
export function playForLessons(
  start: Position,
  greedy: readonly number[],
  planner: Planner,
  evaluator: Evaluator,
  random: () => number,
): Lesson[] {
  const turns: Turn[] = []
  let before = start
  while (before.board.mover !== NOBODY) {
    const isGreedy = greedy.includes(before.board.mover)
    const plans = isGreedy ? [] : planner.tryPlans(before.board, before.hands, NARROW)
    const after = positionAfter(
      before,
      isGreedy ? greedyPlan(before) : bestOf(plans, ({ merit }) => merit),
    )
    const chances = after.hands.bySide.map((_, side) =>
      evaluator.chancesWith(after.hands, after.board, side),
    )
    const explored = random() < EXPLORED ? plans[Math.floor(random() * plans.length)] : undefined
    turns.push({ before, chances, isExplored: explored !== undefined })
    before = explored ? positionAfter(before, explored) : after
  }
  return lessonsOf(turns).filter(({ side }) => !greedy.includes(side))
}

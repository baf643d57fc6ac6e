/** Every side's chances in a position, for all that one reader can tell. */
import type { Aktsioner } from '../../rules/aktsioner/state.js'
import { sumOf } from '../../rules/numbers.js'
import { type Effort, FULL_EFFORT, type Outlook, type Seen } from '../engine.js'
import { Estimate } from '../estimate.js'
import { randomFrom } from '../random.js'
import { NOBODY } from './board.js'
import { allGuesses, guessHands } from './guesses.js'
import { type Position, positionAfter } from './hands.js'
import { inferCards } from './inference.js'
import { knowledgeOf, pastTurnsOf } from './knowledge.js'
import { shareOfWin } from './standing.js'
import { LEAST_DOUBT } from './value/evaluator.js'
import { calibrated, planner } from './value/trained.js'

/**
 * Guesses in a batch, for each unit of effort. Many are only evaluated, which is cheap. On a few
 * the next turn is played too, and what that changes on average is added.
 */
const EVALUATED = 12
const PLAYED = 1.5
/** Late in a game one card decides much, and batches are added until the error is this small. */
const ERROR_AT_FULL_EFFORT = 0.005
const MOST_BATCHES = 18

/** Each side judges by its own hand. These figures need not sum to 1, but their means nearly do. */
const chancesIn = ({ board, hands }: Position): number[] =>
  hands.bySide.map((_, side) => calibrated.chancesWith(hands, board, side))

const chancesAfterTurn = (position: Position): number[] =>
  chancesIn(positionAfter(position, planner.best(position.board, position.hands)))

function changeInNextTurn(position: Position): number[] {
  const before = chancesIn(position)
  return chancesAfterTurn(position).map((after, side) => after - (before[side] ?? 0))
}

/** Takes from each figure its part of what they have too much in all. */
function evenOut(figures: readonly number[], shares: readonly number[], total: number): number[] {
  const excess = sumOf(figures, (each) => each) - total
  return figures.map((figure, side) => figure - excess * (shares[side] ?? 0))
}

function meansOf(samples: readonly (readonly number[])[], weights: number[] = []): Estimate[] {
  const estimates = (samples[0] ?? []).map(() => new Estimate())
  for (const [at, sample] of samples.entries()) {
    for (const [side, estimate] of estimates.entries()) estimate.add(sample[side] ?? 0, weights[at])
  }
  return estimates
}

function toShares(figures: readonly number[]): number[] {
  const positive = figures.map((figure) => Math.max(0, figure))
  const total = sumOf(positive, (each) => each)
  return positive.map((figure) => figure / total)
}

function sampleUntilSteady(perEffort: number, effort: Effort, draw: () => number[]): number[][] {
  const length = Math.ceil(perEffort * effort.samples)
  const wanted = ERROR_AT_FULL_EFFORT * Math.sqrt(FULL_EFFORT.samples / effort.samples)
  let samples: number[][] = []
  for (let batch = 1; batch <= MOST_BATCHES; batch++) {
    samples = samples.concat(Array.from({ length }, draw))
    const evenShares = samples[0]?.map((_, __, all) => 1 / all.length) ?? []
    const means = meansOf(samples.map((sample) => evenOut(sample, evenShares, 0)))
    if (means.every(({ error }) => error <= wanted)) break
  }
  return samples
}

export function outlook(seen: Seen<Aktsioner>, effort: Effort): Outlook {
  const knowledge = knowledgeOf(seen.view)
  const { board } = knowledge
  const zeros = seen.view.seats.map(() => 0)
  if (board.mover === NOBODY) {
    return { chances: zeros.map((_, side) => shareOfWin(board, side)), errors: zeros }
  }
  const likelihoods = inferCards(knowledge, pastTurnsOf(seen), null)
  const all = allGuesses(knowledge, likelihoods)
  if (all) {
    const cases = all.map(({ hands }) => chancesAfterTurn({ board, hands }))
    const weights = all.map(({ weight }) => weight)
    return { chances: toShares(meansOf(cases, weights).map(({ mean }) => mean)), errors: zeros }
  }

  const random = randomFrom(effort.seed)
  const guess = (): Position => ({ board, hands: guessHands(knowledge, likelihoods, random) })
  const atSight = sampleUntilSteady(EVALUATED, effort, () => chancesIn(guess()))
  const changes = sampleUntilSteady(PLAYED, effort, () => changeInNextTurn(guess()))
  const shares = toShares(meansOf(atSight).map(({ mean }) => mean))
  const levels = meansOf(atSight.map((sample) => evenOut(sample, shares, 1)))
  const shifts = meansOf(changes.map((sample) => evenOut(sample, shares, 0)))
  const estimates = levels.map(({ mean }, side) => {
    return board.isIn(side) ? Math.max(LEAST_DOUBT, mean + (shifts[side]?.mean ?? 0)) : 0
  })
  return {
    chances: toShares(estimates),
    errors: levels.map(({ error }, side) => Math.hypot(error, shifts[side]?.error ?? 0)),
  }
}

/** A move that makes sense at first sight, but is seldom the best. */
import type { Move, View } from '../../../rules/aktsioner/model.js'
import { guessHands } from '../../aktsioner/guesses.js'
import { knowledgeOf } from '../../aktsioner/knowledge.js'
import { candidateOfPlan } from '../../aktsioner/moves.js'
import type { Width } from '../../aktsioner/plans.js'
import { planner } from '../../aktsioner/value/trained.js'
import { randomFrom, shuffled } from '../../random.js'

const ROUGH: Width = { plays: 1, stakes: 1, steps: [] }

/** It looks at only so many of its cards, taken at random, and at no reply. */
export function carelessMove(view: View, cardsLookedAt: number, seed: number): Move {
  const random = randomFrom(seed)
  const knowledge = knowledgeOf(view)
  const { board, known } = knowledge
  const cards = shuffled(known[board.mover] ?? [], random).slice(0, cardsLookedAt)
  const plans = planner.tryPlans(board, guessHands(knowledge, [], random), ROUGH, cards)
  const best = plans.reduce((one, other) => (other.merit > one.merit ? other : one))
  return candidateOfPlan(board, best).move
}

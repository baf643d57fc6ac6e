/** A player who minds only their own capital, as many people at a large table do. */
import { Board, type Plan } from '../../../src/analysis/aktsioner/board.js'
import { handOf, type Position } from '../../../src/analysis/aktsioner/hands.js'
import { SINGLE_ASSETS } from '../../../src/analysis/aktsioner/plans.js'
import { bestOf } from '../../../src/analysis/bots/choosing.js'

/** A cheaper colour may soon be zeroed. */
const SAFE_PRICE = 40

/** Goes all in on the play that gains most, and then into the cheapest safe colour. */
export function greedyPlan({ board, hands }: Position): Plan {
  const boardAfter = (plan: Plan): Board => new Board().copy(board).make(plan)
  const [anyAsset = []] = SINGLE_ASSETS
  const plays = handOf(hands, board.mover).flatMap((card) => card.plays)
  const plans = plays.map((play) => ({ play, stake: 1, portfolio: anyAsset }))
  const best = bestOf(plans, (plan) => boardAfter(plan).capital(board.mover))
  const after = boardAfter(best)
  const cheapness = (colour: number): number =>
    after.price(colour) < SAFE_PRICE ? 0 : 1 / after.price(colour)
  return { ...best, portfolio: SINGLE_ASSETS[bestOf([0, 1, 2, 3], cheapness)] ?? anyAsset }
}

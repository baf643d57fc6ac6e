/** Between the engine's plans and the rules' moves. */
import { aktsioner } from '../../rules/aktsioner/index.js'
import type { Move, View } from '../../rules/aktsioner/model.js'
import { byColour, COLOURS } from '../../rules/stocks/colour.js'
import { withoutZeros } from '../../rules/stocks/market.js'
import type { Trade } from '../../rules/stocks/model.js'
import { unwrap } from '../../support/outcome.js'
import { Board, type Plan } from './board.js'
import { cardNamed, type EngineCard } from './cards.js'

/** A move with what it leaves. */
export interface Candidate {
  readonly move: Move
  readonly card: EngineCard
  readonly after: Board
}

function tradeBetween(from: Board, to: Board): Trade {
  const changes = byColour((name) => {
    const colour = COLOURS.indexOf(name)
    return to.held(from.mover, colour) - from.held(from.mover, colour)
  })
  return withoutZeros(changes)
}

export function candidateOfPlan(board: Board, plan: Plan): Candidate {
  const { card, choose, rise } = plan.play
  const staked = new Board().copy(board)
  if (!board.isLastRound) staked.stake(rise.colour, plan.stake)
  const played = new Board().copy(staked)
  played.play(plan.play)
  const after = new Board().copy(board).make(plan)
  const move = {
    before: tradeBetween(board, staked),
    card: card.name,
    choose,
    after: tradeBetween(played, after),
  }
  return { move, card, after }
}

export function candidateOfMove(view: View, move: Move): Candidate {
  const after = Board.of(unwrap(aktsioner.preview(view, move)).view)
  return { move, card: cardNamed(move.card), after }
}

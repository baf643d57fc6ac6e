/** Every side's cards, whether they are known or guessed. */
import { Board, type Plan } from './board.js'
import { CARDS, type EngineCard } from './cards.js'

export interface Hands {
  readonly bySide: readonly (readonly EngineCard[])[]
  /** By card: how many nobody has played yet. */
  readonly unplayed: readonly number[]
}

export interface Position {
  readonly board: Board
  readonly hands: Hands
}

export const handOf = ({ bySide }: Hands, side: number): readonly EngineCard[] => bySide[side] ?? []

export function afterPlaying(hands: Hands, side: number, card: EngineCard): Hands {
  const hand = handOf(hands, side)
  return {
    bySide: hands.bySide.with(side, hand.toSpliced(hand.indexOf(card), 1)),
    unplayed: hands.unplayed.with(card.index, (hands.unplayed[card.index] ?? 0) - 1),
  }
}

export const positionAfter = ({ board, hands }: Position, plan: Plan): Position => ({
  board: new Board().copy(board).make(plan),
  hands: afterPlaying(hands, board.mover, plan.play.card),
})

/**
 * By card: how many of it a rival of `side` holds on average, for all that `side` can tell. Of the
 * rivals' hands this reads only how many cards of each size they have, which everyone knows.
 */
export function expectedOfRival(hands: Hands, board: Board, side: number): number[] {
  const unseen = hands.unplayed.slice()
  for (const { index } of handOf(hands, side)) unseen[index] = (unseen[index] ?? 0) - 1
  const unseenOfSize = [0, 0]
  for (const { index, size } of CARDS) {
    unseenOfSize[size] = (unseenOfSize[size] ?? 0) + (unseen[index] ?? 0)
  }
  const heldOfSize = [0, 0]
  let rivals = 0
  for (let rival = 0; rival < board.terms.sides; rival++) {
    const hand = handOf(hands, rival)
    if (rival === side || !board.isIn(rival) || hand.length === 0) continue
    rivals++
    for (const { size } of hand) heldOfSize[size] = (heldOfSize[size] ?? 0) + 1
  }
  for (const { index, size } of CARDS) {
    const chance = (heldOfSize[size] ?? 0) / (rivals * (unseenOfSize[size] ?? 0) || 1)
    unseen[index] = (unseen[index] ?? 0) * chance
  }
  return unseen
}

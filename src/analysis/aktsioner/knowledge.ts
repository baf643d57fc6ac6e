/** What one reader knows of a game: the board, the cards that are placed, and the earlier turns. */

import { aktsioner } from '../../rules/aktsioner/index.js'
import type { View } from '../../rules/aktsioner/model.js'
import { type Aktsioner, cardSetupOf } from '../../rules/aktsioner/state.js'
import { act, startGame } from '../../rules/game.js'
import { stands } from '../../rules/step.js'
import { isRecorded } from '../../rules/stocks/card.js'
import { sizesUnknown } from '../../rules/stocks/hands.js'
import { unwrap } from '../../support/outcome.js'
import type { Seen } from '../engine.js'
import { Board } from './board.js'
import { CARDS, cardNamed, type EngineCard, SIZES } from './cards.js'

/** A turn as everyone saw it. */
export interface PastTurn {
  readonly before: View
  readonly after: Board
  readonly side: number
  readonly card: EngineCard
}

export interface Knowledge {
  readonly board: Board
  /** By side: the cards that it is known to hold. */
  readonly known: readonly (readonly EngineCard[])[]
  /** By side and size: how many more it holds. */
  readonly unknown: readonly (readonly number[])[]
  /** By card: how many nobody has played. */
  readonly unplayed: readonly number[]
  /** The cards that are neither played nor known, with each copy. */
  readonly unseen: readonly EngineCard[]
}

const countOf = (cards: readonly EngineCard[], card: EngineCard): number =>
  cards.filter((each) => each === card).length

export function knowledgeOf(view: View): Knowledge {
  const played = view.seats.map((seat) => seat.played.filter(isRecorded).map(cardNamed))
  // Sorted, so that the order in which a protocol lists a hand changes nothing.
  const own = (view.hand ?? []).toSorted().map(cardNamed)
  const known = view.seats.map((_, side) => (side + 1 === view.you ? own : []))
  const unknown = view.seats.map((seat, side) => {
    const placed = [...seat.played, ...(known[side] ?? []).map(({ name }) => name)]
    const counts = sizesUnknown(cardSetupOf(view.options), placed)
    return SIZES.map((size) => (seat.out ? 0 : (counts[size] ?? 0)))
  })
  const allPlayed = played.flat()
  const unplayed = CARDS.map((card) => card.copies - countOf(allPlayed, card))
  const unseen = CARDS.flatMap((card) => {
    const length = (unplayed[card.index] ?? 0) - countOf(own, card)
    return Array.from({ length }, () => card)
  })
  return { board: Board.of(view), known, unknown, unplayed, unseen }
}

/** The game is played again with no hand dealt, so no secret can come of it. */
export function pastTurnsOf({ setup, steps }: Seen<Aktsioner>): PastTurn[] {
  const hands = setup.deal.hands.map(() => null)
  let game = startGame(aktsioner, { ...setup, deal: { ...setup.deal, hands } })
  const turns: PastTurn[] = []
  for (const { action } of steps.filter(stands)) {
    const before = aktsioner.view(game.state, null)
    game = unwrap(act(game, action))
    if (action.kind !== 'move') continue
    const after = Board.of(aktsioner.view(game.state, null))
    turns.push({ before, after, side: action.seat - 1, card: cardNamed(action.move.card) })
  }
  return turns
}

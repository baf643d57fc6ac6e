/** What the cards that the mover has not seen could do to a holding. */
import { Board, NOBODY } from '../board.js'
import type { EngineCard, Play } from '../cards.js'
import type { Knowledge } from '../knowledge.js'

export interface Threat {
  readonly play: Play
  /** The capital that it leaves. */
  readonly capital: number
}

function worstPlayOf(card: EngineCard, board: Board, side: number): Threat[] {
  const threats = card.plays.map((play) => {
    const after = new Board().copy(board)
    after.play(play)
    return { play, capital: after.capital(side) }
  })
  return threats.sort((one, other) => one.capital - other.capital).slice(0, 1)
}

/** Each card that the next player may hold, played to do the most harm. The worst comes first. */
export function threatsTo(side: number, board: Board, { unseen, unknown }: Knowledge): Threat[] {
  if (board.mover === NOBODY) return []
  const cards = [...new Set(unseen)].filter(({ size }) => unknown[board.mover]?.[size])
  const threats = cards.flatMap((card) => worstPlayOf(card, board, side))
  return threats.sort((one, other) => one.capital - other.capital)
}

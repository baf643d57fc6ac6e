/** The game's last two turns have no trades, so every card that a rival may hold is counted. */
import { Board, NOBODY } from '../board.js'
import { CARDS, type EngineCard, type Play } from '../cards.js'
import { greatestRivalCapital, shareOfWin } from '../standing.js'

/** Two for each turn. They are used again and again, since a search counts millions of endings. */
const BOARDS = [new Board(), new Board(), new Board(), new Board()]

/** Whether no more is left than one turn of `side` and one of a rival. */
export function canBeCounted(board: Board, side: number): boolean {
  if (!board.isLastRound) return false
  let rivalTurns = 0
  for (let later = board.mover; later < board.terms.sides; later++) {
    if (later !== side && board.isIn(later)) rivalTurns++
  }
  return rivalTurns <= 1
}

function afterPlay(board: Board, play: Play, slot: number): Board {
  const next = (BOARDS[slot] ?? new Board()).copy(board)
  next.play(play)
  return next.passTurn()
}

/** For the game's last turn this is the best play. For the one before, it nearly always is. */
function afterRichestPlay(board: Board, card: EngineCard, slot: number): Board {
  const { mover } = board
  const best = BOARDS[slot + 1] ?? new Board()
  let bestRatio = -1
  for (const play of card.plays) {
    const next = afterPlay(board, play, slot)
    const ratio = (2 + next.capital(mover)) / (2 + greatestRivalCapital(next, mover))
    if (ratio <= bestRatio) continue
    bestRatio = ratio
    best.copy(next)
  }
  return best
}

/** The chances of `side`, which holds `own`. `ofRival` gives each card's chance to be the rival's. */
export function countEnding(
  board: Board,
  side: number,
  own: EngineCard | undefined,
  ofRival: readonly number[],
  slot = 0,
): number {
  if (board.mover === NOBODY || !board.isIn(side)) return shareOfWin(board, side)
  if (board.mover === side) {
    let best = 0
    for (const play of own?.plays ?? []) {
      best = Math.max(best, countEnding(afterPlay(board, play, slot), side, own, ofRival, slot + 2))
    }
    return best
  }
  let won = 0
  let all = 0
  for (const card of CARDS) {
    const chance = ofRival[card.index] ?? 0
    if (chance === 0) continue
    won += chance * countEnding(afterRichestPlay(board, card, slot), side, own, ofRival, slot + 2)
    all += chance
  }
  return won / all
}

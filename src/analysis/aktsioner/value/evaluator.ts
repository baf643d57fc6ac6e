/** One side's chances in a position, with no search: from the network, or by counting the ending. */
import { type Board, NOBODY } from '../board.js'
import type { EngineCard } from '../cards.js'
import { expectedOfRival, type Hands, handOf } from '../hands.js'
import { countRivals, shareOfWin } from '../standing.js'
import { canBeCounted, countEnding } from './ending.js'
import { addBoard, addCards } from './inputs.js'
import { Inputs, logistic, type Network, SUMS_LENGTH } from './network.js'

/** The game for two is so unlike the others that it has a network of its own. */
export interface Networks {
  readonly two: Network
  readonly more: Network
}

/** An estimate is kept this far from certainty, which only counting can give. */
export const LEAST_DOUBT = 0.001

export const needsNetwork = (board: Board, side: number): boolean =>
  board.mover !== NOBODY && board.isIn(side) && !canBeCounted(board, side)

export class Evaluator {
  readonly #networks: Networks
  readonly #boldness: number
  readonly #inputs = new Inputs()
  readonly #sums = new Float64Array(SUMS_LENGTH)
  /** The cards' part of the sums, which many boards share, and the network that it is for. */
  readonly #cardSums = new Float64Array(SUMS_LENGTH)
  #cardsAddedBy: Network | undefined
  #own: readonly EngineCard[] = []
  #ofRival: readonly number[] = []

  /** The logarithm of a network's odds is multiplied by `boldness`. */
  constructor(networks: Networks, boldness = 1) {
    this.#boldness = boldness
    this.#networks = networks
  }

  /** Sets the cards for `chances`: the side's own, and how many of each it expects of a rival. */
  setCards(own: readonly EngineCard[], ofRival: readonly number[]): void {
    this.#own = own
    this.#ofRival = ofRival
    this.#cardsAddedBy = undefined
  }

  chancesWith(hands: Hands, board: Board, side: number): number {
    this.setCards(handOf(hands, side), expectedOfRival(hands, board, side))
    return this.chances(board, side)
  }

  chances(board: Board, side: number): number {
    if (board.mover === NOBODY || !board.isIn(side)) return shareOfWin(board, side)
    if (canBeCounted(board, side)) return countEnding(board, side, this.#own[0], this.#ofRival)

    const network = countRivals(board, side) === 1 ? this.#networks.two : this.#networks.more
    if (network !== this.#cardsAddedBy) this.#addUpCards(network)
    this.#inputs.clear()
    addBoard(this.#inputs, board, side)
    this.#sums.set(this.#cardSums)
    network.addUp(this.#inputs, this.#sums)
    return (
      LEAST_DOUBT + (1 - 2 * LEAST_DOUBT) * logistic(this.#boldness * network.finish(this.#sums))
    )
  }

  #addUpCards(network: Network): void {
    this.#inputs.clear()
    addCards(this.#inputs, this.#own, this.#ofRival)
    this.#cardSums.fill(0)
    network.addUp(this.#inputs, this.#cardSums)
    this.#cardsAddedBy = network
  }
}

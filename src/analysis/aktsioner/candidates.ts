/** The moves worth trying. Before the card only the rising colour matters: a falling one is compensated. */
import type { Move } from '../../rules/aktsioner/model.js'
import { byColour, COLOURS } from '../../rules/stocks/colour.js'
import { withoutZeros } from '../../rules/stocks/market.js'
import type { Trade } from '../../rules/stocks/model.js'
import { Board, CASH, type Terms } from './board.js'
import type { EngineCard, Play } from './plays.js'

/** A turn up to its second trade. */
export interface Opening {
  readonly play: Play
  /** The share of the free money that goes into the rising colour. */
  readonly stake: number
  readonly board: Board
  readonly locked: number
  /** The mover's other cards. */
  readonly rest: readonly EngineCard[]
}

export interface Candidate {
  readonly opening: Opening
  /** `null` in the last round. */
  readonly portfolio: readonly number[] | null
  readonly board: Board
}

const only = (...assets: number[]): number[] =>
  [0, 1, 2, 3, CASH].map((asset) => Number(assets.includes(asset)))
export const CORNERS = [0, 1, 2, 3, CASH].map((asset) => only(asset))
export const EVEN = only(0, 1, 2, 3)
/** Two colours, or one with as much cash kept to buy it back. */
export const PAIRS = [0, 1, 2, 3].flatMap((one) =>
  [1, 2, 3, CASH].slice(one).map((other) => only(one, other)),
)

export function blend(one: readonly number[], other: readonly number[], share: number): number[] {
  const [oneSum = 1, otherSum = 1] = [one, other].map((weights) =>
    weights.reduce((sum, weight) => sum + weight),
  )
  return one.map(
    (weight, asset) => ((1 - share) * weight) / oneSum + (share * (other[asset] ?? 0)) / otherSum,
  )
}

export const portfolioOf = (board: Board, side: number): number[] => [
  ...COLOURS.map((_, colour) => board.held(side, colour) * board.price(colour)),
  board.held(side, CASH) + 1,
]

export class Turn {
  readonly side: number
  readonly #start: Board
  readonly #terms: Terms
  readonly #isLast: boolean

  constructor(start: Board, side: number, terms: Terms, isLast: boolean) {
    this.#start = start
    this.side = side
    this.#terms = terms
    this.#isLast = isLast
  }

  openings(hand: readonly EngineCard[], stakes: readonly number[]): Opening[] {
    return [...new Set(hand)].flatMap((card) => {
      const rest = hand.toSpliced(hand.indexOf(card), 1)
      return card.plays.flatMap((play) =>
        (this.#isLast ? [0] : stakes).map((stake) => this.open(play, stake, rest)),
      )
    })
  }

  open(play: Play, stake: number, rest: readonly EngineCard[]): Opening {
    const board = new Board().copy(this.#start)
    const locked = board.stake(this.side, play.rise.colour, stake)
    board.play(this.side, play, this.#terms, this.#isLast)
    return { play, stake, board, locked, rest }
  }

  finish(opening: Opening, portfolio: readonly number[]): Candidate {
    if (this.#isLast) return { opening, portfolio: null, board: opening.board }
    const board = new Board().copy(opening.board)
    board.spread(this.side, portfolio, opening.play.rise.colour, opening.locked)
    return { opening, portfolio, board }
  }

  moveOf({ opening, board }: Candidate): Move {
    const { play, stake } = opening
    const staked = new Board().copy(this.#start)
    staked.stake(this.side, play.rise.colour, stake)
    return {
      before: this.#tradeBetween(this.#start, staked),
      card: play.card,
      choose: play.choose,
      after: this.#tradeBetween(opening.board, board),
    }
  }

  #tradeBetween(from: Board, to: Board): Trade {
    return withoutZeros(
      byColour(
        (name) =>
          to.held(this.side, COLOURS.indexOf(name)) - from.held(this.side, COLOURS.indexOf(name)),
      ),
    )
  }
}

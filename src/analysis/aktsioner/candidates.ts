/**
 * The moves worth trying. Before the card only the rising colour matters: a falling one is
 * compensated.
 */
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

const ASSETS = [0, 1, 2, 3, CASH]

/** A portfolio split evenly among these assets. */
const evenlyIn = (...assets: number[]): number[] =>
  ASSETS.map((asset) => Number(assets.includes(asset)))

export const SINGLE_ASSETS = ASSETS.map((asset) => evenlyIn(asset))
export const ALL_COLOURS = evenlyIn(0, 1, 2, 3)
/** Two colours, or one with as much cash kept to buy it back. */
export const ASSET_PAIRS = ASSETS.flatMap((one) =>
  ASSETS.slice(one + 1).map((other) => evenlyIn(one, other)),
)

const totalOf = (weights: readonly number[]): number => weights.reduce((sum, each) => sum + each)

/** A portfolio with `share` of the money split as in `other`, and the rest as in `one`. */
export function blend(one: readonly number[], other: readonly number[], share: number): number[] {
  const oneTotal = totalOf(one)
  const otherTotal = totalOf(other)
  return one.map((weight, asset) => {
    const fromOne = ((1 - share) * weight) / oneTotal
    const fromOther = (share * (other[asset] ?? 0)) / otherTotal
    return fromOne + fromOther
  })
}

/** What a side holds now. The extra 1 keeps the weights from all being zero. */
export const portfolioOf = (board: Board, side: number): number[] => [
  ...COLOURS.map((_, colour) => board.held(side, colour) * board.price(colour)),
  board.held(side, CASH) + 1,
]

/** Builds the candidates for one side's turn. */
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
    const allowedStakes = this.#isLast ? [0] : stakes
    return [...new Set(hand)].flatMap((card) => {
      const rest = hand.toSpliced(hand.indexOf(card), 1)
      return card.plays.flatMap((play) =>
        allowedStakes.map((stake) => this.open(play, stake, rest)),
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
    const changes = byColour((name) => {
      const colour = COLOURS.indexOf(name)
      return to.held(this.side, colour) - from.held(this.side, colour)
    })
    return withoutZeros(changes)
  }
}

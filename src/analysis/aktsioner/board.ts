/**
 * A two-player position that is changed in place, a hundred times faster than the rules' own.
 * Sides are 0 and 1, and colours 0 to 3. A property test holds it to the rules, and they check
 * every move that the engine gives.
 */
import { FORMATS } from '../../rules/aktsioner/constants.js'
import type { View } from '../../rules/aktsioner/model.js'
import { COLOURS } from '../../rules/stocks/colour.js'
import { CEILING, FLOOR, HOLDING_LIMIT } from '../../rules/stocks/market.js'
import type { Change, Play } from './plays.js'

/** The game's options, as far as they change what a card does. */
export interface Terms {
  readonly rounds: number
  readonly paysLast: boolean
  readonly isCalm: boolean
  readonly topsUp: readonly boolean[]
}

export const termsOf = ({ options, orders = [] }: View): Terms => ({
  rounds: FORMATS[options.format].rounds,
  paysLast: options.lastMoveCompensation,
  isCalm: options.avoidZeroing,
  topsUp: orders.map((order) => order === 'top-up'),
})

/** How free money is split: a weight for each colour, then one for cash. */
export type Portfolio = ArrayLike<number>
/** Cash is the asset after the four colours. */
export const CASH = 4

export class Board {
  readonly #prices = new Int32Array(4)
  /** For each side, four counts of shares and then its cash. */
  readonly #assets = new Float64Array(10)

  static of({ prices, seats }: Pick<View, 'prices' | 'seats'>): Board {
    const board = new Board()
    board.#prices.set(COLOURS.map((colour) => prices[colour]))
    const assets = seats.flatMap(({ shares, cash }) => [
      ...COLOURS.map((name) => shares[name]),
      cash,
    ])
    board.#assets.set(assets)
    return board
  }

  copy(from: Board): this {
    for (let at = 0; at < 4; at++) this.#prices[at] = from.#prices[at] ?? 0
    for (let at = 0; at < 10; at++) this.#assets[at] = from.#assets[at] ?? 0
    return this
  }

  key(): string {
    return `${this.#prices};${this.#assets}`
  }

  price(colour: number): number {
    return this.#prices[colour] ?? 0
  }

  /** The price in tens, by which the tables of `plays.ts` are indexed. */
  level(colour: number): number {
    return (this.price(colour) / 10) | 0
  }

  held(side: number, asset: number): number {
    return this.#assets[side * 5 + asset] ?? 0
  }

  capital(side: number): number {
    let sum = this.held(side, CASH)
    for (let colour = 0; colour < 4; colour++) sum += this.held(side, colour) * this.price(colour)
    return sum
  }

  isBroke(side: number): boolean {
    for (let colour = 0; colour < 4; colour++) {
      if (this.held(side, colour) > 0 || this.held(side, CASH) >= this.price(colour)) return false
    }
    return true
  }

  /**
   * Sells the other colours, and spends `share` of the cash on this one. Returns the count bought.
   */
  stake(side: number, colour: number, share: number): number {
    if (share === 0) return 0
    for (let other = 0; other < 4; other++) {
      if (other !== colour) this.#trade(side, other, -this.held(side, other))
    }
    return this.#buy(side, colour, this.held(side, CASH) * share)
  }

  /** Sells all but the locked shares, and splits the money. */
  spread(side: number, portfolio: Portfolio, lockedColour: number, locked: number): void {
    let weight = 0
    for (let colour = 0; colour < 4; colour++) {
      this.#trade(side, colour, (colour === lockedColour ? locked : 0) - this.held(side, colour))
      weight += portfolio[colour] ?? 0
    }
    const kept = portfolio[CASH] ?? 0
    const reserve = Math.floor((this.held(side, CASH) * kept) / (weight + kept))
    for (let colour = 0; colour < 4; colour++) {
      const own = portfolio[colour] ?? 0
      if (own > 0) {
        // The last colour takes all that is left, whatever the rounding of the weights.
        const share = own < weight - 1e-9 ? own / weight : 1
        this.#buy(side, colour, (this.held(side, CASH) - reserve) * share)
      }
      weight -= own
    }
  }

  play(side: number, { rise, falls }: Play, terms: Terms, isLastRound: boolean): void {
    if (terms.isCalm) this.#consolidateAll(falls, terms)
    const top = this.#target(rise)
    if (top > CEILING) this.#payDividends(rise.colour, top - CEILING)
    this.#prices[rise.colour] = Math.min(top, CEILING)
    if (falls.length > 1) this.#buyBackInOrder(1 - side, falls)
    for (const fall of falls) {
      const target = this.#target(fall)
      const to = Math.max(FLOOR, target)
      if (terms.paysLast || !isLastRound) {
        this.#add(side, CASH, (this.price(fall.colour) - to) * this.held(side, fall.colour))
      }
      if (target < FLOOR && falls.length === 1) this.#buyBack(1 - side, fall)
      this.#prices[fall.colour] = to
    }
  }

  #target({ colour, targets }: Change): number {
    return targets[this.level(colour)] ?? 0
  }

  #payDividends(colour: number, perShare: number): void {
    for (let side = 0; side < 2; side++) this.#add(side, CASH, perShare * this.held(side, colour))
  }

  #sinks(falls: readonly Change[]): boolean {
    for (const fall of falls) if (this.#target(fall) < FLOOR) return true
    return false
  }

  #add(side: number, asset: number, amount: number): void {
    this.#assets[side * 5 + asset] = this.held(side, asset) + amount
  }

  #trade(side: number, colour: number, count: number): void {
    this.#add(side, colour, count)
    this.#add(side, CASH, -count * this.price(colour))
  }

  #buy(side: number, colour: number, budget: number): number {
    const affordable = Math.floor(budget / this.price(colour))
    const count = Math.min(affordable, HOLDING_LIMIT - this.held(side, colour))
    this.#trade(side, colour, count)
    return count
  }

  #buyBack(side: number, fall: Change): void {
    const perShare = FLOOR - this.#target(fall)
    const held = this.held(side, fall.colour)
    const kept = Math.min(held, Math.floor(this.held(side, CASH) / perShare))
    this.#add(side, fall.colour, kept - held)
    this.#add(side, CASH, -kept * perShare)
  }

  #buyBackInOrder(side: number, falls: readonly Change[]): void {
    if (!this.#sinks(falls)) return
    const sunk = falls.filter((fall) => this.#target(fall) < FLOOR)
    sunk.sort(
      (a, b) => this.#target(b) - this.#target(a) || this.price(a.colour) - this.price(b.colour),
    )
    for (const fall of sunk) this.#buyBack(side, fall)
  }

  #consolidateAll(falls: readonly Change[], { topsUp }: Terms): void {
    if (!this.#sinks(falls)) return
    for (const { colour, targets } of falls.toSorted((a, b) => a.colour - b.colour)) {
      const price = this.price(colour)
      let factor = 1
      while ((targets[this.level(colour) * factor] ?? FLOOR) < FLOOR) factor++
      for (let side = 0; side < 2; side++) {
        const held = this.held(side, colour)
        const leftOver = held % factor
        const roundsUp =
          leftOver > 0 && topsUp[side] && this.held(side, CASH) >= (factor - leftOver) * price
        this.#trade(side, colour, roundsUp ? factor - leftOver : -leftOver)
        this.#assets[side * 5 + colour] = this.held(side, colour) / factor
      }
      this.#prices[colour] = price * factor
    }
  }
}

/**
 * A position that is changed in place, a hundred times faster than the rules' own. Sides count from
 * 0, and colours are 0 to 3. A property test holds it to the rules, and they check every move that
 * the engine gives.
 */
import { FORMATS } from '../../rules/aktsioner/constants.js'
import type { View } from '../../rules/aktsioner/model.js'
import { COLOURS } from '../../rules/stocks/colour.js'
import { CEILING, FLOOR, HOLDING_LIMIT } from '../../rules/stocks/market.js'
import type { Change, Play } from './cards.js'

/** What stays the same through a game. */
export interface Terms {
  readonly sides: number
  readonly rounds: number
  readonly paysLast: boolean
  readonly isCalm: boolean
  readonly topsUp: readonly boolean[]
}

const termsOf = ({ options, seats, orders = [] }: View): Terms => ({
  sides: seats.length,
  rounds: FORMATS[options.format].rounds,
  paysLast: options.lastMoveCompensation,
  isCalm: options.avoidZeroing,
  topsUp: orders.map((order) => order === 'top-up'),
})

/** How free money is split: a weight for each colour, then one for cash. */
export type Portfolio = readonly number[]
/** Cash is the asset after the four colours. */
export const CASH = 4
export const MOST_SIDES = 6
/** The mover of a game that is over. */
export const NOBODY = -1

/** A whole turn. In the last round only its play counts. */
export interface Plan {
  readonly play: Play
  /**
   * The share of the free money that goes into the rising colour before the card. No other colour
   * matters then, since a falling one is compensated.
   */
  readonly stake: number
  readonly portfolio: Portfolio
}

export class Board {
  terms: Terms = { sides: 0, rounds: 0, paysLast: true, isCalm: false, topsUp: [] }
  round = 0
  mover = NOBODY
  /** A bit for each side that is still in the game. */
  #sidesIn = 0
  readonly #prices = new Int32Array(4)
  /** For each side, four counts of shares and then its cash. */
  readonly #assets = new Float64Array(5 * MOST_SIDES)

  static of(view: View): Board {
    const { prices, seats, round } = view
    const board = new Board()
    board.terms = termsOf(view)
    board.round = round
    board.#prices.set(COLOURS.map((colour) => prices[colour]))
    for (const [side, { shares, cash, out }] of seats.entries()) {
      board.#assets.set([...COLOURS.map((colour) => shares[colour]), cash], 5 * side)
      if (!out) board.#sidesIn |= 1 << side
    }
    const mover = seats.findIndex(({ out, played }) => !out && played.length < round)
    board.mover = board.#hasOneLeft ? NOBODY : mover
    return board
  }

  copy(from: Board): this {
    this.terms = from.terms
    this.round = from.round
    this.mover = from.mover
    this.#sidesIn = from.#sidesIn
    const length = 5 * from.terms.sides
    for (let at = 0; at < 4; at++) this.#prices[at] = from.#prices[at] ?? 0
    for (let at = 0; at < length; at++) this.#assets[at] = from.#assets[at] ?? 0
    return this
  }

  key(): string {
    return `${this.#prices};${this.#assets.subarray(0, 5 * this.terms.sides)}`
  }

  get isLastRound(): boolean {
    return this.round === this.terms.rounds
  }

  get #hasOneLeft(): boolean {
    return (this.#sidesIn & (this.#sidesIn - 1)) === 0
  }

  isIn(side: number): boolean {
    return ((this.#sidesIn >> side) & 1) === 1
  }

  price(colour: number): number {
    return this.#prices[colour] ?? 0
  }

  /** The price in tens, by which the tables of `cards.ts` are indexed. */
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

  /** Makes the mover's whole turn, and hands the turn on. */
  make({ play, stake, portfolio }: Plan): this {
    const hasTrades = !this.isLastRound
    const locked = hasTrades ? this.stake(play.rise.colour, stake) : 0
    this.play(play)
    if (hasTrades) this.spread(portfolio, play.rise.colour, locked)
    return this.passTurn()
  }

  /**
   * Sells the other colours, and spends `share` of the cash on this one. Returns the count bought.
   */
  stake(colour: number, share: number): number {
    if (share === 0) return 0
    const side = this.mover
    for (let other = 0; other < 4; other++) {
      if (other !== colour) this.#trade(side, other, -this.held(side, other))
    }
    return this.#buy(side, colour, this.held(side, CASH) * share)
  }

  /** Sells all but the locked shares, and splits the money. */
  spread(portfolio: Portfolio, lockedColour: number, locked: number): void {
    const side = this.mover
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

  play({ rise, falls }: Play): void {
    const side = this.mover
    const sinks = this.#sinks(falls)
    if (sinks && this.terms.isCalm) this.#consolidateAll(falls)
    const top = this.#target(rise)
    if (top > CEILING) this.#payDividends(rise.colour, top - CEILING)
    this.#prices[rise.colour] = Math.min(top, CEILING)
    if (sinks && !this.terms.isCalm) this.#buyBackAll(falls)
    const isCompensated = this.terms.paysLast || !this.isLastRound
    for (const fall of falls) {
      const to = Math.max(FLOOR, this.#target(fall))
      const loss = (this.price(fall.colour) - to) * this.held(side, fall.colour)
      if (isCompensated) this.#add(side, CASH, loss)
      this.#prices[fall.colour] = to
    }
  }

  /** Goes past the sides that are out, and those that now turn out to be bankrupt. */
  passTurn(): this {
    for (;;) {
      const roundEnds = this.mover === this.terms.sides - 1
      if (this.#hasOneLeft || (roundEnds && this.isLastRound)) {
        this.mover = NOBODY
        return this
      }
      this.mover = roundEnds ? 0 : this.mover + 1
      if (roundEnds) this.round++
      if (!this.isIn(this.mover)) continue
      if (this.terms.isCalm || !this.#isBroke(this.mover)) return this
      this.#sidesIn &= ~(1 << this.mover)
    }
  }

  #isBroke(side: number): boolean {
    for (let colour = 0; colour < 4; colour++) {
      if (this.held(side, colour) > 0 || this.held(side, CASH) >= this.price(colour)) return false
    }
    return true
  }

  #target({ colour, targets }: Change): number {
    return targets[this.level(colour)] ?? 0
  }

  #payDividends(colour: number, perShare: number): void {
    for (let side = 0; side < this.terms.sides; side++) {
      this.#add(side, CASH, perShare * this.held(side, colour))
    }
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

  #buyBackAll(falls: readonly Change[]): void {
    const cheaperFirst = (a: Change, b: Change): number =>
      this.#target(b) - this.#target(a) || this.price(a.colour) - this.price(b.colour)
    for (const fall of falls.length > 1 ? falls.toSorted(cheaperFirst) : falls) {
      if (this.#target(fall) >= FLOOR) continue
      for (let side = 0; side < this.terms.sides; side++) {
        if (side !== this.mover) this.#buyBack(side, fall)
      }
    }
  }

  #consolidateAll(falls: readonly Change[]): void {
    const { sides, topsUp } = this.terms
    for (const { colour, targets } of falls.toSorted((a, b) => a.colour - b.colour)) {
      const price = this.price(colour)
      let factor = 1
      while ((targets[this.level(colour) * factor] ?? FLOOR) < FLOOR) factor++
      for (let side = 0; side < sides; side++) {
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

/**
 * The quick player that finishes each sampled game. It looks at its own hand and the board, and at
 * nothing hidden.
 */
import { FLOOR } from '../../rules/stocks/market.js'
import { type Board, CASH, type Terms } from './board.js'
import { byLevel, type EngineCard, HALF, KIND, type Play } from './plays.js'
import TUNED from './weights.json' with { type: 'json' }

/**
 * Tuned in self-play by `npm run engine:tune`. In the names of the weights:
 * - `keeping` is the worth of keeping a card for later;
 * - `cheap` is the worth of a low price, from which a rise gains more;
 * - `peril` is the danger to shares that are locked after a rise;
 * - `harm` and `ruin` are the worth of the opponent's loss;
 * - `liking` and `holding` split the money that is held while the opponent moves;
 * - `Ahead` scales a weight by the player's lead, and `Theirs` by the opponent's stake.
 */
export type Weights = typeof TUNED

const NONE = [0, 0, 0, 0, 0, 0]
const bold = (stage: Weights['early']): Weights['early'] => ({
  ...stage,
  keeping: NONE,
  keepingCheap: NONE,
  keepingStrength: 0,
  cheap: 0,
  cheapHundred: 0,
  cheapTheirs: 0,
  cheapest: NONE,
  peril: NONE,
  perilAhead: NONE,
  halfCost: 1,
  harm: 1,
  liking: NONE,
  likingAhead: NONE,
})
/** The same player, but one who saves no card for later and minds no risk. */
export const BOLD_WEIGHTS: Weights = { early: bold(TUNED.early), late: bold(TUNED.late) }

/** A curve over prices has a weight at each of these. */
const KNOTS = [10, 30, 60, 100, 170, 250]
/** By level: the logarithm of what a middling rise makes of a price. */
const UPSIDE = byLevel((price) => Math.log(1 + 50 / price))

/** The weights at the knots, joined by straight lines, as a table by level. */
function curve(weights: readonly number[]): Float64Array {
  return byLevel((price) => {
    const nextKnot = KNOTS.findIndex((knot) => knot >= price)
    const lower = Math.max(0, nextKnot - 1)
    const [from = 0, to = 0] = KNOTS.slice(lower)
    const [low = 0, high = 0] = weights.slice(lower)
    return low + ((high - low) * (price - from)) / (to - from)
  })
}

/** From −1 when far behind to 1 when far ahead: a leader has no need of risks. */
const aheadOf = (own: number, theirs: number): number => (own - theirs) / (own + theirs)

/** The policy for one stage of a game. */
class StagePolicy {
  readonly #weights: Weights['early']
  readonly #liking: Float64Array
  readonly #likingAhead: Float64Array
  readonly #peril: Float64Array
  readonly #perilAhead: Float64Array
  readonly #cheapest: Float64Array
  readonly #portfolio = new Float64Array(5)
  // For the turn in hand. Stakes and cash are shares of their owner's capital.
  readonly #levels = new Int32Array(4)
  readonly #theirStake = new Float64Array(4)
  readonly #ownStake = new Float64Array(4)
  readonly #cheapness = new Float64Array(4)
  #theirCash = 0
  #ahead = 0

  constructor(weights: Weights['early']) {
    this.#weights = weights
    this.#liking = curve(weights.liking)
    this.#likingAhead = curve(weights.likingAhead)
    this.#perilAhead = curve(weights.perilAhead)
    this.#peril = curve(weights.peril)
    this.#cheapest = curve(weights.cheapest)
  }

  /** The best play; its card is taken out of `hand`. */
  takePlay(board: Board, side: number, hand: EngineCard[]): Play {
    const weights = this.#weights
    this.#readPosition(board, side, hand)
    let best: Play | undefined
    let bestAt = 0
    let bestScore = Number.NEGATIVE_INFINITY
    for (let at = 0; at < hand.length; at++) {
      const card = hand[at]
      if (!card) continue
      // A card may do more later, unless its colour is cheap now.
      const worthKeeping =
        (weights.keeping[card.kind] ?? 0) +
        weights.keepingStrength * card.strength +
        (weights.keepingCheap[card.kind] ?? 0) * (UPSIDE[this.#levels[card.colour] ?? 0] ?? 0)
      for (const play of card.plays) {
        const score = this.#score(play) - worthKeeping
        if (score <= bestScore) continue
        best = play
        bestAt = at
        bestScore = score
      }
    }
    const last = hand.pop()
    if (!best || !last) throw new Error('An empty hand was asked to move')
    if (bestAt < hand.length) hand[bestAt] = last
    return best
  }

  portfolio(board: Board, side: number, hand: readonly EngineCard[]): Float64Array {
    const weights = this.#weights
    const theirs = 1 + board.capital(1 - side)
    const ahead = aheadOf(board.capital(side), theirs)
    const copying = weights.holdingTheirs + ahead * weights.holdingTheirsAhead
    // One bit for each colour in which the hand has such a card.
    let hundreds = 0
    let rises = 0
    for (const { kind, colour } of hand) {
      if (kind === KIND.hundred) hundreds |= 1 << colour
      else if (kind === KIND.rise || kind === KIND.double) rises |= 1 << colour
    }
    for (let colour = 0; colour < 4; colour++) {
      const level = board.level(colour)
      const byPrice = (this.#liking[level] ?? 0) + ahead * (this.#likingAhead[level] ?? 0)
      const forHundred = ((hundreds >> colour) & 1) * weights.holdingHundred
      const forRise = ((rises >> colour) & 1) * weights.holdingRise
      const forTheirs = (copying * board.held(1 - side, colour) * board.price(colour)) / theirs
      const exponent = byPrice + forHundred + forRise + forTheirs
      this.#portfolio[colour] = Math.exp(exponent)
    }
    this.#portfolio[CASH] = Math.exp(weights.holdingCash + ahead * weights.holdingCashAhead)
    return this.#portfolio
  }

  #readPosition(board: Board, side: number, hand: readonly EngineCard[]): void {
    const weights = this.#weights
    const own = 1 + board.capital(side)
    const theirs = 1 + board.capital(1 - side)
    this.#ahead = aheadOf(own, theirs)
    this.#theirCash = board.held(1 - side, CASH) / theirs
    for (let colour = 0; colour < 4; colour++) {
      const theirStake = (board.held(1 - side, colour) * board.price(colour)) / theirs
      this.#levels[colour] = board.level(colour)
      this.#theirStake[colour] = theirStake
      this.#ownStake[colour] = (board.held(side, colour) * board.price(colour)) / own
      this.#cheapness[colour] = weights.cheap + weights.cheapTheirs * theirStake
    }
    for (const { kind, colour } of hand) {
      if (kind === KIND.hundred) {
        this.#cheapness[colour] = (this.#cheapness[colour] ?? 0) + weights.cheapHundred
      }
    }
  }

  /** A buy-back is compulsory, so it can cost far more than the shares were worth. */
  #changeByZeroing(stake: number, level: number, perShare: number): number {
    const kept = Math.min(stake / (10 * level), this.#theirCash / perShare)
    return kept * (FLOOR - perShare) - stake
  }

  #score(play: Play): number {
    const weights = this.#weights
    const { rise, falls, untouched } = play
    const levels = this.#levels
    const from = levels[rise.colour] ?? 0
    const top = rise.levels[from] ?? 0
    let theirChange = (this.#theirStake[rise.colour] ?? 0) * (rise.returns[from] ?? 0)
    let prospect = weights.cheap * ((UPSIDE[top] ?? 0) - (UPSIDE[from] ?? 0))
    let lowest = top
    for (const { colour, levels: after, returns, targets } of falls) {
      const level = levels[colour] ?? 0
      const to = after[level] ?? 0
      const stake = this.#theirStake[colour] ?? 0
      const perShare = FLOOR - (targets[level] ?? 0)
      theirChange +=
        perShare > 0 ? this.#changeByZeroing(stake, level, perShare) : stake * (returns[level] ?? 0)
      prospect += (this.#cheapness[colour] ?? 0) * ((UPSIDE[to] ?? 0) - (UPSIDE[level] ?? 0))
      if (to < lowest) lowest = to
    }
    for (const colour of untouched) lowest = Math.min(lowest, levels[colour] ?? 0)
    theirChange = Math.max(-1, theirChange)
    // Near the logarithm of their capital's change, and quicker.
    const harm = (-2 * theirChange) / (2 + theirChange)
    const own = Math.max(this.#worthOf(play, 1), this.#worthOf(play, HALF))
    const ruin = theirChange < -0.8 ? weights.ruin : 0
    return own + weights.harm * harm + ruin + prospect + (this.#cheapest[lowest] ?? 0)
  }

  /** For the play just taken. */
  stakeFor(play: Play): number {
    return this.#worthOf(play, 1) >= this.#worthOf(play, HALF) ? 1 : HALF
  }

  /** The rise, less the danger to the shares that are locked after it. */
  #worthOf({ rise, gains, halfGains }: Play, stake: number): number {
    const weights = this.#weights
    const from = this.#levels[rise.colour] ?? 0
    const top = rise.levels[from] ?? 0
    const held = this.#ownStake[rise.colour] ?? 0
    const perilAtTop = (this.#peril[top] ?? 0) + this.#ahead * (this.#perilAhead[top] ?? 0)
    const peril = (1 - held) * perilAtTop
    const gain = gains[from] ?? 0
    if (stake === 1) return gain - peril
    const halfGain = held * gain + (1 - held) * (halfGains[from] ?? 0)
    return halfGain - weights.halfPeril * peril - weights.halfCost
  }
}

export class Policy {
  readonly #early: StagePolicy
  /** For the last trade, which leaves one card. */
  readonly #late: StagePolicy

  constructor({ early, late }: Weights = TUNED) {
    this.#early = new StagePolicy(early)
    this.#late = new StagePolicy(late)
  }

  /** Plays a turn with trades, and takes its card out of `hand`. */
  move(board: Board, side: number, hand: EngineCard[], terms: Terms): void {
    const stage = hand.length === 2 ? this.#late : this.#early
    const play = stage.takePlay(board, side, hand)
    const locked = board.stake(side, play.rise.colour, stage.stakeFor(play))
    board.play(side, play, terms, false)
    board.spread(side, stage.portfolio(board, side, hand), play.rise.colour, locked)
  }

  /** What to hold while the opponent moves. */
  portfolio(board: Board, side: number, rest: readonly EngineCard[]): number[] {
    const stage = rest.length === 1 ? this.#late : this.#early
    return [...stage.portfolio(board, side, rest)]
  }
}

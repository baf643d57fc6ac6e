/**
 * The mover's sensible turns, ranked by the evaluator with no look at the replies. It goes in
 * stages: the card, then the stake on it, then what to hold after it.
 */
import { Board, CASH, type Plan, type Portfolio } from './board.js'
import type { EngineCard } from './cards.js'
import { expectedOfRival, type Hands, handOf } from './hands.js'
import { leadOf } from './standing.js'
import type { Evaluator } from './value/evaluator.js'

export interface RankedPlan extends Plan {
  readonly chances: number
  readonly merit: number
}

/** How many plans go on from each stage, and the steps by which their trades are then varied. */
export interface Width {
  readonly plays: number
  readonly stakes: number
  readonly steps: readonly number[]
}

/** For the player who makes the replies in a search, and plays in training. */
export const NARROW: Width = { plays: 5, stakes: 2, steps: [0.5, 0.25] }
export const WIDE: Width = { plays: 60, stakes: 24, steps: [0.5, 0.3, 0.15, 0.07] }

/** Among turns with the same chances, the richer is better: it leaves a rival less to hope for. */
const WORTH_OF_LEAD = 0.002
export const meritOf = (chances: number, board: Board, side: number): number =>
  chances + WORTH_OF_LEAD * leadOf(board, side)

const ASSETS = [0, 1, 2, 3, CASH]
export const SINGLE_ASSETS: readonly Portfolio[] = ASSETS.map((asset) =>
  ASSETS.map((each) => Number(each === asset)),
)
const EVEN: Portfolio = ASSETS.map(() => 1 / ASSETS.length)

/** A portfolio with `share` of the money split as in `other`, and the rest as in `one`. */
const blend = (one: Portfolio, other: Portfolio, share: number): Portfolio =>
  one.map((weight, asset) => (1 - share) * weight + share * (other[asset] ?? 0))

/** Below this share of the capital, it hardly matters how the free money is split. */
const LEAST_FREE_MONEY = 0.03

const byMerit = (one: RankedPlan, other: RankedPlan): number => other.merit - one.merit
const better = (one: RankedPlan, other: RankedPlan): RankedPlan =>
  other.merit > one.merit ? other : one

export class Planner {
  readonly #evaluator: Evaluator
  readonly #scratch = new Board()
  // These are for the turn in hand.
  #board = new Board()
  #hand: readonly EngineCard[] = []
  #ofRival: readonly number[] = []
  #lastCard: EngineCard | undefined
  #tried: RankedPlan[] = []

  constructor(evaluator: Evaluator) {
    this.#evaluator = evaluator
  }

  best(board: Board, hands: Hands): RankedPlan {
    return this.tryPlans(board, hands, NARROW).reduce(better)
  }

  /** Gives every plan that was tried, in no order. Of the rivals' cards it uses none. */
  tryPlans(
    board: Board,
    hands: Hands,
    width: Width,
    playable = handOf(hands, board.mover),
  ): RankedPlan[] {
    this.#board = board
    this.#hand = handOf(hands, board.mover)
    this.#ofRival = expectedOfRival(hands, board, board.mover)
    this.#lastCard = undefined
    this.#tried = []
    for (const card of new Set(playable)) {
      for (const play of card.plays) this.#try({ play, stake: 1, portfolio: EVEN })
    }
    if (board.isLastRound) return this.#tried

    const plays = this.#tried.toSorted(byMerit).slice(0, width.plays)
    const staked = plays.flatMap((plan) => this.#withOtherStakes(plan))
    for (const plan of staked.sort(byMerit).slice(0, width.stakes)) this.#refine(plan, width.steps)
    return this.#tried
  }

  #try({ play, stake, portfolio }: Plan): RankedPlan {
    const side = this.#board.mover
    if (play.card !== this.#lastCard) {
      const rest = this.#hand.toSpliced(this.#hand.indexOf(play.card), 1)
      this.#evaluator.setCards(rest, this.#ofRival)
      this.#lastCard = play.card
    }
    const after = this.#scratch.copy(this.#board).make({ play, stake, portfolio })
    const chances = this.#evaluator.chances(after, side)
    const ranked = { play, stake, portfolio, chances, merit: meritOf(chances, after, side) }
    this.#tried.push(ranked)
    return ranked
  }

  /** The share of the mover's capital that is not in the rising colour already. */
  #stakeable({ play }: Plan): number {
    const board = this.#board
    const { colour } = play.rise
    const held = board.held(board.mover, colour) * board.price(colour)
    return 1 - held / board.capital(board.mover)
  }

  #withOtherStakes(plan: RankedPlan): RankedPlan[] {
    if (this.#stakeable(plan) < LEAST_FREE_MONEY) return [plan]
    const { play, portfolio } = plan
    const half = this.#try({ play, stake: 0.5, portfolio })
    const none = this.#try({ play, stake: 0, portfolio })
    return [plan, better(half, none)]
  }

  #refine(plan: RankedPlan, steps: readonly number[]): void {
    const { play } = plan
    const stakeable = this.#stakeable(plan)
    const hasFreeMoney = ({ stake }: Plan): boolean => 1 - stake * stakeable >= LEAST_FREE_MONEY
    let best = plan
    if (hasFreeMoney(plan)) {
      for (const portfolio of SINGLE_ASSETS) {
        best = better(best, this.#try({ play, stake: plan.stake, portfolio }))
      }
    }
    for (const step of steps) {
      if (hasFreeMoney(best)) best = this.#withMoreOfOneAsset(best, step)
      if (stakeable >= LEAST_FREE_MONEY) best = this.#withNearStake(best, step / 2)
    }
  }

  #withMoreOfOneAsset(plan: RankedPlan, share: number): RankedPlan {
    const { play, stake } = plan
    let best = plan
    for (const [asset, single] of SINGLE_ASSETS.entries()) {
      if (plan.portfolio[asset] === 1) continue
      const portfolio = blend(plan.portfolio, single, share)
      best = better(best, this.#try({ play, stake, portfolio }))
    }
    return best
  }

  /** What a smaller stake frees is tried as cash too, which pays for a buy-back. */
  #withNearStake(plan: RankedPlan, step: number): RankedPlan {
    const { play, stake, portfolio } = plan
    let best = plan
    if (stake + step <= 1) best = better(best, this.#try({ play, stake: stake + step, portfolio }))
    if (stake - step < 0) return best
    const portfolios = stake === 1 ? SINGLE_ASSETS : [portfolio]
    for (const each of portfolios) {
      best = better(best, this.#try({ play, stake: stake - step, portfolio: each }))
    }
    return best
  }
}

/** Says what cash and shares are worth before this month's sale, and which sale gets that. */
import type { Bundle } from '../../../rules/business/bundle.js'
import { LEAST_BID, MONTHS } from '../../../rules/business/constants.js'
import type { Sale, View } from '../../../rules/business/model.js'
import type { Business } from '../../../rules/business/state.js'
import type { SeenGame } from '../../../rules/seen-game.js'
import { bestOf } from '../choosing.js'
import { allHoldings, type Place } from './holdings.js'
import { prospectsOf } from './prospects.js'
import { type Selling, waysToSell, withReturns } from './sales.js'

/** About what a lot brings, which one who cannot bid goes without. */
const LOST_LOT = 100
/** With less cash than this a player cannot bid freely, and each missing coin costs a part. */
const EASY_CASH = 60
const COST_OF_MISSING_COIN = 0.3

type RatedSelling = Selling & { readonly prospects: number }

export class Appraiser {
  readonly #view: View
  readonly #prospects: Float64Array
  readonly #ways = new Map<Place, RatedSelling[]>()

  constructor({ view, setup }: SeenGame<Business>) {
    this.#view = view
    this.#prospects = prospectsOf(view, setup.deal.cards)
  }

  worthOf(shares: Bundle, cash: number): number {
    return Math.max(...this.#waysToSell(shares).map((way) => this.#worthAfter(way, cash)))
  }

  bestSale(shares: Bundle, cash: number): Sale {
    const best = bestOf(this.#waysToSell(shares), (way) => this.#worthAfter(way, cash))
    return withReturns(this.#view, best, (kept) => this.#prospectsOf(kept))
  }

  #prospectsOf(shares: Bundle): number {
    return this.#prospects[allHoldings().placeOf(shares)] ?? 0
  }

  #waysToSell(shares: Bundle): RatedSelling[] {
    const place = allHoldings().placeOf(shares)
    let ways = this.#ways.get(place)
    if (!ways) {
      const rate = (way: Selling): RatedSelling => ({
        ...way,
        prospects: this.#prospectsOf(way.left),
      })
      ways = waysToSell(this.#view, shares).map(rate)
      this.#ways.set(place, ways)
    }
    return ways
  }

  #worthAfter({ sum, prospects }: RatedSelling, cashBefore: number): number {
    const cash = cashBefore + sum
    if (this.#view.round === MONTHS) return cash
    const lostLot = cash < LEAST_BID ? LOST_LOT : 0
    const tightness = COST_OF_MISSING_COIN * Math.max(0, EASY_CASH - cash)
    return cash + prospects - lostLot - tightness
  }
}

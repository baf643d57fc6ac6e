import { type Bundle, timesContained } from '../../../rules/business/bundle.js'
import type { View } from '../../../rules/business/model.js'

export interface SetOffer {
  /** Its number on the card. */
  readonly set: number
  readonly shares: Bundle
  /** With the month's multiplier. */
  readonly price: number
  /** How many times the player can sell it. */
  readonly most: number
}

/** The sets on this month's card that can be made up from `held`. */
export function sellableSets(view: View, held: Bundle): SetOffer[] {
  const { sets = [], multiplier = 1 } = view.cards[0] ?? {}
  const offers = sets.map(({ shares, price }, index) => ({
    set: index + 1,
    shares,
    price: price * multiplier,
    most: timesContained(held, shares),
  }))
  return offers.filter(({ most }) => most > 0)
}

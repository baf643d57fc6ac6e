/** A plain player of Business, for the simulation and the tests. */

import { addShares, type Bundle, COLOURS, timesContained } from '../../src/rules/business/bundle.js'
import { BID_STEP, LEAST_BID } from '../../src/rules/business/constants.js'
import type { Bid, Move, Sale, View } from '../../src/rules/business/model.js'
import { sharesOverLimit } from '../../src/rules/business/move-checks.js'

interface Plan {
  readonly sum: number
  /** The sets to sell this month. */
  readonly now: readonly number[]
}

/** The most that these shares fetch in the months shown. A later month counts for a little less. */
function bestPlan(cards: View['cards'], shares: Bundle): Plan {
  const offers = cards.flatMap(({ sets, multiplier }, ahead) =>
    sets.map((set, index) => ({
      ...set,
      worth: set.price * multiplier * 0.9 ** ahead,
      number: ahead === 0 ? [index + 1] : [],
    })),
  )
  const search = (left: Bundle, open: typeof offers): Plan => {
    const possible = open.filter((offer) => timesContained(left, offer.shares) > 0)
    let best: Plan = { sum: 0, now: [] }
    for (const [index, offer] of possible.entries()) {
      const rest = search(addShares(left, offer.shares, -1), possible.slice(index))
      const sum = rest.sum + offer.worth
      if (sum > best.sum) best = { sum, now: [...offer.number, ...rest.now] }
    }
    return best
  }
  return search(shares, offers)
}

function bid(view: View, shares: Bundle, cash: number, boldness: number): Bid {
  const lots = view.lots
    .map((lot, index) => ({
      lot: index + 1,
      worth: bestPlan(view.cards, addShares(shares, lot)).sum,
    }))
    .sort((a, b) => b.worth - a.worth)
  const average = lots.reduce((sum, { worth }) => sum + worth, 0) / lots.length
  const advantage = (lots[0]?.worth ?? 0) - average
  const steps = Math.floor(Math.min(cash, LEAST_BID + boldness * advantage) / BID_STEP)
  return { bid: steps * BID_STEP, lots: lots.map(({ lot }) => lot) }
}

function sell(view: View, shares: Bundle): Sale {
  const { now } = bestPlan(view.cards, shares)
  let left = now.reduce(
    (rest, set) => addShares(rest, view.cards[0]?.sets[set - 1]?.shares ?? {}, -1),
    shares,
  )
  let drop: Bundle = {}
  while (sharesOverLimit(left, view.round) > 0) {
    const worthWithout = (one: Bundle): number =>
      bestPlan(view.cards.slice(1), addShares(left, one, -1)).sum
    const singles = COLOURS.filter((colour) => left[colour]).map((colour) => ({ [colour]: 1 }))
    const [least = {}] = singles.sort((a, b) => worthWithout(b) - worthWithout(a))
    drop = addShares(drop, least)
    left = addShares(left, least, -1)
  }
  return { sell: now.map((set) => ({ set, times: 1 })), drop }
}

/** Bids the minimum, plus `boldness` times what the best lot is worth over an average one. */
export function businessMove(view: View, boldness: number): Move {
  const { shares = {}, cash } = view.seats[(view.you ?? 1) - 1] ?? {}
  return view.phase === 'bid' ? bid(view, shares, cash ?? 0, boldness) : sell(view, shares)
}

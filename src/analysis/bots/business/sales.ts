/** The ways to sell a holding this month, and the best of them. */
import {
  addShares,
  type Bundle,
  COLOURS,
  printBundle,
  timesContained,
} from '../../../rules/business/bundle.js'
import type { Sale, View } from '../../../rules/business/model.js'
import { sharesOverLimit } from '../../../rules/business/move-checks.js'
import { bestOf } from '../choosing.js'

export interface Selling {
  readonly sell: Sale['sell']
  readonly sum: number
  readonly left: Bundle
}

/** Selling nothing comes first. Of the ways that leave the same shares, only the dearest is kept. */
export function waysToSell({ cards }: View, shares: Bundle): Selling[] {
  const { sets = [], multiplier = 1 } = cards[0] ?? {}
  const ways = new Map<string, Selling>([[printBundle(shares), { sell: [], sum: 0, left: shares }]])
  for (const [index, set] of sets.entries()) {
    for (const way of [...ways.values()]) {
      for (let times = 1; times <= timesContained(way.left, set.shares); times++) {
        const left = addShares(way.left, set.shares, -times)
        const sum = way.sum + times * set.price * multiplier
        const key = printBundle(left)
        if (sum <= (ways.get(key)?.sum ?? 0)) continue
        ways.set(key, { sell: [...way.sell, { set: index + 1, times }], sum, left })
      }
    }
  }
  return [...ways.values()]
}

/** Completes a sale with the shares to return, one at a time, each leaving the most worth. */
export function withReturns(
  { round }: View,
  { sell, left }: Selling,
  worthOf: (shares: Bundle) => number,
): Sale {
  let kept = left
  while (sharesOverLimit(kept, round) > 0) {
    const held = COLOURS.filter((colour) => kept[colour])
    const choices = held.map((colour) => addShares(kept, { [colour]: 1 }, -1))
    kept = bestOf(choices, worthOf)
  }
  return { sell, drop: addShares(left, kept, -1) }
}

export const dearestWay = (view: View, shares: Bundle): Selling =>
  bestOf(waysToSell(view, shares), ({ sum }) => sum)

/** Sells all that it can now, and returns shares so as to keep the most of one colour. */
export function hastySale(view: View, shares: Bundle): Sale {
  const longestColour = (kept: Bundle): number => Math.max(...Object.values(kept))
  return withReturns(view, dearestWay(view, shares), longestColour)
}

/** Business's bot. A bid is searched; a sale depends on no rival, and is worked out. */
import { sizeOf } from '../../../rules/business/bundle.js'
import { LEAST_BID } from '../../../rules/business/constants.js'
import { business } from '../../../rules/business/index.js'
import type { Move, View } from '../../../rules/business/model.js'
import type { Business } from '../../../rules/business/state.js'
import { atSeat, type Seat } from '../../../rules/seat.js'
import { anyOf } from '../choosing.js'
import type { Random } from '../search.js'
import { searchingBot } from '../searching-bot.js'
import { Appraiser } from './appraiser.js'
import { auctionProblem, bidNear } from './auction.js'
import { hastySale } from './sales.js'

const CASUAL_BIDS = [10, 10, 15, 20, 30, 45]

/** Bids without regard to the lots, wants the biggest, and sells at once. */
function casualMove(view: View, seat: Seat, random: Random): Move {
  const { shares, cash } = atSeat(view.seats, seat)
  if (view.phase !== 'bid') return hastySale(view, shares)
  return bidNear(anyOf(CASUAL_BIDS, random), cash ?? 0, view.lots.map(sizeOf))
}

export const businessBot = searchingBot<Business>({
  rules: business,
  work: 3000,
  decide(seen, seat, search) {
    const appraiser = new Appraiser(seen)
    if (seen.view.phase === 'bid') return search(auctionProblem(seen, seat, appraiser))
    const { shares, cash } = atSeat(seen.view.seats, seat)
    return appraiser.bestSale(shares, cash ?? 0)
  },
  casualMove,
  fallback(view) {
    if (view.phase === 'bid') return { bid: LEAST_BID, lots: [] }
    return hastySale(view, atSeat(view.seats, view.you ?? 0).shares)
  },
})

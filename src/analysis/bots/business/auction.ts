/** A sealed bid as a problem for the search: what the rivals may bid, and what each lot brings. */
import { addShares, type Bundle } from '../../../rules/business/bundle.js'
import { BID_STEP, LEAST_BID, OPENING_CASH } from '../../../rules/business/constants.js'
import type { Bid, View } from '../../../rules/business/model.js'
import type { Business, State } from '../../../rules/business/state.js'
import { numbersUpTo, sumOf } from '../../../rules/numbers.js'
import { atSeat, type Seat } from '../../../rules/seat.js'
import { seatsOutIn, seatsStillIn } from '../../../rules/seats-out.js'
import type { SeenGame } from '../../../rules/seen-game.js'
import { anyOf, bestFirst } from '../choosing.js'
import type { Guess, Problem, Random } from '../search.js'
import type { Appraiser } from './appraiser.js'

const BIDS_WEIGHED = 16
const BIDS_REMEMBERED = 5
/** A rival is guessed to bid by the lots' worth as often as if it had done so this many times. */
const BIDS_BY_WORTH = 1.5
/** Such a bid adds up to this part of the difference between the best lot and the worst. */
const BOLDEST = 0.5
/** A rival misjudges a lot by up to this part of its worth. */
const MISJUDGING = 0.4

interface Bidder {
  readonly shares: Bundle
  readonly cash: number
  readonly pastBids: readonly number[]
  /** What each lot would add to its worth. */
  readonly gains: readonly number[]
}

/** Cash is secret, but every bid and sale is shown, so anyone who counts knows it. */
function biddersOf({ view, steps }: SeenGame<Business>, appraiser: Appraiser): Bidder[] {
  const consequences = steps.flatMap((step) => step.consequences)
  const wins = consequences.flatMap((each) => (each.type === 'auction' ? each.won : []))
  const sales = consequences.flatMap((each) => (each.type === 'sales' ? each.sold : []))
  return view.seats.map(({ shares }, index) => {
    const isOwn = ({ seat }: { seat: Seat }): boolean => seat === index + 1
    const bids = wins.filter(isOwn).map(({ bid }) => bid)
    const earned = sumOf(sales.filter(isOwn), ({ sum }) => sum)
    const cash = OPENING_CASH + earned - sumOf(bids, (bid) => bid)
    const worth = appraiser.worthOf(shares, cash)
    const gains = view.lots.map((lot) => appraiser.worthOf(addShares(shares, lot), cash) - worth)
    return { shares, cash, pastBids: bids.slice(-BIDS_REMEMBERED), gains }
  })
}

const spreadOf = (gains: readonly number[]): number => Math.max(...gains) - Math.min(...gains)

/** A legal bid near `amount`, with the lots in the order of their `gains`. */
export function bidNear(amount: number, cash: number, gains: readonly number[]): Bid {
  const steps = Math.min(Math.round(amount / BID_STEP), Math.floor(cash / BID_STEP))
  const lots = bestFirst(numbersUpTo(gains.length), (lot) => atSeat(gains, lot))
  return { bid: steps * BID_STEP, lots }
}

function guessBid({ cash, pastBids, gains }: Bidder, random: Random): Bid {
  const isHabit = random() * (pastBids.length + BIDS_BY_WORTH) < pastBids.length
  const amount = isHabit
    ? anyOf(pastBids, random)
    : LEAST_BID + random() * BOLDEST * spreadOf(gains)
  const seeming = gains.map((gain) => gain * (1 - MISJUDGING * random()))
  return bidNear(amount, cash, seeming)
}

/** The auction before anyone has answered. Only its dice are still to come from chance. */
function guessAuction(
  { view, setup }: SeenGame<Business>,
  bidders: readonly Bidder[],
  random: Random,
): Guess<Business> {
  const exits = seatsOutIn(view.seats)
  const stillIn = seatsStillIn(exits, bidders.length)
  const deal = { ...setup.deal, chance: { key: String(random()), used: 0 } }
  const state: State = {
    options: view.options,
    month: view.round,
    phase: 'bid',
    seats: bidders,
    lots: view.lots,
    waiting: stillIn.filter((seat) => atSeat(bidders, seat).cash >= LEAST_BID),
    answers: [],
    exits,
    luck: { given: deal, record: deal, fault: null },
  }
  const bids = bidders.map((bidder) => guessBid(bidder, random))
  return { state, quickMove: (_, seat) => atSeat(bids, seat) }
}

/** A lot that is taken is also kept from a rival, which counts for more the fewer they are. */
function bidsToWeigh({ lots }: View, own: Bidder, rivals: readonly Bidder[]): Bid[] {
  const gains = numbersUpTo(lots.length).map((lot) => {
    const rivalsGain = sumOf(rivals, (rival) => atSeat(rival.gains, lot)) / rivals.length
    return atSeat(own.gains, lot) + rivalsGain / rivals.length
  })
  const range = Math.min(spreadOf(gains), own.cash - LEAST_BID)
  // Low bids are tried closely, since most auctions are won by a step or two.
  return Array.from({ length: BIDS_WEIGHED }, (_, index) => {
    const even = index * BID_STEP
    const widening = range * (index / (BIDS_WEIGHED - 1)) ** 2
    const extra = Math.min(range, Math.max(even, widening))
    return bidNear(LEAST_BID + extra, own.cash, gains)
  })
}

export function auctionProblem(
  seen: SeenGame<Business>,
  seat: Seat,
  appraiser: Appraiser,
): Problem<Business> {
  const { view } = seen
  const bidders = biddersOf(seen, appraiser)
  const stillIn = seatsStillIn(seatsOutIn(view.seats), bidders.length)
  const rivals = stillIn.filter((other) => other !== seat)
  const rivalBidders = rivals.map((rival) => atSeat(bidders, rival))
  return {
    seat,
    candidates: bidsToWeigh(view, atSeat(bidders, seat), rivalBidders),
    guess: (random) => guessAuction(seen, bidders, random),
    isFarEnough: ({ phase, month }) => phase !== 'bid' || month !== view.round,
    judge({ seats }) {
      const worthAt = (each: Seat): number => {
        const { shares, cash } = atSeat(seats, each)
        return appraiser.worthOf(shares, cash)
      }
      return worthAt(seat) - sumOf(rivals, worthAt) / rivals.length
    },
  }
}

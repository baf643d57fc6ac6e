/** Whether a bid or a sale is legal, from its player's own view. */
import { type Outcome, ok, type Refused, refuse } from '../../support/outcome.js'
import type { Preview } from '../ruleset.js'
import { atSeat, type Seat } from '../seat.js'
import { addShares, type Bundle, sizeOf, spell, timesContained } from './bundle.js'
import { BID_STEP, LEAST_BID, MONTHS, MOST_SHARES } from './constants.js'
import type { Bid, Move, Sale, SaleResult, View } from './model.js'
import type { Business } from './state.js'

/** The refusal of a move that is not of the kind being asked for. */
export function wrongPhase(phase: View['phase']): Refused {
  const sentence = phase === 'bid' ? 'bid-now' : 'sell-now'
  return refuse('bad-notation', `business.refusal.${sentence}`)
}

export const sharesOverLimit = (shares: Bundle, month: number): number =>
  month === MONTHS ? 0 : Math.max(0, sizeOf(shares) - MOST_SHARES)

function whyCannotBid(view: View, seat: Seat, { bid, lots }: Bid): Refused | null {
  const cash = atSeat(view.seats, seat).cash ?? 0
  if (bid < LEAST_BID || bid % BID_STEP !== 0) {
    return refuse('bad-bid', 'business.refusal.bad-bid', { bid, least: LEAST_BID, step: BID_STEP })
  }
  if (bid > cash) return refuse('not-enough-cash', 'business.refusal.bid-too-high', { bid, cash })
  const stray = lots.find((lot, index) => !view.lots[lot - 1] || lots.indexOf(lot) !== index)
  if (stray === undefined) return null
  return refuse('bad-lots', 'business.refusal.bad-lots', { lot: stray, count: view.lots.length })
}

export function resolveSale(view: View, seat: Seat, sale: Sale): Outcome<SaleResult> {
  const { sets = [], multiplier = 1 } = view.cards[0] ?? {}
  let { shares } = atSeat(view.seats, seat)
  let sum = 0
  for (const { set, times } of sale.sell) {
    const wanted = sets[set - 1]
    if (!wanted) return refuse('bad-set', 'business.refusal.bad-set', { set })
    if (timesContained(shares, wanted.shares) < times) {
      return refuse('not-enough-shares', 'business.refusal.cannot-sell', {
        set,
        times,
        wanted: spell(wanted.shares),
        left: spell(shares),
      })
    }
    shares = addShares(shares, wanted.shares, -times)
    sum += wanted.price * multiplier * times
  }
  const excess = sharesOverLimit(shares, view.round)
  const figures = {
    excess,
    held: sizeOf(shares),
    dropped: sizeOf(sale.drop),
    left: spell(shares),
    drop: spell(sale.drop),
  }
  if (figures.dropped !== excess) {
    const sentence = excess > 0 ? 'drop-exactly' : 'drop-nothing'
    return refuse('bad-drop', `business.refusal.${sentence}`, figures)
  }
  if (timesContained(shares, sale.drop) < 1) {
    return refuse('not-enough-shares', 'business.refusal.cannot-drop', figures)
  }
  return ok({ seat, sale, sum, holding: addShares(shares, sale.drop, -1) })
}

/** What the reader's own answer does, short of anything that depends on the others'. */
export function previewAnswer(view: View, move: Move): Outcome<Preview<Business>> {
  const { you: seat, round: month } = view
  if (seat === null) throw new Error('An onlooker has no moves')
  const isBid = 'bid' in move
  if (isBid !== (view.phase === 'bid')) return wrongPhase(view.phase)
  const answered = { ...view, answer: move }
  if (isBid) {
    const consequence = { type: 'answer', month, seat, move } as const
    return whyCannotBid(view, seat, move) ?? ok({ view: answered, consequences: [consequence] })
  }
  const sold = resolveSale(view, seat, move)
  if (!sold.ok) return sold
  const own = atSeat(view.seats, seat)
  const afterSale = { ...own, shares: sold.value.holding, cash: (own.cash ?? 0) + sold.value.sum }
  return ok({
    view: { ...answered, seats: view.seats.with(seat - 1, afterSale) },
    consequences: [{ type: 'sales', month, sold: [sold.value] }],
  })
}

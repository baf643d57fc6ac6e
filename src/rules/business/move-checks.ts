/** Whether a bid or a sale is legal, from its player's own view. */
import { type Outcome, ok, type Refused, refuseUnchecked } from '../../support/outcome.js'
import type { Preview } from '../ruleset.js'
import { atSeat, type Seat } from '../seat.js'
import { addShares, type Bundle, sizeOf, spell, timesContained } from './bundle.js'
import {
  BID_STEP,
  type Bid,
  LEAST_BID,
  MONTHS,
  MOST_SHARES,
  type Move,
  type Sale,
  type SaleResult,
  type View,
} from './model.js'
import type { Business } from './state.js'

const no = (code: string, sentence: string, figures = {}): Refused =>
  refuseUnchecked(code, `business.refusal.${sentence}`, figures)

export const sharesOverLimit = (shares: Bundle, month: number): number =>
  month === MONTHS ? 0 : Math.max(0, sizeOf(shares) - MOST_SHARES)

function barToBid(view: View, seat: Seat, { bid, lots }: Bid): Refused | null {
  const cash = atSeat(view.seats, seat).cash ?? 0
  if (bid < LEAST_BID || bid % BID_STEP !== 0)
    return no('bad-bid', 'bad-bid', { bid, least: LEAST_BID, step: BID_STEP })
  if (bid > cash) return no('not-enough-cash', 'bid-too-high', { bid, cash })
  const stray = lots.find((lot, index) => !view.lots[lot - 1] || lots.indexOf(lot) !== index)
  return stray === undefined
    ? null
    : no('bad-lots', 'bad-lots', { lot: stray, count: view.lots.length })
}

export function resolveSale(view: View, seat: Seat, sale: Sale): Outcome<SaleResult> {
  const { sets = [], multiplier = 1 } = view.cards[0] ?? {}
  let { shares } = atSeat(view.seats, seat)
  let sum = 0
  for (const { set, times } of sale.sell) {
    const wanted = sets[set - 1]
    if (!wanted) return no('bad-set', 'bad-set', { set })
    if (timesContained(shares, wanted.shares) < times)
      return no('not-enough-shares', 'cannot-sell', {
        set,
        times,
        wanted: spell(wanted.shares),
        left: spell(shares),
      })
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
  if (figures.dropped !== excess)
    return no('bad-drop', excess > 0 ? 'drop-exactly' : 'drop-nothing', figures)
  if (timesContained(shares, sale.drop) < 1) return no('not-enough-shares', 'cannot-drop', figures)
  return ok({ seat, sale, sum, holding: addShares(shares, sale.drop, -1) })
}

/** What the reader's own answer does, short of anything that depends on the others'. */
export function previewAnswer(view: View, move: Move): Outcome<Preview<Business>> {
  const { you: seat, round: month } = view
  if (seat === null) throw new Error('An onlooker has no moves')
  if ('bid' in move !== (view.phase === 'bid')) return no('bad-notation', `${view.phase}-now`)
  const own = atSeat(view.seats, seat)
  const after = (shares: Bundle, gain: number): View => ({
    ...view,
    answer: move,
    seats: view.seats.with(seat - 1, { ...own, shares, cash: (own.cash ?? 0) + gain }),
  })
  if ('bid' in move)
    return (
      barToBid(view, seat, move) ??
      ok({ view: { ...view, answer: move }, consequences: [{ type: 'answer', month, seat, move }] })
    )
  const sold = resolveSale(view, seat, move)
  return sold.ok
    ? ok({
        view: after(sold.value.holding, sold.value.sum),
        consequences: [{ type: 'sales', month, sold: [sold.value] }],
      })
    : sold
}

/** How a quick player deals in shares. */
import { FACTORY_PRICE, FOUNDING, SHARES } from '../../../rules/breaking-black/constants.js'
import {
  costOfShares,
  priceOfShares,
  unsoldOf,
  worthOf,
} from '../../../rules/breaking-black/corporation.js'
import type { Corporation, ShareAction } from '../../../rules/breaking-black/model.js'
import { numbersUpTo } from '../../../rules/numbers.js'
import { atSeat, type Seat } from '../../../rules/seat.js'
import type { Draft } from './draft.js'
import { goodsWaiting, hasGoods, LEAST_WORKING_WORTH, ROUNDS_WITHOUT_CHAIN } from './production.js'
import type { Style } from './style.js'

/** Kept back from investing in rivals, to buy back the shares of one's own corporation. */
const OWN_RESERVE = 1

export function investAll(corporation: Corporation, cash: number): ShareAction {
  let count = unsoldOf(corporation)
  while (count > 0 && costOfShares(corporation, count) > cash) count--
  return { do: 'invest', corporation: corporation.name, count }
}

export const sellAll = ({ name, shares }: Corporation, seat: Seat): ShareAction => ({
  do: 'sell',
  corporation: name,
  count: atSeat(shares, seat),
})

export function foundWith(cash: number): ShareAction {
  const count = Math.min(SHARES, FOUNDING.shares + cash - FOUNDING.price)
  return { do: 'found', count: cash < FOUNDING.price ? 0 : count }
}

/** Goods wait for a factory that it cannot pay for, and its lowest factory has done its work. */
function needsFactoryMoved(own: Corporation): boolean {
  if (own.cash >= FACTORY_PRICE) return false
  const lacksFactory = own.tiers.some(
    ({ factories }, index) => factories === 0 && goodsWaiting(own, index + 1) > 0,
  )
  const lowest = own.tiers.findIndex(({ factories }) => factories > 0) + 1
  return lacksFactory && (lowest === 0 || goodsWaiting(own, lowest) === 0)
}

/**
 * A corporation sells a factory only to pay for shares. So the fewest are sold that force it to,
 * and bought back in the next turn. One too poor for that gains a coin on a single share.
 */
function saleToMoveFactory(own: Corporation, seat: Seat): ShareAction {
  const largestRival = Math.max(1, ...own.shares.with(seat - 1, 0))
  const spare = numbersUpTo(atSeat(own.shares, seat) - largestRival)
  const isEnough = (count: number): boolean =>
    worthOf(own) < LEAST_WORKING_WORTH || priceOfShares(own, count) > own.cash
  const count = spare.find(isEnough)
  return count ? { do: 'sell', corporation: own.name, count } : sellAll(own, seat)
}

function dealInOwn(draft: Draft, own: Corporation, style: Style): void {
  const investment = investAll(own, draft.cash)
  const isItsTurn = own.name === draft.running
  const isSpent = !hasGoods(own) && worthOf(own) <= LEAST_WORKING_WORTH
  const canStartAfresh =
    draft.roundsLeft > ROUNDS_WITHOUT_CHAIN &&
    draft.cash + priceOfShares(own, atSeat(own.shares, draft.seat)) > LEAST_WORKING_WORTH
  if (investment.count > 0) draft.add(investment)
  else if (isItsTurn && isSpent && canStartAfresh) draft.add(sellAll(own, draft.seat))
  else if (isItsTurn && style.movesFactories && needsFactoryMoved(own)) {
    draft.add(saleToMoveFactory(own, draft.seat))
  }
}

export function dealInShares(draft: Draft, style: Style): void {
  const isOwn = ({ runner }: Corporation): boolean => runner === draft.seat
  for (const own of draft.market.corporations.filter(isOwn)) dealInOwn(draft, own, style)
  if (!draft.market.corporations.some(isOwn)) draft.add(foundWith(draft.cash))
  if (!style.investsInRivals) return
  const rivals = draft.market.corporations.filter((each) => !isOwn(each) && hasGoods(each))
  for (const rival of rivals) draft.add(investAll(rival, draft.cash - OWN_RESERVE))
}

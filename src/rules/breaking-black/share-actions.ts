/** What a player does with their own money: found a corporation, invest in one, or sell shares. */

import { ok, type Refused } from '../../support/outcome.js'
import { numbersUpTo } from '../numbers.js'
import { atSeat } from '../seat.js'
import { FACTORY_PRICE, FOUNDING, SHARES, TIERS } from './constants.js'
import {
  adjusted,
  costOfShares,
  findCorporation,
  nameOf,
  priceOfShares,
  unsoldOf,
  withCorporation,
  worthOf,
} from './corporation.js'
import type { ActionOutcome, Ledger } from './ledger.js'
import { refuseAction, unknownCorporation } from './ledger.js'
import type { Corporation, Market, ShareAction } from './model.js'

/** Sells factories, the lowest tier first, until the cash covers the sum. */
function raiseCash(corporation: Corporation, sum: number): Corporation {
  if (corporation.cash >= sum) return corporation
  const tier = corporation.tiers.findIndex(({ factories }) => factories > 0) + 1
  return raiseCash(adjusted(corporation, FACTORY_PRICE, tier, { factories: -1 }), sum)
}

function whyCannotPay({ market, seat }: Ledger, cost: number): Refused | null {
  const cash = atSeat(market.cash, seat)
  return cost > cash ? refuseAction('not-enough-cash', 'player-short', { cost, cash }) : null
}

function withPlayerCash({ market, seat }: Ledger, gain: number): Market {
  return { ...market, cash: market.cash.with(seat - 1, atSeat(market.cash, seat) + gain) }
}

function found(ledger: Ledger, count: number): ActionOutcome {
  const { market, seat } = ledger
  if (count < FOUNDING.shares || count > SHARES) return refuseAction('bad-founding', 'bad-founding')
  const sum = FOUNDING.price + count - FOUNDING.shares
  const corporation = {
    name: nameOf(market.founded),
    runner: seat,
    shares: market.cash.map((_, index) => (index + 1 === seat ? count : 0)),
    cash: sum,
    tiers: numbersUpTo(TIERS).map(() => ({ factories: 0, raw: 0, refined: 0, price: null })),
  }
  const after = {
    ...withPlayerCash(ledger, -sum),
    corporations: [...market.corporations, corporation],
    founded: market.founded + 1,
  }
  const result = { corporation: corporation.name, sum }
  return whyCannotPay(ledger, sum) ?? ok({ market: after, result })
}

function invest(ledger: Ledger, corporation: Corporation, count: number): ActionOutcome {
  const { name, cash, shares } = corporation
  const unsold = unsoldOf(corporation)
  if (count > unsold) return refuseAction('not-enough-shares', 'no-unsold', { name, unsold })
  const sum = costOfShares(corporation, count)
  const held = atSeat(shares, ledger.seat)
  const changed = {
    ...corporation,
    cash: cash + sum,
    shares: shares.with(ledger.seat - 1, held + count),
  }
  const market = withCorporation(withPlayerCash(ledger, -sum), changed)
  return whyCannotPay(ledger, sum) ?? ok({ market, result: { corporation: name, sum } })
}

function sell(ledger: Ledger, corporation: Corporation, count: number): ActionOutcome {
  const { name, shares } = corporation
  const held = atSeat(shares, ledger.seat)
  if (count > held) return refuseAction('not-enough-shares', 'not-held', { name, held })
  const sellsLastShares = count + unsoldOf(corporation) === SHARES
  const sum = sellsLastShares ? worthOf(corporation) : priceOfShares(corporation, count)
  const liquid = raiseCash(corporation, sum)
  const factoriesSold = (liquid.cash - corporation.cash) / FACTORY_PRICE
  const changed = {
    ...liquid,
    cash: liquid.cash - sum,
    shares: shares.with(ledger.seat - 1, held - count),
  }
  const market = withCorporation(withPlayerCash(ledger, sum), changed)
  return ok({ market, result: { corporation: name, sum, factoriesSold } })
}

export function takeShareAction(ledger: Ledger, action: ShareAction): ActionOutcome {
  if (action.do === 'found') return found(ledger, action.count)
  const corporation = findCorporation(ledger.market, action.corporation)
  if (!corporation) return unknownCorporation(ledger.market, action.corporation)
  const { name } = corporation
  const shareResults = ledger.results.filter((result) => !('tier' in result.action))
  if (shareResults.some((result) => result.corporation === name)) {
    return refuseAction('one-deal-a-turn', 'one-deal', { name })
  }
  const trade = action.do === 'invest' ? invest : sell
  return trade(ledger, corporation, action.count)
}

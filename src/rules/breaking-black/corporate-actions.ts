/** What a corporation does in its tiers: build, buy, refine, and set a price. */

import { type Outcome, ok, type Refused } from '../../support/outcome.js'
import { sumOf } from '../numbers.js'
import { CRUDE_PRICE, FACTORY_PRICE, PUBLIC_PRICE, TIERS } from './constants.js'
import { adjusted, findCorporation, tierOf, withCorporation } from './corporation.js'
import type { ActionOutcome, Ledger } from './ledger.js'
import { refuseAction, unknownCorporation } from './ledger.js'
import type { Action, ActionResult, CorporateAction, Corporation, Market } from './model.js'

/** The factories of a tier that have not refined anything in this turn. */
export function idleFactories({ results }: Ledger, own: Corporation, tier: number): number {
  const refinedIn = ({ action }: ActionResult): number =>
    action.do === 'refine' && action.tier === tier ? action.count : 0
  return tierOf(own, tier).factories - sumOf(results, refinedIn)
}

interface Supply {
  /** Missing for crude, which the bank sells. */
  readonly seller?: Corporation
  readonly stock: number
  readonly price: number
}

const CRUDE: Supply = { stock: Number.POSITIVE_INFINITY, price: CRUDE_PRICE }

/** How many goods can be had for a tier from `from`, and at what price. */
export function supplyOf(
  market: Market,
  own: Corporation,
  tier: number,
  from?: string,
): Outcome<Supply> {
  if (tier === 1) return from ? refuseAction('not-for-sale', 'crude-from-bank') : ok(CRUDE)
  const seller = findCorporation(market, from ?? own.name)
  if (!seller) return unknownCorporation(market, from ?? '')
  const { refined, price } = tierOf(seller, tier - 1)
  if (seller.name === own.name) return ok({ seller, stock: refined, price: 0 })
  if (price !== null) return ok({ seller, stock: refined, price })
  return refuseAction('not-for-sale', 'no-price', { name: seller.name, tier: tier - 1 })
}

function whyCannotPay({ name, cash }: Corporation, cost: number): Refused | null {
  if (cost <= cash) return null
  return refuseAction('not-enough-cash', 'corporation-short', { name, cost, cash })
}

/** `own` is the acting corporation as the action leaves it. */
const done = (market: Market, own: Corporation, sum: number): ActionOutcome =>
  ok({ market: withCorporation(market, own), result: { corporation: own.name, sum } })

function setPrice(
  market: Market,
  own: Corporation,
  tier: number,
  price: number | null,
): ActionOutcome {
  if (tier === TIERS) return refuseAction('not-for-sale', 'sold-to-public')
  const tiers = own.tiers.with(tier - 1, { ...tierOf(own, tier), price })
  return done(market, { ...own, tiers }, 0)
}

function buy(
  market: Market,
  own: Corporation,
  { tier, count, from }: Extract<Action, { do: 'buy' }>,
): ActionOutcome {
  const supply = supplyOf(market, own, tier, from)
  if (!supply.ok) return supply
  const { seller, stock, price } = supply.value
  if (count > stock) {
    const cause = seller === own ? 'no-own-goods' : 'no-goods'
    const figures = { name: seller?.name ?? '', tier: tier - 1, stock }
    return refuseAction('not-enough-goods', cause, figures)
  }
  const cost = count * price
  const afterSale = seller && adjusted(seller, cost, tier - 1, { refined: -count })
  // A corporation may be its own seller, and then both changes fall on it.
  const buyer = afterSale?.name === own.name ? afterSale : own
  const afterPurchase = adjusted(buyer, -cost, tier, { raw: count })
  const withSale = afterSale ? withCorporation(market, afterSale) : market
  return whyCannotPay(own, cost) ?? done(withSale, afterPurchase, cost)
}

function build(market: Market, own: Corporation, tier: number, count: number): ActionOutcome {
  const cost = count * FACTORY_PRICE
  const built = adjusted(own, -cost, tier, { factories: count })
  return whyCannotPay(own, cost) ?? done(market, built, cost)
}

function refine(ledger: Ledger, own: Corporation, tier: number, count: number): ActionOutcome {
  const figures = { tier, idle: idleFactories(ledger, own, tier), raw: tierOf(own, tier).raw }
  if (count > figures.idle) return refuseAction('not-enough-factories', 'no-factories', figures)
  if (count > figures.raw) return refuseAction('not-enough-goods', 'no-raw', figures)
  // The public buys the goods of the last tier at once.
  const isSold = tier === TIERS
  const income = isSold ? count * PUBLIC_PRICE : 0
  const refined = adjusted(own, income, tier, { raw: -count, refined: isSold ? 0 : count })
  return done(ledger.market, refined, income)
}

/** The corporation that the ledger's seat may act for in this tier now. */
export function actingCorporation(
  { market, running, results }: Ledger,
  tier: number,
): Outcome<Corporation> {
  const last = results.at(-1)?.action
  if (running === null) return refuseAction('not-running', 'not-running')
  if (last && !('tier' in last)) return refuseAction('out-of-order', 'shares-last')
  if (last && last.tier < tier) {
    return refuseAction('out-of-order', 'tiers-descend', { tier, last: last.tier })
  }
  const own = findCorporation(market, running)
  return own ? ok(own) : unknownCorporation(market, running)
}

export function takeCorporateAction(ledger: Ledger, action: CorporateAction): ActionOutcome {
  const own = actingCorporation(ledger, action.tier)
  if (!own.ok) return own
  switch (action.do) {
    case 'price':
      return setPrice(ledger.market, own.value, action.tier, action.price)
    case 'buy':
      return buy(ledger.market, own.value, action)
    case 'build':
      return build(ledger.market, own.value, action.tier, action.count)
    case 'refine':
      return refine(ledger, own.value, action.tier, action.count)
  }
}

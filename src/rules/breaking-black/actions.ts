/** A turn's actions, one at a time. */

import type { Figures } from '../../support/figures.js'
import { type Outcome, ok, type Refused, refuseUnchecked } from '../../support/outcome.js'
import { atSeat, type Seat, seatsUpTo } from '../seat.js'
import {
  costOfShares,
  findCorporation,
  nameOf,
  priceOfShares,
  settle,
  unsoldOf,
  withCorporations,
  worthOf,
} from './corporation.js'
import {
  type Action,
  type CorporateAction,
  type Corporation,
  CRUDE_PRICE,
  type Deed,
  FACTORY_PRICE,
  FOUNDING,
  type Market,
  PUBLIC_PRICE,
  SHARES,
  type ShareAction,
  TIERS,
  type Tier,
} from './model.js'

/** A turn so far. */
export interface Ledger {
  readonly market: Market
  readonly seat: Seat
  /** The corporation whose turn the seat is running; `null` in an opening turn or a manager's. */
  readonly running: string | null
  readonly deeds: readonly Deed[]
}

type Done = Outcome<{ market: Market; deed: Omit<Deed, 'action'> }>

/** `blame` adds which action it was. */
const no = (code: string, sentence: string, figures: Figures = {}): Refused =>
  refuseUnchecked(code, `breaking-black.cause.${sentence}`, figures)

export const tierOf = ({ tiers }: Corporation, tier: number): Tier => atSeat(tiers, tier)

function adjusted(
  corporation: Corporation,
  cash: number,
  tier: number,
  more: Partial<Omit<Tier, 'price'>>,
): Corporation {
  const { factories, raw, refined, price } = tierOf(corporation, tier)
  const changed = {
    factories: factories + (more.factories ?? 0),
    raw: raw + (more.raw ?? 0),
    refined: refined + (more.refined ?? 0),
    price,
  }
  return {
    ...corporation,
    cash: corporation.cash + cash,
    tiers: corporation.tiers.with(tier - 1, changed),
  }
}

const unknownCorporation = ({ corporations }: Market, name: string): Refused =>
  no('no-such-corporation', 'no-such-corporation', {
    name,
    open: corporations.map((each) => each.name).join(', ') || '—',
  })

export function idleFactories({ deeds }: Ledger, own: Corporation, tier: number): number {
  return deeds.reduce(
    (idle, { action }) =>
      idle - (action.do === 'refine' && action.tier === tier ? action.count : 0),
    tierOf(own, tier).factories,
  )
}

/** How many goods can be had for a tier from `from`, and at what price. */
export function supplyOf(
  market: Market,
  own: Corporation,
  tier: number,
  from?: string,
): Outcome<{ seller?: Corporation; stock: number; price: number }> {
  if (tier === 1)
    return from
      ? no('not-for-sale', 'crude-from-bank')
      : ok({ stock: Number.POSITIVE_INFINITY, price: CRUDE_PRICE })
  const seller = findCorporation(market, from ?? own.name)
  if (!seller) return unknownCorporation(market, from ?? '')
  const { refined, price } = tierOf(seller, tier - 1)
  if (seller.name === own.name) return ok({ seller, stock: refined, price: 0 })
  return price === null
    ? no('not-for-sale', 'no-price', { name: seller.name, tier: tier - 1 })
    : ok({ seller, stock: refined, price })
}

function actFor(ledger: Ledger, own: Corporation, action: CorporateAction): Done {
  const { market } = ledger
  const { tier } = action
  const done = (sum: number, ...changed: Corporation[]): Done =>
    ok({ market: withCorporations(market, ...changed), deed: { corporation: own.name, sum } })
  const unpaid = (cost: number): Refused | null =>
    cost > own.cash
      ? no('not-enough-cash', 'corporation-short', { name: own.name, cost, cash: own.cash })
      : null
  if (action.do === 'price') {
    if (tier === TIERS) return no('not-for-sale', 'sold-to-public')
    return done(0, {
      ...own,
      tiers: own.tiers.with(tier - 1, { ...tierOf(own, tier), price: action.price }),
    })
  }
  const { count } = action
  if (action.do === 'buy') {
    const supply = supplyOf(market, own, tier, action.from)
    if (!supply.ok) return supply
    const { seller, stock, price } = supply.value
    if (count > stock)
      return no('not-enough-goods', seller === own ? 'no-own-goods' : 'no-goods', {
        name: seller?.name ?? '',
        tier: tier - 1,
        stock,
      })
    const cost = count * price
    const sold = seller && adjusted(seller, cost, tier - 1, { refined: -count })
    return (
      unpaid(cost) ??
      done(
        cost,
        ...(sold ? [sold] : []),
        adjusted(sold?.name === own.name ? sold : own, -cost, tier, { raw: count }),
      )
    )
  }
  if (action.do === 'build')
    return (
      unpaid(count * FACTORY_PRICE) ??
      done(count * FACTORY_PRICE, adjusted(own, -count * FACTORY_PRICE, tier, { factories: count }))
    )
  const figures = { tier, idle: idleFactories(ledger, own, tier), raw: tierOf(own, tier).raw }
  if (count > figures.idle) return no('not-enough-factories', 'no-factories', figures)
  if (count > figures.raw) return no('not-enough-goods', 'no-raw', figures)
  const income = tier === TIERS ? count * PUBLIC_PRICE : 0
  return done(income, adjusted(own, income, tier, { raw: -count, refined: income ? 0 : count }))
}

/** Sells factories, the lowest tier first, until the cash covers the sum. */
function raiseCash(corporation: Corporation, sum: number): Corporation {
  if (corporation.cash >= sum) return corporation
  const tier = corporation.tiers.findIndex(({ factories }) => factories > 0) + 1
  return raiseCash(adjusted(corporation, FACTORY_PRICE, tier, { factories: -1 }), sum)
}

function deal({ market, seat, deeds }: Ledger, action: ShareAction): Done {
  const { count } = action
  const cash = atSeat(market.cash, seat)
  const paying = (sum: number): Market => ({
    ...market,
    cash: market.cash.with(seat - 1, cash - sum),
  })
  const unpaid = (cost: number): Refused | null =>
    cost > cash ? no('not-enough-cash', 'player-short', { cost, cash }) : null
  if (action.do === 'found') {
    if (count < FOUNDING.shares || count > SHARES) return no('bad-founding', 'bad-founding')
    const sum = FOUNDING.price + count - FOUNDING.shares
    const tiers = seatsUpTo(TIERS).map(() => ({ factories: 0, raw: 0, refined: 0, price: null }))
    const founded = {
      name: nameOf(market.founded),
      runner: seat,
      shares: market.cash.map((_, index) => (index + 1 === seat ? count : 0)),
      cash: sum,
      tiers,
    }
    return (
      unpaid(sum) ??
      ok({
        market: {
          ...paying(sum),
          corporations: [...market.corporations, founded],
          founded: market.founded + 1,
        },
        deed: { corporation: founded.name, sum },
      })
    )
  }
  const corporation = findCorporation(market, action.corporation)
  if (!corporation) return unknownCorporation(market, action.corporation)
  const { name } = corporation
  if (deeds.some((deed) => deed.corporation === name && !('tier' in deed.action)))
    return no('one-deal-a-turn', 'one-deal', { name })
  const held = atSeat(corporation.shares, seat)
  const unsold = unsoldOf(corporation)
  if (action.do === 'invest') {
    if (count > unsold) return no('not-enough-shares', 'no-unsold', { name, unsold })
    const sum = costOfShares(corporation, count)
    const changed = {
      ...corporation,
      cash: corporation.cash + sum,
      shares: corporation.shares.with(seat - 1, held + count),
    }
    return (
      unpaid(sum) ??
      ok({ market: withCorporations(paying(sum), changed), deed: { corporation: name, sum } })
    )
  }
  if (count > held) return no('not-enough-shares', 'not-held', { name, held })
  const sum = count + unsold === SHARES ? worthOf(corporation) : priceOfShares(corporation, count)
  const liquid = raiseCash(corporation, sum)
  const changed = {
    ...liquid,
    cash: liquid.cash - sum,
    shares: corporation.shares.with(seat - 1, held - count),
  }
  const factoriesSold = (liquid.cash - corporation.cash) / FACTORY_PRICE
  return ok({
    market: withCorporations(paying(-sum), changed),
    deed: { corporation: name, sum, factoriesSold },
  })
}

/** The corporation that the ledger's seat may act for in this tier now. */
export function corporationActing(
  { market, running, deeds }: Ledger,
  tier: number,
): Outcome<Corporation> {
  const last = deeds.at(-1)?.action
  if (running === null) return no('not-running', 'not-running')
  if (last && !('tier' in last)) return no('out-of-order', 'shares-last')
  if (last && last.tier < tier)
    return no('out-of-order', 'tiers-descend', { tier, last: last.tier })
  const own = findCorporation(market, running)
  return own ? ok(own) : unknownCorporation(market, running)
}

export function takeAction(ledger: Ledger, action: Action): Outcome<Ledger> {
  const corporate = (each: CorporateAction): Done => {
    const own = corporationActing(ledger, each.tier)
    return own.ok ? actFor(ledger, own.value, each) : own
  }
  const done = 'tier' in action ? corporate(action) : deal(ledger, action)
  return done.ok
    ? ok({
        ...ledger,
        market: settle(done.value.market),
        deeds: [...ledger.deeds, { action, ...done.value.deed }],
      })
    : done
}

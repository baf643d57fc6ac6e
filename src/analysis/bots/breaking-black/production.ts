/** How a quick player works a corporation's tiers. */
import { CRUDE_PRICE, FACTORY_PRICE, TIERS } from '../../../rules/breaking-black/constants.js'
import { tierOf, worthOf } from '../../../rules/breaking-black/corporation.js'
import type { Corporation } from '../../../rules/breaking-black/model.js'
import type { Draft } from './draft.js'
import type { Style } from './style.js'

/** A factory in every tier. */
const WHOLE_CHAIN = TIERS * FACTORY_PRICE
/** With two factories' worth, goods can still be taken up the tiers by moving the factories. */
export const LEAST_WORKING_WORTH = 2 * FACTORY_PRICE
/** How long crude takes to reach the public in that way. */
export const ROUNDS_WITHOUT_CHAIN = 8

export const hasGoods = ({ tiers }: Corporation): boolean =>
  tiers.some(({ raw, refined }) => raw + refined > 0)

/** The corporation's own goods that are ready to be refined in a tier. */
export function goodsWaiting(own: Corporation, tier: number): number {
  const below = tier > 1 ? tierOf(own, tier - 1).refined : 0
  return tierOf(own, tier).raw + below
}

const widthOf = (own: Corporation, style: Style): number =>
  Math.max(1, Math.floor(worthOf(own) / style.worthPerChain))

/** How many factories a tier may get. A second must leave the money for a first in every other. */
function roomToBuild(own: Corporation, tier: number, style: Style, alsoSpent: number): number {
  const { factories } = tierOf(own, tier)
  const affordable = Math.floor((own.cash - alsoSpent) / FACTORY_PRICE)
  const otherEmptyTiers = own.tiers.filter(
    (each, index) => each.factories === 0 && index + 1 !== tier,
  )
  const first = factories === 0 ? 1 : 0
  const prudent = Math.max(first, affordable - otherEmptyTiers.length)
  return Math.min(widthOf(own, style) - factories, affordable, prudent)
}

function buyCrude(draft: Draft, style: Style): void {
  const { own } = draft
  const worth = worthOf(own)
  let count = 0
  if (worth > WHOLE_CHAIN && style.batch > 0 && draft.roundsLeft >= TIERS - 1) {
    count = Math.min(widthOf(own, style) - tierOf(own, 1).raw, worth - WHOLE_CHAIN)
  } else if (!hasGoods(own) && draft.roundsLeft >= ROUNDS_WITHOUT_CHAIN) {
    count = Math.min(style.batch, worth - LEAST_WORKING_WORTH)
  }
  const forFactory = tierOf(own, 1).factories === 0 ? FACTORY_PRICE : 0
  const affordable = Math.floor((own.cash - forFactory) / CRUDE_PRICE)
  draft.add({ do: 'buy', tier: 1, count: Math.min(count, affordable) })
}

function useOwnGoods(draft: Draft, tier: number, style: Style): void {
  const waiting = goodsWaiting(draft.own, tier)
  const count = Math.min(
    waiting - tierOf(draft.own, tier).factories,
    roomToBuild(draft.own, tier, style, 0),
  )
  draft.add({ do: 'build', tier, count })
  const { factories, raw } = tierOf(draft.own, tier)
  if (tier > 1) draft.add({ do: 'buy', tier, count: Math.min(waiting, factories) - raw })
}

/** Buys what it can refine at once, cheapest first, and never so much as to stop its own work. */
function buyFromOthers(draft: Draft, tier: number, style: Style): void {
  const canReachPublic = draft.roundsLeft >= TIERS - tier
  if (tier === 1 || !canReachPublic) return
  const limit = style.limits[tier - 2] ?? 0
  const { name } = draft.own
  const offers = draft.market.corporations.flatMap((seller) => {
    const { price, refined } = tierOf(seller, tier - 1)
    const isWanted = seller.name !== name && refined > 0 && price !== null && price <= limit
    return isWanted ? Array.from({ length: refined }, () => ({ from: seller.name, price })) : []
  })
  for (const { from, price } of offers.sort((a, b) => a.price - b.price)) {
    const { own } = draft
    if (own.cash < price) return
    if (tier < TIERS && worthOf(own) - price < LEAST_WORKING_WORTH) return
    const { factories, raw } = tierOf(own, tier)
    if (raw >= factories) {
      if (raw > factories || roomToBuild(own, tier, style, price) <= 0) return
      draft.add({ do: 'build', tier, count: 1 })
    }
    draft.add({ do: 'buy', tier, count: 1, from })
  }
}

function refineAndPrice(draft: Draft, tier: number, style: Style): void {
  const { factories, raw, refined, price } = tierOf(draft.own, tier)
  const count = Math.min(factories, raw)
  draft.add({ do: 'refine', tier, count })
  const ask = style.asks[tier - 1] ?? null
  if (tier < TIERS && refined + count > 0 && price !== ask) {
    draft.add({ do: 'price', tier, price: ask })
  }
}

export function workTiers(draft: Draft, style: Style): void {
  if (draft.running === null) return
  for (let tier = TIERS; tier >= 1; tier--) {
    if (tier === 1) buyCrude(draft, style)
    if (style.buysFirst) buyFromOthers(draft, tier, style)
    useOwnGoods(draft, tier, style)
    if (!style.buysFirst) buyFromOthers(draft, tier, style)
    refineAndPrice(draft, tier, style)
  }
}

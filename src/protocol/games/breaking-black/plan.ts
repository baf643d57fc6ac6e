/** A turn as counts, one for each field of the form, and the actions that those counts ask for. */
import { takeAction } from '../../../rules/breaking-black/actions.js'
import {
  FACTORY_PRICE,
  MOST_ACTIONS,
  PUBLIC_PRICE,
  TIERS,
} from '../../../rules/breaking-black/constants.js'
import { supplyOf } from '../../../rules/breaking-black/corporate-actions.js'
import { findCorporation, tierOf } from '../../../rules/breaking-black/corporation.js'
import type { Ledger } from '../../../rules/breaking-black/ledger.js'
import type { Action, Corporation, Tier, View } from '../../../rules/breaking-black/model.js'
import { corporationBeingRun, openLedger } from '../../../rules/breaking-black/turn.js'
import { atSeat } from '../../../rules/seat.js'
import { sum } from '../../lists.js'
import { clamp } from '../move-form.js'
import { TIERS_FROM_TOP } from './tiers.js'

/** By the name of the field. */
export type Counts = Readonly<Record<string, number>>

export interface Plan {
  readonly counts: Counts
  /** The shares taken in each corporation that is founded. */
  readonly foundings: readonly number[]
}

/** Where a tier can get raw goods. */
export interface Source {
  readonly name: string
  readonly kind: 'crude' | 'own' | 'other'
  readonly from?: string
  readonly stock: number
  readonly price: number
}

export const tierName = (tier: number, key: string): string => `t${tier}.${key}`
export const sharesName = ({ name }: Corporation): string => `shares.${name}`

export const runningIn = (view: View): Corporation | undefined =>
  findCorporation(view.market, corporationBeingRun(view))

export const heldOf = ({ you }: View, { shares }: Corporation): number => atSeat(shares, you ?? 1)

/** The cheapest comes first. */
export function sourcesOf({ market }: View, own: Corporation, tier: number): Source[] {
  const sellers = tier === 1 ? [own] : market.corporations
  const sources = sellers.flatMap((seller): Source[] => {
    const supply = supplyOf(market, own, tier, seller === own ? undefined : seller.name)
    if (!supply.ok || supply.value.stock === 0) return []
    const { stock, price } = supply.value
    if (seller !== own) {
      const name = tierName(tier, `buy${seller.name}`)
      return [{ name, kind: 'other', from: seller.name, stock, price }]
    }
    const kind = tier === 1 ? 'crude' : 'own'
    return [{ name: tierName(tier, kind), kind, stock, price }]
  })
  return sources.sort((a, b) => a.price - b.price)
}

/** `holds` is true of `least`, and once false stays so. Most answers are near `least`. */
function greatestWhere(least: number, most: number, holds: (count: number) => boolean): number {
  let found = least
  let step = 1
  while (step >= 1) {
    const isGood = found + step <= most && holds(found + step)
    if (isGood) found += step
    step = isGood ? step * 2 : step / 2
  }
  return found
}

/** What a tier is to do, or the part of that which is done in one go. */
interface Work {
  readonly build: number
  /** In the order of the tier's sources. */
  readonly buy: readonly number[]
  readonly refine: number
}

function actionsOf(work: Work, tier: number, sources: readonly Source[]): Action[] {
  const purchases = sources.map(({ from }, index) => ({
    do: 'buy' as const,
    tier,
    count: work.buy[index] ?? 0,
    ...(from && { from }),
  }))
  const build = { do: 'build' as const, tier, count: work.build }
  const refine = { do: 'refine' as const, tier, count: work.refine }
  return [build, ...purchases, refine].filter(({ count }) => count > 0)
}

/** The least of the work that lets `refine` goods be refined. */
function leastFor(refine: number, work: Work, { factories, raw }: Tier): Work {
  let lacking = Math.max(0, refine - raw)
  const buy = work.buy.map((wanted) => {
    const count = Math.min(wanted, lacking)
    lacking -= count
    return count
  })
  return { build: clamp(refine - factories, 0, work.build), buy, refine }
}

const without = (work: Work, done: Work): Work => ({
  build: work.build - done.build,
  buy: work.buy.map((count, index) => count - (done.buy[index] ?? 0)),
  refine: work.refine - done.refine,
})

/**
 * The top tier is paid as it refines, and may spend that money in the same tier. So where the cash
 * is short, it refines what it can, and then builds and buys again.
 */
function inStages(work: Work, own: Corporation, sources: readonly Source[]): Work[] {
  const tier = tierOf(own, TIERS)
  const costOf = ({ build, buy }: Work): number =>
    build * FACTORY_PRICE + sum(sources.map(({ price }, index) => price * (buy[index] ?? 0)))
  const stages: Work[] = []
  let done = leastFor(0, work, tier)
  const canPay = (total: Work): boolean => costOf(total) <= own.cash + done.refine * PUBLIC_PRICE
  while (!canPay(work) && stages.length < MOST_ACTIONS) {
    const isPaidFor = (count: number): boolean => canPay(leastFor(count, work, tier))
    const refine = greatestWhere(done.refine, work.refine, isPaidFor)
    if (refine === done.refine) break
    const next = leastFor(refine, work, tier)
    stages.push(without(next, done))
    done = next
  }
  return [...stages, without(work, done)]
}

function tierActions(view: View, own: Corporation, tier: number, counts: Counts): Action[] {
  const countOf = (key: string): number => counts[tierName(tier, key)] ?? 0
  const sources = sourcesOf(view, own, tier)
  const buy = sources.map(({ name }) => counts[name] ?? 0)
  const work = { build: countOf('build'), buy, refine: countOf('refine') }
  const stages = tier === TIERS ? inStages(work, own, sources) : [work]
  const actions = stages.flatMap((stage) => actionsOf(stage, tier, sources))
  const price = countOf('price') || null
  return price === tierOf(own, tier).price ? actions : [...actions, { do: 'price', tier, price }]
}

function shareActions(view: View, { counts, foundings }: Plan): Action[] {
  const changes = view.market.corporations.map((each) => ({
    corporation: each.name,
    change: (counts[sharesName(each)] ?? 0) - heldOf(view, each),
  }))
  // Sales come first, so that their money can be spent.
  const deals = changes
    .filter(({ change }) => change !== 0)
    .sort((a, b) => a.change - b.change)
    .map(({ corporation, change }) => ({
      do: change < 0 ? ('sell' as const) : ('invest' as const),
      corporation,
      count: Math.abs(change),
    }))
  return [...deals, ...foundings.map((count) => ({ do: 'found' as const, count }))]
}

export function actionsIn(view: View, plan: Plan): Action[] {
  const own = runningIn(view)
  const work = own ? TIERS_FROM_TOP.map((tier) => tierActions(view, own, tier, plan.counts)) : []
  return [...work.flat(), ...shareActions(view, plan)]
}

/** Where the actions lead, or `null` if the rules refuse them. */
export function ledgerAfter(view: View, actions: readonly Action[]): Ledger | null {
  if (actions.length > MOST_ACTIONS) return null
  let ledger = openLedger(view, view.you ?? 1)
  for (const action of actions) {
    const next = takeAction(ledger, action)
    if (!next.ok) return null
    ledger = next.value
  }
  return ledger
}

export const isLegal = (view: View, plan: Plan): boolean =>
  ledgerAfter(view, actionsIn(view, plan)) !== null

const withCount = (plan: Plan, name: string, count: number): Plan => ({
  ...plan,
  counts: { ...plan.counts, [name]: count },
})

/** How far one count of a legal plan can be raised, with the others left as they are. */
export function mostOf(view: View, plan: Plan, name: string, limit: number): number {
  const holds = (count: number): boolean => isLegal(view, withCount(plan, name, count))
  return greatestWhere(plan.counts[name] ?? 0, limit, holds)
}

/** Raises the counts of a legal plan towards the wanted ones, as far as the rules allow. */
export function nearestLegal(view: View, start: Plan, wanted: Counts): Plan {
  let plan = start
  for (const [name, count] of Object.entries(wanted)) {
    const most = mostOf(view, plan, name, count)
    if (most !== plan.counts[name]) plan = withCount(plan, name, most)
  }
  // One count may have made room for an earlier one, as refining in the top tier pays for building.
  return plan === start ? plan : nearestLegal(view, plan, wanted)
}

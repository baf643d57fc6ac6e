/** Works out the trades that the words of one part may mean, against the player's shares. */
import { certain, distinct, doubtful, type Guess, refine } from '../../plain/doubt.js'
import { type ByColour, COLOUR_INITIALS, COLOURS, type Colour } from '../colour.js'
import type { Holding, Prices } from '../model.js'
import type { TradePhrase } from './parts.js'
import type { Shares, Verb } from './phrases.js'

/** How many shares there are to be. `most` and `least` are the notation's `+*` and `-*`. */
type Target = number | 'most' | 'least'

/** A trade as far as it has been read. */
interface Plan {
  readonly targets: Partial<Record<Colour, Target>>
  /** What becomes of the colours that have no target. */
  readonly rest?: 'sold' | 'kept'
  /** Set where every colour was sold, so that a purchase may add to nothing or to the old shares. */
  readonly soldAll?: boolean
  readonly lastNamed?: Colour
}

interface Order extends Shares {
  readonly verb: Verb
  /** The count before it in the same list, which may be meant for it too. */
  readonly countBefore?: number
}

interface Market {
  readonly holding: Holding
  readonly prices: Prices
}

const MOST_PLANS = 8
const COST_OF_REPAIR = 2

function ordersIn(phrases: readonly TradePhrase[]): Order[] {
  return phrases.flatMap((phrase) => {
    if (phrase.type !== 'trade') return []
    let counted: Shares | undefined
    return phrase.shares.map((shares): Order => {
      const order = { ...shares, verb: phrase.verb }
      if (shares.amount !== undefined) counted = shares
      if (shares.amount !== undefined || typeof counted?.amount !== 'number') return order
      return counted.isForEach
        ? { ...order, amount: counted.amount }
        : { ...order, countBefore: counted.amount }
    })
  })
}

/** How many shares a count in words stands for, where `held` are at hand. */
function countsOf(
  { amount, isSingular, countBefore }: Order,
  held: number,
  price: number,
): Guess<number>[] {
  if (typeof amount === 'number') return [certain(amount)]
  if (typeof amount === 'object') {
    const count = Math.floor(amount.money / price)
    return [amount.money % price === 0 ? certain(count) : doubtful(count, 'guessed')]
  }
  if (amount === 'half') return [Math.floor(held / 2), Math.ceil(held / 2)].map(certain)
  if (amount !== undefined) return [certain(held)]
  if (isSingular) return [1, held].map(certain)
  return (countBefore === undefined ? [held] : [held, countBefore]).map(certain)
}

function afterSelling(order: Order, held: number, price: number): Guess<Target>[] {
  if (order.amount === 'most') return [certain('least')]
  const left = refine(countsOf(order, held, price), (count) => [certain<Target>(held - count)])
  // Shares that were bought before the card cannot be sold, and "all" may overlook them.
  const sellsAll = order.amount === undefined || order.amount === 'all'
  return sellsAll ? [...left, doubtful('least', 'guessed', COST_OF_REPAIR)] : left
}

function afterBuying(order: Order, held: number, price: number): Guess<Target>[] {
  const { amount, isSingular, countBefore } = order
  if (amount === 'most' || amount === 'all') return [certain('most')]
  if (amount === 'half') return [doubtful('most', 'guessed')]
  if (amount === undefined) {
    if (isSingular) return [certain(held + 1)]
    return [doubtful<Target>(countBefore ? held + countBefore : 'most', 'missing-part')]
  }
  // "I take four blue" may mean to have four in all.
  return refine(countsOf(order, held, price), (count) => [
    certain<Target>(held + count),
    ...(count > held ? [doubtful<Target>(count, 'guessed', COST_OF_REPAIR)] : []),
  ])
}

/** A total that is given beside a trade must agree with it. */
function totalsOf(order: Order, held: number, target: Target | undefined): Guess<Target>[] {
  if (order.amount === 'most') return [certain('most')]
  if (typeof order.amount !== 'number') {
    return [
      order.amount === 'half' ? doubtful(Math.floor(held / 2), 'guessed') : certain(target ?? held),
    ]
  }
  const wasOnlyKept = target === held && order.verb === 'have'
  if (target === undefined || target === order.amount || wasOnlyKept) return [certain(order.amount)]
  if (typeof target !== 'number') return [certain(order.amount), certain(target)]
  return [doubtful(target, 'contradiction', 1), doubtful(order.amount, 'contradiction', 1)]
}

function targetsOf(order: Order, colour: Colour, plan: Plan, market: Market): Guess<Target>[] {
  const held = market.holding.shares[colour]
  const price = market.prices[colour]
  const target = plan.targets[colour]
  if (order.verb !== 'buy' && order.verb !== 'sell') return totalsOf(order, held, target)
  const trade = order.verb === 'buy' ? afterBuying : afterSelling
  if (target === undefined) {
    const mayBeSold = plan.soldAll && order.verb === 'buy'
    return mayBeSold
      ? [...trade(order, 0, price), ...trade(order, held, price)]
      : trade(order, held, price)
  }
  if (target === 0 && order.verb === 'buy') return trade(order, 0, price)
  // A colour that is traded twice may have been told twice.
  const again = trade(order, typeof target === 'number' ? target : held, price)
  return [
    doubtful(target, 'contradiction', 1),
    ...refine(again, (each) => [doubtful(each, 'contradiction', 2)]),
  ]
}

function applyOrder(plan: Plan, order: Order, market: Market): Guess<Plan>[] {
  const { colour, verb, amount } = order
  if (colour === 'every' && typeof amount === 'number') {
    const forEach = (plans: Guess<Plan>[], each: Colour): Guess<Plan>[] =>
      refine(plans, (next) => applyOrder(next, { ...order, colour: each }, market))
    return COLOURS.reduce(forEach, [certain(plan)])
  }
  if (colour === 'every' || colour === 'rest') {
    if (verb === 'buy') return [doubtful(plan, 'missing-part', COST_OF_REPAIR)]
    const rest = verb === 'sell' ? 'sold' : 'kept'
    const next = { ...plan, rest, soldAll: rest === 'sold' && colour === 'every' } as const
    return [plan.rest && plan.rest !== rest ? doubtful(next, 'contradiction') : certain(next)]
  }
  const named = colour === 'last-named' ? plan.lastNamed : colour
  if (!named) return [doubtful(plan, 'missing-part', COST_OF_REPAIR)]
  return refine(targetsOf(order, named, plan, market), (target) => [
    certain({ ...plan, targets: { ...plan.targets, [named]: target }, lastNamed: named }),
  ])
}

type Rest = 'kept' | 'sold' | 'least'

/** What becomes of the colours that the words do not name. */
function restsOf(
  plan: Plan,
  orders: readonly Order[],
  phrases: readonly TradePhrase[],
): Guess<Rest>[] {
  const has = (...verbs: Verb[]): boolean => orders.some(({ verb }) => verbs.includes(verb))
  const buysMost = Object.values(plan.targets).includes('most')
  const sold: Guess<Rest>[] = [certain('sold'), doubtful('least', 'guessed', COST_OF_REPAIR)]
  if (plan.rest === 'kept') return [certain('kept')]
  if (plan.rest === 'sold') {
    const sellsWhatItCan =
      buysMost || orders.some(({ verb, amount }) => verb === 'sell' && amount === 'most')
    return sellsWhatItCan ? [certain('least')] : sold
  }
  const isSigned = phrases.every((phrase) => phrase.type === 'trade' && phrase.isSigned)
  const deniesSelling = phrases.some(
    (phrase) => phrase.type === 'no-trade' && phrase.denies.includes('sell'),
  )
  const isList = phrases.some((phrase) => phrase.type === 'trade' && phrase.verb === 'hold')
  if (isSigned || deniesSelling) return [certain('kept')]
  if (isList && !has('buy', 'sell')) return [certain(buysMost ? 'least' : 'sold')]
  if (!has('buy', 'sell'))
    return has('keep', 'have') ? [certain('kept'), certain('least')] : [certain('kept')]
  // "With all my money" may or may not count the shares that could be sold.
  if (buysMost && (isList || !has('sell'))) return [certain('least'), certain('kept')]
  const mayNeedCash = has('buy') && !has('sell')
  return mayNeedCash ? [certain('kept'), doubtful('least', 'guessed', 1)] : [certain('kept')]
}

function printTrade({ targets }: Plan, rest: Rest, shares: ByColour): string {
  const terms = COLOURS.flatMap((colour) => {
    const target =
      targets[colour] ?? { kept: shares[colour], sold: 0, least: 'least' as const }[rest]
    const letter = COLOUR_INITIALS.en[colour]
    if (typeof target !== 'number') return `${target === 'most' ? '+' : '-'}*${letter}`
    const change = target - shares[colour]
    return change === 0 ? [] : `${change > 0 ? '+' : ''}${change}${letter}`
  })
  return terms.join(' ') || '-'
}

/** Whether the words deny a trade that they also make, or mix totals with changes. */
function isContradictory(
  phrases: readonly TradePhrase[],
  plan: Plan,
  { shares }: Holding,
): boolean {
  const denied = phrases.flatMap((phrase) => (phrase.type === 'no-trade' ? phrase.denies : []))
  const made = COLOURS.flatMap((colour): Verb[] => {
    const target = plan.targets[colour] ?? (plan.rest === 'sold' ? 0 : shares[colour])
    if (target === shares[colour]) return []
    return [target === 'most' || (target !== 'least' && target > shares[colour]) ? 'buy' : 'sell']
  })
  const trades = phrases.filter((phrase) => phrase.type === 'trade')
  const hasBareTotal = trades.some(
    ({ verb, shares }) => verb === 'hold' && shares[0]?.amount !== 'most',
  )
  const hasChange = trades.some(({ verb }) => verb === 'buy' || verb === 'sell')
  return made.some((verb) => denied.includes(verb)) || (hasBareTotal && hasChange)
}

/** Each guess is a part of a move, in the notation. */
export function tradesMeant(phrases: readonly TradePhrase[], market: Market): Guess<string>[] {
  const orders = ordersIn(phrases)
  let plans = [certain<Plan>({ targets: {} })]
  for (const order of orders) {
    plans = distinct(
      refine(plans, (plan) => applyOrder(plan, order, market)),
      MOST_PLANS,
    )
  }
  const trades = refine(plans, (plan) =>
    refine(restsOf(plan, orders, phrases), (rest) => {
      const text = printTrade(plan, rest, market.holding.shares)
      return [
        isContradictory(phrases, plan, market.holding)
          ? doubtful(text, 'contradiction', 1)
          : certain(text),
      ]
    }),
  )
  return distinct(trades, MOST_PLANS)
}

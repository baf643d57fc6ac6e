/** The grammar of a bid, and what its phrases come to. */
import { certain, distinct, doubtful, type Guess, refine } from '../../plain/doubt.js'
import { map, oneOf, optional, parse, type Rule, rule, sequence } from '../../plain/grammar.js'
import type { Token } from '../../plain/tokens.js'
import { type Bundle, sizeOf, timesContained } from '../bundle.js'
import { LEAST_BID } from '../constants.js'
import type { View } from '../model.js'
import { bundle, isSameBundle, number, ordinal, token } from './bundles.js'

type LotPhrase =
  | { readonly lot: number }
  | { readonly shares: Bundle }
  | { readonly size: number | 'largest' | 'smallest' }
type Phrase = LotPhrase | { readonly sum: number; readonly isNamed: boolean }

const MOST_ORDERS = 6

const sum = oneOf(
  number,
  map(token('least'), () => LEAST_BID),
)
const gap = optional(token('colon', 'dash', 'pause'))
const lotNumber = map(oneOf(number, ordinal), (lot) => (lot < LEAST_BID ? { lot } : undefined))
const lot = oneOf<LotPhrase>(
  lotNumber,
  map(bundle, (shares) => ({ shares })),
  sequence([number, token('shares')], ([size]) => ({ size })),
  map(token('largest', 'smallest'), ({ kind }) => ({
    size: kind === 'largest' ? 'largest' : 'smallest',
  })),
)

const RULES: readonly Rule<Phrase>[] = [
  rule(
    sequence([token('bid'), gap, sum], ([, , sum]) => [{ sum, isNamed: true }]),
    0,
  ),
  rule(
    sequence([sum, token('bid')], ([sum]) =>
      sum < LEAST_BID ? undefined : [{ sum, isNamed: true }],
    ),
  ),
  rule(map(sum, (sum) => (sum < LEAST_BID ? undefined : [{ sum, isNamed: false }]))),
  rule(map(lot, (phrase) => [phrase])),
  rule(
    map(token('lot', 'stroke'), () => []),
    0,
  ),
  rule(
    map(token('bid', 'shares'), () => []),
    1,
  ),
]

/** The lots that a phrase may name, from 1. */
function lotsNamed(phrase: LotPhrase, lots: readonly Bundle[]): Guess<number>[] {
  if ('lot' in phrase) return [certain(phrase.lot)]
  const numbersOf = (fits: (shares: Bundle) => boolean): number[] =>
    lots.flatMap((shares, at) => (fits(shares) ? at + 1 : []))
  if ('size' in phrase) {
    const sizes = lots.map(sizeOf)
    const extremes = { largest: Math.max(...sizes), smallest: Math.min(...sizes) }
    const size = typeof phrase.size === 'number' ? phrase.size : extremes[phrase.size]
    return numbersOf((shares) => sizeOf(shares) === size).map(certain)
  }
  const same = numbersOf((shares) => isSameBundle(shares, phrase.shares))
  if (same.length > 0) return same.map(certain)
  const holding = numbersOf((shares) => timesContained(shares, phrase.shares) > 0)
  return holding.map((each) => doubtful(each, 'guessed'))
}

function ordersOf(phrases: readonly LotPhrase[], lots: readonly Bundle[]): Guess<number[]>[] {
  let orders = [certain<number[]>([])]
  for (const phrase of phrases) {
    const named = lotsNamed(phrase, lots)
    const next = refine(orders, (order) => {
      // A lot's shares, told after its number, only describe it.
      const describesLast = !('lot' in phrase) && named.some(({ value }) => value === order.at(-1))
      if (describesLast) return [certain(order)]
      if (named.length === 0) return [doubtful(order, 'guessed', 1)]
      return refine(named, (each) => [certain(order.includes(each) ? order : [...order, each])])
    })
    orders = distinct(next, MOST_ORDERS)
  }
  return orders
}

function bidsFrom(phrases: readonly Phrase[], lots: readonly Bundle[]): Guess<string>[] {
  const sums = phrases.filter((phrase) => 'sum' in phrase)
  const lotPhrases = phrases.filter((phrase): phrase is LotPhrase => !('sum' in phrase))
  const isAgreed = new Set(sums.map(({ sum }) => sum)).size === 1
  const bids = sums.map(({ sum, isNamed }) => {
    if (!isAgreed) return doubtful(sum, 'contradiction', isNamed ? 0 : 1)
    return isNamed || phrases.length > 1 ? certain(sum) : doubtful(sum, 'missing-part')
  })
  if (bids.length === 0) return [doubtful('bid', 'missing-part', 4)]
  return refine(bids, (bid) =>
    refine(ordersOf(lotPhrases, lots), (order) => [certain(`bid ${bid} lots ${order.join(' ')}`)]),
  )
}

/** Each guess is a bid in the notation. */
export function bidsMeant({ lots }: View, tokens: readonly Token[]): Guess<string>[] {
  return refine(parse(RULES, tokens), (phrases) => bidsFrom(phrases, lots))
}

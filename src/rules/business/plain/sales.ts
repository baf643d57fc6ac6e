/** The grammar of a sale, and what its phrases come to. */

import { sumOf } from '../../numbers.js'
import { certain, distinct, doubtful, type Guess, refine } from '../../plain/doubt.js'
import {
  clauseEnd,
  guessRule,
  listOf,
  map,
  oneOf,
  optional,
  parse,
  type Rule,
  rule,
  sequence,
} from '../../plain/grammar.js'
import type { Token } from '../../plain/tokens.js'
import { atSeat } from '../../seat.js'
import { addShares, type Bundle, COLOURS, printBundle, sizeOf, timesContained } from '../bundle.js'
import type { Card, Sale, View } from '../model.js'
import { bundle, isSameBundle, number, ordinal, token } from './bundles.js'

type Sets = Sale['sell']
type Sold =
  /** `shares`, where the player gave them too, must be those of the set. */
  | {
      readonly set: number
      readonly times: number
      readonly shares?: Bundle | null
      readonly isVague?: boolean
    }
  /** `isWhole` is for "all my red". */
  | { readonly shares: Bundle; readonly times: number; readonly isWhole?: boolean }
  | { readonly isAll: true }
type Phrase =
  | { readonly sold: readonly Sold[] }
  | { readonly dropped: Bundle }
  | { readonly denies: 'sell' | 'drop' | 'both' }

const MOST_SALES = 6

const gap = optional(token('colon', 'dash', 'pause'))
const times = oneOf(
  sequence([number, token('times')], ([count]) => count),
  map(token('repeat'), ({ value }) => Number(value)),
)
const timesAfter = sequence(
  [
    optional(token('comma', 'dash', 'pause')),
    oneOf(
      times,
      sequence([token('by'), number], ([, count]) => count),
    ),
  ],
  ([, count]) => count,
)
const namedSet = oneOf(
  sequence([token('set'), gap, number], ([, , set]) => set),
  sequence([ordinal, optional(token('set'))], ([set]) => set),
)
const described = oneOf(
  sequence([token('bracket'), bundle, token('bracket')], ([, shares]) => shares),
  sequence([gap, bundle], ([, shares]) => shares),
)

const sold = oneOf<Sold>(
  sequence([number, token('by'), optional(token('set')), number], ([times, , , set]) => ({
    set,
    times,
  })),
  sequence([namedSet, optional(described), optional(timesAfter)], ([set, shares, times]) => ({
    set,
    shares,
    times: times ?? 1,
  })),
  sequence([namedSet, timesAfter, described], ([set, times, shares]) => ({ set, shares, times })),
  sequence([oneOf(times, number), namedSet, optional(described)], ([times, set, shares]) => ({
    set,
    shares,
    times,
  })),
  sequence([number, optional(times)], ([set, times]) => ({ set, times: times ?? 1 })),
  // «2 набора» may be two sets, or the second.
  sequence([number, token('set')], ([set, { text }]) => ({
    set,
    times: 1,
    isVague: /[аs]$|ов$/.test(text),
  })),
  sequence([optional(token('set')), bundle, optional(timesAfter)], ([, shares, times]) => ({
    shares,
    times: times ?? 1,
  })),
  sequence([times, optional(token('set')), bundle], ([times, , shares]) => ({ shares, times })),
  sequence([token('all'), bundle], ([, shares]) => ({ shares, times: 1, isWhole: true })),
  map(token('most', 'all'), () => ({ isAll: true })),
)
const verb = map(token('sell', 'drop'), ({ kind }) => (kind === 'sell' ? 'sell' : 'drop'))
const deniedVerbs = listOf(
  sequence([optional(token('not')), verb], ([, each]) => each),
  2,
)
const denial = (verbs: readonly ('sell' | 'drop')[]): Phrase[] =>
  verbs.map((denies) => ({ denies }))

/** A sale of fewer items is the likelier, so that «2 красные, 1 синяя» is one set before it is two. */
function saleRules(count: number): Rule<Phrase> {
  const items = map(listOf(sold, count), (list) => (list.length === count ? list : undefined))
  const pattern = oneOf(
    sequence([token('sell'), gap, items], ([, , list]) => [{ sold: list }]),
    sequence([items, token('sell')], ([list]) => [{ sold: list }]),
  )
  return rule(pattern, 1 + count / 4)
}

const RULES: readonly Rule<Phrase>[] = [
  // With no verb, a set can only be meant for sale, and some shares may be meant to go back.
  guessRule(
    map(sold, (item) => [{ sold: [item] }]),
    2.5,
  ),
  guessRule(
    map(bundle, (dropped) => [{ dropped }]),
    3,
  ),
  rule(sequence([token('keep'), optional(bundle)], () => [])),
  rule(sequence([bundle, token('keep')], () => [])),
  ...[1, 2, 3, 4, 5, 6].map(saleRules),
  rule(sequence([token('drop'), gap, bundle], ([, , dropped]) => [{ dropped }])),
  rule(sequence([bundle, token('drop')], ([dropped]) => [{ dropped }])),
  rule(
    sequence([token('nothing'), deniedVerbs, optional(token('not'))], ([{ value }, verbs]) =>
      value ? [] : denial(verbs),
    ),
  ),
  rule(
    sequence(
      [deniedVerbs, gap, token('nothing'), optional(token('not'))],
      ([verbs, , { value }]) => (value ? [] : denial(verbs)),
    ),
  ),
  rule(sequence([token('not'), deniedVerbs, clauseEnd], ([, verbs]) => denial(verbs))),
  rule(sequence([deniedVerbs, token('not'), clauseEnd], ([verbs]) => denial(verbs))),
  rule(
    sequence([verb, number], ([denies, count]) => (count === 0 ? [{ denies }] : undefined)),
    0,
  ),
  rule(map(token('pass'), () => [{ denies: 'sell' }])),
  rule(
    map(token('nothing'), ({ value }) => (value ? [] : [{ denies: 'both' }])),
    2,
  ),
  rule(
    map(token('stroke', 'shares'), () => []),
    0,
  ),
]

/** Every sale that the shares allow, with what each leaves. */
function salesFrom(shares: Bundle, card: Card): { sets: Sets; left: Bundle }[] {
  let sales: { sets: Sets; left: Bundle }[] = [{ sets: [], left: shares }]
  for (const [at, set] of card.entries()) {
    sales = sales.flatMap(({ sets, left }) =>
      Array.from({ length: timesContained(left, set.shares) + 1 }, (_, times) => ({
        sets: times > 0 ? [...sets, { set: at + 1, times }] : sets,
        left: addShares(left, set.shares, -times),
      })),
    )
  }
  return sales
}

const incomeOf = (sets: Sets, card: Card): number =>
  sumOf(sets, ({ set, times }) => times * (card[set - 1]?.price ?? 0))

function sharesOffered(item: Exclude<Sold, { set: number }>, held: Bundle): Bundle {
  if ('isAll' in item) return held
  if (!item.isWhole) return addShares({}, item.shares, item.times)
  const named = COLOURS.filter((colour) => item.shares[colour])
  return Object.fromEntries(named.map((colour) => [colour, held[colour] ?? 0]))
}

function setsMeant(item: Sold, card: Card, held: Bundle): Guess<Sets>[] {
  if ('set' in item) {
    const { set, times, shares, isVague } = item
    const ofSet = card[set - 1]?.shares ?? {}
    const agrees =
      !shares || [1, times].some((count) => isSameBundle(shares, addShares({}, ofSet, count)))
    if (!agrees) return [doubtful([{ set, times }], 'contradiction', 2)]
    return [isVague ? doubtful([{ set, times }], 'guessed') : certain([{ set, times }])]
  }
  const offered = sharesOffered(item, held)
  if (timesContained(held, offered) < 1) return [doubtful([], 'guessed', 3)]
  const sales = salesFrom(offered, card).sort(
    (a, b) => incomeOf(b.sets, card) - incomeOf(a.sets, card),
  )
  const exact = sales.filter(({ left }) => sizeOf(left) === 0)
  if (exact.length > 0) return exact.map(({ sets }) => certain(sets))
  const fullest = sales.filter(({ left }) =>
    card.every((set) => timesContained(left, set.shares) === 0),
  )
  return fullest.map(({ sets }) => ('isAll' in item ? certain(sets) : doubtful(sets, 'guessed', 3)))
}

function saleFrom(phrases: readonly Phrase[], card: Card, held: Bundle): Guess<string>[] {
  const items = phrases.flatMap((phrase) => ('sold' in phrase ? phrase.sold : []))
  const drops = phrases.flatMap((phrase) => ('dropped' in phrase ? phrase.dropped : []))
  const denies = (what: string): boolean =>
    phrases.some((phrase) => 'denies' in phrase && [what, 'both'].includes(phrase.denies))
  let sales = [certain<Sets>([])]
  for (const item of items) {
    const next = refine(sales, (earlier) =>
      refine(setsMeant(item, card, held), (sets) => {
        const isRepeated = sets.some(({ set }) => earlier.some((each) => each.set === set))
        const both = [...earlier, ...sets]
        // A set that is named twice may be told twice, or sold twice.
        return isRepeated ? [certain(earlier), certain(both)] : [certain(both)]
      }),
    )
    sales = distinct(next, MOST_SALES)
  }
  const isContradictory =
    (items.length > 0 && denies('sell')) || (drops.length > 0 && denies('drop')) || drops.length > 1
  const dropped = drops.reduce((sum, each) => addShares(sum, each), {})
  return refine(sales, (sets) => {
    const sell =
      sets.length > 0 ? `sell ${sets.map(({ set, times }) => `${times}x${set}`).join(' ')}` : 'pass'
    const text = drops.length > 0 ? `${sell} drop ${printBundle(dropped)}` : sell
    if (phrases.length === 0) return [doubtful('pass', 'missing-part')]
    return [isContradictory ? doubtful(text, 'contradiction') : certain(text)]
  })
}

/** Each guess is a sale in the notation. */
export function salesMeant({ cards, seats, you }: View, tokens: readonly Token[]): Guess<string>[] {
  const card = cards[0]?.sets ?? []
  const { shares } = atSeat(seats, you ?? 0)
  return refine(parse(RULES, tokens), (phrases) => saleFrom(phrases, card, shares))
}

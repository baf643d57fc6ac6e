/** The grammar of a turn: each action is a verb with its details, in any order. */
import {
  clauseEnd,
  guessRule,
  listOf,
  map,
  oneOf,
  optional,
  type Pattern,
  type Rule,
  rule,
  sequence,
  tokenOf,
} from '../../plain/grammar.js'
import { readName } from '../corporation.js'
import type { Kind } from './lexicon.js'

const VERBS = [
  'build',
  'buy',
  'move-up',
  'refine',
  'price',
  'unprice',
  'invest',
  'sell',
  'found',
] as const
const NOUNS = ['factories', 'goods', 'crude', 'shares'] as const

export interface Details {
  readonly count?: number | 'all'
  readonly tier?: number
  readonly name?: string
  readonly noun?: (typeof NOUNS)[number]
  /** A price for each. */
  readonly at?: number
  readonly isMore?: boolean
  readonly isFrom?: boolean
}

/** `same` is the verb of the action before it. */
export type ActionPhrase = Details & { readonly verb: (typeof VERBS)[number] | 'same' }
export type Phrase =
  ActionPhrase | { readonly tierFromNow: number } | { readonly passUntil: number | null }

const MOST_DETAILS = 7

const token = tokenOf<Kind>
const numberIn = (...kinds: Kind[]): Pattern<number> =>
  map(token(...kinds), ({ value }) => Number(value))
const kindOf = <Own extends Kind>(kinds: readonly Own[]): Pattern<Own> =>
  map(token(...kinds), ({ kind }) => kinds.find((each) => each === kind))

const tier = oneOf(
  sequence([token('tier'), numberIn('number')], ([, number]) => number),
  sequence(
    [token('tier'), token('bracket'), numberIn('number'), token('bracket')],
    ([, , number]) => number,
  ),
  sequence([numberIn('ordinal'), token('tier')], ([number]) => number),
  numberIn('numbered-tier', 'ordinal'),
)

const detail = oneOf<Details>(
  map(numberIn('number'), (count) => ({ count })),
  sequence([token('all'), numberIn('number')], ([, count]) => ({ count })),
  map(token('all', 'most', 'star'), () => ({ count: 'all' })),
  map(tier, (number) => ({ tier: number })),
  map(token('name'), ({ value }) => ({ name: readName(String(value)) ?? undefined })),
  map(kindOf(NOUNS), (noun) => ({ noun })),
  map(numberIn('at'), (at) => ({ at })),
  map(token('more'), () => ({ isMore: true })),
  map(token('from'), () => ({ isFrom: true })),
  map(token('colon', 'dash', 'pause', 'break'), () => ({})),
  sequence([optional(token('tier')), token('bracket'), tier, token('bracket')], ([, , number]) => ({
    tier: number,
  })),
)

/** Gives `undefined` where a detail is given twice, since the second belongs to another action. */
function merged(all: readonly Details[]): Details | undefined {
  const keys = all.flatMap(Object.keys).filter((key) => key !== 'noun')
  if (new Set(keys).size < keys.length) return undefined
  const isCrude = all.some(({ noun }) => noun === 'crude')
  return Object.assign({}, ...all, isCrude ? { noun: 'crude' } : {})
}

/** Details follow each other with no comma, and none is given twice. */
const detailRun: Pattern<Details[]> = (tokens, at) => {
  const all = [{ value: [] as Details[], end: at }]
  for (const { value: earlier, end: from } of all) {
    if (earlier.length === MOST_DETAILS) continue
    const longer = detail(tokens, from).map(({ value, end }) => ({
      value: [...earlier, value],
      end,
    }))
    all.push(...longer.filter(({ value }) => merged(value)))
  }
  return all
}

const endsInTier = (details: readonly Details[]): boolean =>
  details.findLast((each) => Object.keys(each).length > 0)?.tier !== undefined

/** A tier at an action's end is its own only if the clause ends there too. */
const details = oneOf(
  map(detailRun, (all) => (endsInTier(all) ? undefined : merged(all))),
  sequence([detailRun, clauseEnd], ([all]) => (endsInTier(all) ? merged(all) : undefined)),
)

const verb = oneOf(
  kindOf(VERBS),
  sequence([token('unprice'), token('price')], () => 'unprice' as const),
  sequence(
    [token('price'), optional(token('colon')), token('unprice', 'nothing')],
    () => 'unprice' as const,
  ),
)
const action = sequence([verb, details], ([verb, own]): ActionPhrase => ({ ...own, verb }))

/** «Строю 2 завода на втором уровне и 1 на первом»: a later item borrows the verb. */
const laterItem = map(details, (own) => ((own.tier ?? (own.count && own.name)) ? own : undefined))
const actions = oneOf<readonly Phrase[]>(
  map(action, (only) => [only]),
  sequence([action, token('comma', 'and'), listOf(laterItem, 3)], ([first, , later]) => [
    first,
    ...later.map((own) => ({ noun: first.noun, count: first.count, ...own, verb: first.verb })),
  ]),
  // «Две акции А прикуплю».
  sequence([details, verb, clauseEnd], ([own, verb]) =>
    (own.noun ?? own.count) ? [{ ...own, verb }] : undefined,
  ),
)

const denied = sequence([optional(token('not')), kindOf(VERBS)], () => null)
const pass = oneOf<number | null>(
  sequence([token('pass'), token('until'), numberIn('number', 'ordinal')], ([, , round]) => round),
  sequence([optional(kindOf(NOUNS)), token('pass')], () => null),
)
const nothingDone = oneOf<unknown>(
  sequence([token('nothing'), optional(listOf(denied, 3)), optional(token('not'))], () => null),
  sequence([listOf(denied, 3), token('nothing')], () => null),
  sequence(
    [optional(kindOf(NOUNS)), token('not'), listOf(denied, 3), optional(kindOf(NOUNS)), clauseEnd],
    () => null,
  ),
)

/** With no verb, or one that we do not know, the noun tells what is done. */
const VERBS_OF_NOUNS = {
  factories: ['build'],
  goods: ['buy'],
  crude: ['buy'],
  shares: ['found', 'buy', 'sell'],
} as const

const verbless: Pattern<Phrase[]> = (tokens, at) =>
  details(tokens, at).flatMap(({ value: own, end }) => {
    const hasFigure = own.at !== undefined || own.count !== undefined
    const withNoNoun = hasFigure ? (['same', 'price'] as const) : []
    const verbs = own.noun ? VERBS_OF_NOUNS[own.noun] : withNoNoun
    return verbs.map((verb) => ({ value: [{ ...own, verb }], end }))
  })

export const RULES: readonly Rule<Phrase>[] = [
  guessRule(verbless, 4),
  guessRule(
    sequence([kindOf(NOUNS), token('not')], () => []),
    2,
  ),
  rule(actions),
  rule(
    map(tier, (tierFromNow) => [{ tierFromNow }]),
    0.5,
  ),
  rule(map(pass, (passUntil) => [{ passUntil }])),
  rule(
    map(nothingDone, () => [{ passUntil: null }]),
    1.5,
  ),
  // Shares that are named after founding need no verb of their own.
  rule(
    map(details, (own) =>
      own.noun === 'shares' && own.count && !own.name ? [{ ...own, verb: 'buy' }] : undefined,
    ),
    2,
  ),
  guessRule(
    map(token('all', 'buy', 'factories'), () => []),
    2,
  ),
  rule(
    map(token('stroke', 'more', 'shares'), () => []),
    0.25,
  ),
  rule(
    sequence([token('name'), token('colon')], () => []),
    0.25,
  ),
]

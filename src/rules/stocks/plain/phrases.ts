/** The grammar of a move in Aktsioner and Broker: its phrases, and what each says. */

import { isSingular } from '../../plain/colour-words.js'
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
import { COLOURS, type Colour } from '../colour.js'
import type { Stage } from '../market.js'
import type { Kind } from './lexicon.js'

export type Verb = 'buy' | 'sell' | 'keep' | 'have' | 'hold'
export type Amount = number | 'all' | 'most' | 'half' | { readonly money: number }

/** Some shares, as a verb's object. */
export interface Shares {
  /** `every` is all four colours, and `rest` those that the same trade does not name. */
  readonly colour: Colour | 'every' | 'rest' | 'last-named'
  readonly amount?: Amount
  /** The amount goes for the colours after it too, as in «по одной красной и жёлтой». */
  readonly isForEach?: boolean
  readonly isSingular?: boolean
  /** As in "all in blue" or "blue with all my money", which cannot be a sale. */
  readonly isAllIn?: boolean
}

/** What is said of one change of a price. Doubling and halving have the size 2. */
export interface CardFact {
  readonly colour?: Colour
  readonly rises?: boolean
  readonly size?: number
}

export type Phrase =
  /** `hold` is a bare list of shares, as in the notation. */
  | {
      readonly type: 'trade'
      readonly verb: Verb
      readonly shares: readonly Shares[]
      readonly isSigned?: boolean
    }
  /** `denies` are the trades that it rules out, or none if it only closes a list of them. */
  | { readonly type: 'no-trade'; readonly denies: readonly Verb[]; readonly isDash?: boolean }
  | ({ readonly type: 'card' } & CardFact)
  /** A number with a colour, which its place shows to be a trade or a card's figure. */
  | {
      readonly type: 'term'
      readonly colour: Colour
      readonly rises?: boolean
      readonly size: number
    }
  | { readonly type: 'stage'; readonly stage: Stage }
  | {
      readonly type: 'mark'
      readonly mark: 'stroke' | 'card' | 'card-first' | 'stage-ends' | 'proceeds'
    }
  | { readonly type: 'order'; readonly order: string }

const token = tokenOf<Kind>
const number = map(token('number'), ({ value }) => Number(value))
const colour = map(token('colour'), ({ value }) => COLOURS.find((each) => each === value))
const gap = optional(token('dash', 'pause', 'colon', 'break'))
export const FIGURE_SIZES = [10, 20, 30, 40, 50, 60, 100]
const NOT_AT_ALL: Verb[] = ['buy', 'sell']

// Trades.

const amount = oneOf<Amount>(
  number,
  sequence([token('all'), number], ([, count]) => count),
  map(token('all'), () => 'all'),
  map(token('most', 'star'), () => 'most'),
  map(token('half'), () => 'half'),
)
const money = sequence([token('by'), number], ([, sum]) => ({ money: sum }))
const named = map(token('colour'), ({ value, text }): Shares | undefined => {
  const known = COLOURS.find((each) => each === value)
  return known && { colour: known, isSingular: isSingular(text) }
})
const others = sequence([optional(token('all')), token('rest'), optional(number)], () => null)

const moreShares = oneOf<Shares>(
  sequence([token('more'), number, named], ([, amount, shares]) => ({ ...shares, amount })),
  sequence([number, token('more'), named], ([amount, , shares]) => ({ ...shares, amount })),
)
const countedShares = oneOf<Shares>(
  moreShares,
  sequence([amount, named, optional(money)], ([amount, shares]) => ({ ...shares, amount })),
  sequence([named, gap, amount], ([shares, , amount]) => ({ ...shares, amount })),
  sequence([token('most'), named, token('most')], ([, shares]) => ({ ...shares, amount: 'most' })),
  sequence([amount, named, optional(token('comma')), token('most')], ([amount, shares]) => ({
    ...shares,
    amount,
  })),
  sequence([token('most'), number, named], ([, amount, shares]) => ({ ...shares, amount })),
  sequence([named, token('comma'), token('most')], ([shares]) => ({ ...shares, amount: 'most' })),
  sequence([named, token('bracket'), amount, token('bracket')], ([shares, , amount]) => ({
    ...shares,
    amount,
  })),
  sequence([token('each'), number, named], ([, amount, shares]) => ({
    ...shares,
    amount,
    isForEach: true,
  })),
)
const SELLS_MOST = /можно|могу|разреш|макс|can$|possible|max/
const withMostTold: Pattern<Shares> = (tokens, at) =>
  countedShares(tokens, at).map(({ value, end }) => {
    const most = tokens.slice(at, end).find(({ kind }) => kind === 'most')
    return { value: most && !SELLS_MOST.test(most.text) ? { ...value, isAllIn: true } : value, end }
  })
const shares = oneOf<Shares>(
  withMostTold,
  named,
  sequence([named, money], ([shares, amount]) => ({ ...shares, amount })),
  sequence([money, named], ([amount, shares]) => ({ ...shares, amount })),
  sequence([token('proceeds'), named], ([, shares]) => ({ ...shares, isAllIn: true })),
  sequence([token('all-in'), named], ([, shares]) => ({
    ...shares,
    amount: 'most',
    isAllIn: true,
  })),
  sequence([token('ordinal'), named], ([, shares]) => ({ ...shares, amount: 1 })),
  sequence([named, token('all'), number], ([shares, , amount]) => ({ ...shares, amount })),
  map(others, () => ({ colour: 'rest' })),
  sequence([token('all'), optional(number)], () => ({ colour: 'every' })),
  map(token('most'), ({ text }) =>
    SELLS_MOST.test(text) ? { colour: 'rest', amount: 'most' } : undefined,
  ),
  sequence([optional(token('each')), number, token('each')], ([, amount]) => ({
    colour: 'every',
    amount,
  })),
)
/** "All" and "the rest" take in every colour that might follow them. */
const isSensible = (list: readonly Shares[]): boolean =>
  list.slice(0, -1).every(({ colour }) => colour !== 'every' && colour !== 'rest')
const sharesList = oneOf<Shares[]>(
  sequence([listOf(shares), optional(money)], ([list]) => (isSensible(list) ? list : undefined)),
  // "Red and yellow, one of each."
  sequence(
    [
      listOf(named),
      optional(token('comma', 'pause', 'dash', 'bracket')),
      token('each'),
      number,
      optional(token('each')),
    ],
    ([list, , , amount]) => list.map((each) => ({ ...each, amount })),
  ),
)

function trade(verb: Verb, list: readonly Shares[]): Phrase {
  return { type: 'trade', verb, shares: list }
}

const SELL_THE_REST = trade('sell', [{ colour: 'rest' }])
const verb = oneOf<Verb>(
  map(token('buy'), () => 'buy'),
  map(token('sell'), () => 'sell'),
  map(token('keep'), () => 'keep'),
  sequence([optional(token('buy')), token('have')], () => 'have'),
  sequence([token('not'), token('sell')], () => 'keep'),
)
const dealing = map(token('buy', 'sell'), ({ kind }): Verb => (kind === 'buy' ? 'buy' : 'sell'))
const deniedDealing = sequence([optional(token('not')), dealing], ([, denied]) => denied)

const noTrade = oneOf<readonly Verb[]>(
  sequence(
    [optional(token('not')), token('no-trade'), optional(token('nothing'))],
    () => NOT_AT_ALL,
  ),
  sequence([optional(token('not')), token('nothing')], ([, { value }]) =>
    value ? [] : NOT_AT_ALL,
  ),
  sequence([token('nothing'), listOf(deniedDealing)], ([{ value }, verbs]) => (value ? [] : verbs)),
  sequence(
    [listOf(deniedDealing), token('nothing'), optional(token('not'))],
    ([verbs, { value }]) => (value ? [] : verbs),
  ),
  sequence([token('not'), listOf(deniedDealing)], ([, verbs]) => verbs),
  sequence([listOf(dealing), token('not'), clauseEnd], ([verbs]) => verbs),
  sequence([token('keep'), optional(token('no-trade')), clauseEnd], () => NOT_AT_ALL),
)

const tradePhrases = oneOf<readonly Phrase[]>(
  sequence([verb, optional(token('proceeds')), gap, sharesList], ([verb, , , list]) =>
    verb !== 'buy' && list.some(({ isAllIn }) => isAllIn) ? undefined : [trade(verb, list)],
  ),
  sequence(
    [token('all'), token('sell'), optional(token('comma')), token('except'), listOf(named)],
    ([, , , , kept]) => [trade('keep', kept), SELL_THE_REST],
  ),
  sequence([listOf(shares), token('swap'), shares], ([sold, , bought]) => [
    trade('sell', sold),
    trade('buy', [{ amount: 'most', ...bought }]),
  ]),
  sequence([sharesList, gap, verb], ([list, , verb]) => [trade(verb, list)]),
  sequence([token('buy'), token('plus'), sharesList], ([, , list]) => [trade('buy', list)]),
  sequence([token('sell'), token('minus'), sharesList], ([, , list]) => [trade('sell', list)]),
  sequence([named, verb, amount], ([shares, verb, amount]) => [
    trade(verb, [{ ...shares, amount }]),
  ]),
  sequence([oneOf<Amount>(amount, money), token('buy'), named], ([amount, , shares]) => [
    trade('buy', [{ ...shares, amount }]),
  ]),
  sequence([token('most'), token('buy'), countedShares], ([, , shares]) => [
    trade('buy', [shares]),
  ]),
  sequence([token('have'), number], ([, amount]) => [
    trade('have', [{ colour: 'last-named', amount }]),
  ]),
  sequence([token('keep'), amount], ([, amount]) =>
    amount === 'all' ? undefined : [trade('keep', [{ colour: 'last-named', amount }])],
  ),
  sequence([optional(token('keep')), sharesList, gap, token('no-trade')], ([, list]) => [
    trade('keep', list),
  ]),
  sequence(
    [
      token('sell'),
      oneOf<unknown>(token('all'), others),
      optional(token('comma')),
      token('except'),
      listOf(named),
    ],
    ([, , , , kept]) => [trade('keep', kept), SELL_THE_REST],
  ),
  sequence(
    [token('swap'), listOf(shares), optional(token('break')), shares],
    ([, sold, , bought]) => [trade('sell', sold), trade('buy', [{ amount: 'most', ...bought }])],
  ),
  sequence([optional(token('swap')), token('all-in'), named], ([, , shares]) => [
    trade('hold', [{ ...shares, amount: 'most' }]),
  ]),
  sequence([token('all'), token('swap'), named], ([, , shares]) => [
    trade('hold', [{ ...shares, amount: 'most' }]),
  ]),
  map(countedShares, (shares) =>
    shares.amount === 'most' ? [trade('hold', [shares])] : undefined,
  ),
  sequence([token('plus', 'minus', 'dash'), token('star'), named], ([{ kind }, , shares]) => [
    {
      type: 'trade',
      verb: kind === 'plus' ? 'buy' : 'sell',
      shares: [{ ...shares, amount: 'most' }],
      isSigned: true,
    },
  ]),
  map(number, (count) => (count === 0 ? [trade('hold', [])] : undefined)),
  sequence([token('sell-all'), optional(token('all'))], () => [
    trade('sell', [{ colour: 'every' }]),
  ]),
  sequence([token('keep-only'), sharesList], ([, kept]) => [trade('keep', kept), SELL_THE_REST]),
  map(noTrade, (denies) => [{ type: 'no-trade', denies }]),
  map(token('blank'), () => [{ type: 'no-trade', denies: NOT_AT_ALL, isDash: true }]),
)

const stage = map(token('before', 'first', 'after'), ({ kind }): Phrase => {
  return { type: 'stage', stage: kind === 'after' ? 'after' : 'before' }
})

// Cards.

const sign = map(token('plus', 'minus', 'dash'), ({ kind }) => kind === 'plus')
const direction = map(token('up', 'down'), ({ kind }) => kind === 'up')
const size = oneOf(
  sequence([optional(token('by')), number], ([, size]) => size),
  map(token('twice'), () => 2),
)
const factor = map(
  listOf(token('double', 'halve'), 2),
  ([first, second = first]): CardFact | undefined =>
    first?.kind === second?.kind ? { rises: first?.kind === 'double', size: 2 } : undefined,
)
const signedFigure = sequence(
  [optional(token('by')), sign, number],
  ([, rises, size]): CardFact => ({ rises, size }),
)
const figure = oneOf(signedFigure, factor)
const figureInWords = oneOf<CardFact>(
  sequence([direction, size], ([rises, size]) => ({ rises, size })),
  sequence([size, direction], ([size, rises]) => ({ rises, size })),
  sequence([direction, figure], ([rises, fact]) => (rises === fact.rises ? fact : undefined)),
  sequence([token('by'), number], ([, size]) => ({ size })),
  factor,
  map(token('twice'), () => ({ size: 2 })),
)
const between = optional(token('dash', 'pause', 'colon', 'card'))

const fact = oneOf<CardFact>(
  sequence([factor, colour, token('twice')], ([fact, colour]) => ({ ...fact, colour })),
  sequence([colour, between, figureInWords], ([colour, , fact]) => ({ ...fact, colour })),
  sequence([figureInWords, between, colour], ([fact, , colour]) => ({ ...fact, colour })),
  sequence([direction, colour, size], ([rises, colour, size]) => ({ colour, rises, size })),
  sequence([direction, colour, figure], ([rises, colour, fact]) =>
    rises === fact.rises ? { ...fact, colour } : undefined,
  ),
  sequence([factor, colour, factor], ([first, colour, fact]) =>
    first.rises === fact.rises ? { ...fact, colour } : undefined,
  ),
  sequence([colour, token('card'), signedFigure], ([colour, , fact]) => ({ ...fact, colour })),
  sequence(
    [signedFigure, token('card', 'pause', 'colon', 'dash', 'have'), colour],
    ([fact, , colour]) => ({
      ...fact,
      colour,
    }),
  ),
  sequence([token('twice'), direction, colour], ([, rises, colour]) => ({
    colour,
    rises,
    size: 2,
  })),
  sequence([direction, number, colour], ([rises, size, colour]) => ({ colour, rises, size })),
  sequence(
    [token('rest'), optional(token('all')), optional(token('each')), figure],
    ([, , , fact]) => fact,
  ),
)
const plusOrMinus = map(token('plus', 'minus'), ({ kind }) => kind === 'plus')
const vagueFact = oneOf<CardFact>(
  sequence([oneOf(direction, plusOrMinus), gap, colour], ([rises, , colour]) => ({
    colour,
    rises,
  })),
  sequence([colour, gap, direction], ([colour, , rises]) => ({ colour, rises })),
)
const loneFact = oneOf<CardFact>(
  map(number, (size) => (FIGURE_SIZES.includes(size) ? { size } : undefined)),
  figure,
  figureInWords,
  map(colour, (colour) => ({ colour })),
)

/** "−10, −20 and −30 on blue, yellow and green", or the other way round. */
const pairedLists = map(
  oneOf(
    sequence([listOf(signedFigure, 3), gap, listOf(colour, 3)], ([figures, , colours]) => ({
      figures,
      colours,
    })),
    sequence([listOf(colour, 3), gap, listOf(signedFigure, 3)], ([colours, , figures]) => ({
      figures,
      colours,
    })),
  ),
  ({ figures, colours }) => {
    if (figures.length < 2 || figures.length !== colours.length) return undefined
    return figures.map((fact, at): Phrase => ({ type: 'card', ...fact, colour: colours[at] }))
  },
)

const term = oneOf<Phrase>(
  sequence([optional(sign), number, colour], ([rises, size, colour]) => ({
    type: 'term',
    colour,
    size,
    rises: rises ?? undefined,
  })),
  sequence([colour, gap, optional(sign), number], ([colour, , rises, size]) => ({
    type: 'term',
    colour,
    size,
    rises: rises ?? undefined,
  })),
)

const mark = oneOf<Phrase>(
  map(token('stroke'), () => ({ type: 'mark', mark: 'stroke' })),
  map(token('card'), () => ({ type: 'mark', mark: 'card' })),
  map(token('proceeds'), () => ({ type: 'mark', mark: 'proceeds' })),
  map(token('order'), ({ value }) => ({ type: 'order', order: String(value) })),
  stage,
)

const alone = (pattern: Pattern<Phrase>): Pattern<Phrase[]> => map(pattern, (phrase) => [phrase])
const asCard = (pattern: Pattern<CardFact>): Pattern<Phrase[]> =>
  map(pattern, (fact) => [{ type: 'card', ...fact }])

const STAGE_ENDS: Phrase = { type: 'mark', mark: 'stage-ends' }
const CARD_FIRST: Phrase = { type: 'mark', mark: 'card-first' }
const cardPhrase = oneOf<Phrase>(
  map(term, (each) =>
    each.type === 'term' && each.rises !== undefined && FIGURE_SIZES.includes(each.size)
      ? each
      : undefined,
  ),
  map(fact, (each) => ({ type: 'card', ...each })),
)

export const RULES: readonly Rule<Phrase>[] = [
  // A dash that may be a minus is more often only a dash, so that reading comes first.
  rule(sequence([token('dash'), term], ([, each]) => [each])),
  rule(tradePhrases),
  // A stage that ends a clause belongs to the trade before it.
  rule(
    sequence([tradePhrases, stage, clauseEnd], ([trades, stage]) => [stage, ...trades, STAGE_ENDS]),
    0.5,
  ),
  rule(
    map(moreShares, (each) => [trade('buy', [each])]),
    1.5,
  ),
  rule(alone(term)),
  rule(asCard(fact)),
  rule(pairedLists, 2),
  rule(asCard(vagueFact), 2),
  rule(asCard(loneFact), 3),
  rule(alone(mark), 0),
  // "First the card" and "blue +50 first" say that nothing is traded before it.
  rule(
    sequence([token('first'), gap, token('card')], () => [CARD_FIRST]),
    -0.25,
  ),
  rule(
    sequence([cardPhrase, token('first'), clauseEnd], ([card]) => [card, CARD_FIRST]),
    0.75,
  ),
  rule(
    sequence([token('first'), cardPhrase], ([, card]) => [CARD_FIRST, card]),
    0.75,
  ),
  // Shares with a verb that we do not know, or with none.
  guessRule(
    map(countedShares, (shares) => [trade('buy', [shares])]),
    3,
  ),
  guessRule(
    map(shares, (each) => [trade('sell', [each])]),
    3.5,
  ),
  guessRule(
    map(named, (each) => [trade('buy', [each])]),
    3.5,
  ),
  ...COLOURS.map((colour) =>
    guessRule(
      sequence([dealing, gap, amount], ([verb, , amount]) => [trade(verb, [{ colour, amount }])]),
      2,
    ),
  ),
  // These words say nothing by themselves.
  rule(
    map(token('have', 'each', 'more'), () => []),
    1,
  ),
  rule(
    sequence([token('all'), clauseEnd], () => []),
    2,
  ),
]

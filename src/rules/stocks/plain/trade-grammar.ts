/** The ways to tell of a trade, or of making none. */

import { clauseEnd, listOf, map, oneOf, optional, sequence } from '../../plain/grammar.js'
import type { Token } from '../../plain/tokens.js'
import { type Amount, type Phrase, type Shares, trade, type Verb } from './phrases.js'
import {
  amount,
  counted,
  countedShares,
  money,
  named,
  others,
  shares,
  sharesList,
} from './shares-grammar.js'
import { gap, number, token } from './words.js'

const NOT_AT_ALL: Verb[] = ['buy', 'sell']

const not = optional(token('not'))
const verb = oneOf<Verb>(
  map(token('buy'), () => 'buy'),
  map(token('sell'), () => 'sell'),
  map(token('keep'), () => 'keep'),
  sequence([optional(token('buy')), token('have')], () => 'have'),
  sequence([token('not'), token('sell')], () => 'keep'),
)
export const dealing = map(
  token('buy', 'sell'),
  ({ kind }): Verb => (kind === 'buy' ? 'buy' : 'sell'),
)
const deniedVerbs = listOf(sequence([not, dealing], ([, denied]) => denied))

/** "Nothing more" only closes a list, and denies none of it. */
const denying = ({ value }: Token, verbs: readonly Verb[]): readonly Verb[] =>
  value === 'more' ? [] : verbs

const noTrade = oneOf<readonly Verb[]>(
  // "No trade", "nothing".
  sequence([not, token('no-trade'), optional(token('nothing'))], () => NOT_AT_ALL),
  sequence([not, token('nothing')], ([, nothing]) => denying(nothing, NOT_AT_ALL)),
  // «Ничего не покупаю», "I buy nothing", "I do not buy", «покупать не буду».
  sequence([token('nothing'), deniedVerbs], ([nothing, verbs]) => denying(nothing, verbs)),
  sequence([deniedVerbs, token('nothing'), not], ([verbs, nothing]) => denying(nothing, verbs)),
  sequence([token('not'), deniedVerbs], ([, verbs]) => verbs),
  sequence([listOf(dealing), token('not'), clauseEnd], ([verbs]) => verbs),
  // "Hold."
  sequence([token('keep'), optional(token('no-trade')), clauseEnd], () => NOT_AT_ALL),
)

const fitsVerb = (verb: Verb, list: readonly Shares[]): boolean =>
  verb === 'buy' || !list.some(({ isAllIn }) => isAllIn)

const withVerb = oneOf<Phrase>(
  // "Sell red and yellow", «красные и жёлтые продаю».
  sequence([verb, optional(token('proceeds')), gap, sharesList], ([verb, , , list]) =>
    fitsVerb(verb, list) ? trade(verb, list) : undefined,
  ),
  sequence([sharesList, gap, verb], ([list, , verb]) =>
    fitsVerb(verb, list) ? trade(verb, list) : undefined,
  ),
  // "Buy +2 blue", "sell -1 red".
  sequence([token('buy'), token('plus'), sharesList], ([, , list]) => trade('buy', list)),
  sequence([token('sell'), token('minus'), sharesList], ([, , list]) => trade('sell', list)),
  // «Синих беру 3», «на все беру синие», «на все беру 3 синих».
  sequence([named, verb, amount], ([shares, verb, count]) => trade(verb, [counted(shares, count)])),
  sequence([oneOf<Amount>(amount, money), token('buy'), named], ([count, , shares]) =>
    trade('buy', [counted(shares, count)]),
  ),
  sequence([token('most'), token('buy'), countedShares], ([, , shares]) => trade('buy', [shares])),
  // "That makes 4", "keep 2", "blue unchanged", "cash out".
  sequence([token('have'), number], ([, count]) =>
    trade('have', [{ colour: 'last-named', amount: count }]),
  ),
  sequence([token('keep'), amount], ([, count]) =>
    count === 'all' ? undefined : trade('keep', [{ colour: 'last-named', amount: count }]),
  ),
  sequence([optional(token('keep')), sharesList, gap, token('no-trade')], ([, list]) =>
    trade('keep', list),
  ),
  sequence([token('sell-all'), optional(token('all'))], () => trade('sell', [{ colour: 'every' }])),
)

const holdMost = (shares: Shares): Phrase => trade('hold', [counted(shares, 'most')])

const withNoVerb = oneOf<Phrase>(
  // "All in blue", «всё перевожу в синие», `*b`.
  sequence([optional(token('swap')), token('all-in'), named], ([, , shares]) => holdMost(shares)),
  sequence([token('all'), token('swap'), named], ([, , shares]) => holdMost(shares)),
  map(countedShares, (shares) => (shares.amount === 'most' ? holdMost(shares) : undefined)),
  // `+*b`, `-*r`, `0` and `-`.
  sequence([token('plus', 'minus', 'dash'), token('star'), named], ([{ kind }, , shares]) => ({
    type: 'trade',
    verb: kind === 'plus' ? 'buy' : 'sell',
    shares: [counted(shares, 'most')],
    isSigned: true,
  })),
  map(number, (count) => (count === 0 ? trade('hold', []) : undefined)),
  map(token('blank'), () => ({ type: 'no-trade', denies: NOT_AT_ALL, isDash: true })),
  map(noTrade, (denies) => ({ type: 'no-trade', denies })),
)

const except = sequence(
  [optional(token('comma')), token('except'), listOf(named)],
  ([, , kept]) => kept,
)
const keepOnly = (kept: readonly Shares[]): Phrase[] => [
  trade('keep', kept),
  trade('sell', [{ colour: 'rest' }]),
]
const swap = (sold: readonly Shares[], bought: Shares): Phrase[] => [
  trade('sell', sold),
  trade('buy', [{ amount: 'most', ...bought }]),
]

export const tradePhrases = oneOf<readonly Phrase[]>(
  map(oneOf(withVerb, withNoVerb), (phrase) => [phrase]),
  // "Sell all but blue", «всё продаю, кроме синих», "keep only blue".
  sequence([token('sell'), oneOf<unknown>(token('all'), others), except], ([, , kept]) =>
    keepOnly(kept),
  ),
  sequence([token('all'), token('sell'), except], ([, , kept]) => keepOnly(kept)),
  sequence([token('keep-only'), sharesList], ([, kept]) => keepOnly(kept)),
  // "Swap red for blue", «красные меняю на синие».
  sequence(
    [token('swap'), listOf(shares), optional(token('break')), shares],
    ([, sold, , bought]) => swap(sold, bought),
  ),
  sequence([listOf(shares), token('swap'), shares], ([sold, , bought]) => swap(sold, bought)),
)

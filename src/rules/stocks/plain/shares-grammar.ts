/** The ways to name some shares. */
import { isSingular } from '../../plain/colour-words.js'
import { listOf, map, oneOf, optional, type Pattern, sequence } from '../../plain/grammar.js'
import { COLOURS } from '../colour.js'
import type { Amount, Shares } from './phrases.js'
import { gap, number, token } from './words.js'

export const amount = oneOf<Amount>(
  number,
  sequence([token('all'), number], ([, count]) => count),
  map(token('all'), () => 'all'),
  map(token('most', 'star'), () => 'most'),
  map(token('half'), () => 'half'),
)
export const money = sequence([token('by'), number], ([, sum]) => ({ money: sum }))
export const named = map(token('colour'), ({ value, text }): Shares | undefined => {
  const known = COLOURS.find((each) => each === value)
  return known && { colour: known, isSingular: isSingular(text) }
})
export const others = sequence(
  [optional(token('all')), token('rest'), optional(number)],
  () => null,
)

export const counted = (shares: Shares, amount: Amount): Shares => ({ ...shares, amount })

/** "Another 2 blue", "2 more blue". */
export const moreShares = oneOf<Shares>(
  sequence([token('more'), number, named], ([, count, shares]) => counted(shares, count)),
  sequence([number, token('more'), named], ([count, , shares]) => counted(shares, count)),
)

const most = token('most')
const bracket = token('bracket')

export const countedShares = oneOf<Shares>(
  moreShares,
  // "3 blue for 300", "blue: 3", "blue (3)".
  sequence([amount, named, optional(money)], ([count, shares]) => counted(shares, count)),
  sequence([named, gap, amount], ([shares, , count]) => counted(shares, count)),
  sequence([named, bracket, amount, bracket], ([shares, , count]) => counted(shares, count)),
  // "As many blue as I can", "blue, as many as I can".
  sequence([most, named, most], ([, shares]) => counted(shares, 'most')),
  sequence([named, token('comma'), most], ([shares]) => counted(shares, 'most')),
  // "3 blue, with all my money": the count is the more exact.
  sequence([amount, named, optional(token('comma')), most], ([count, shares]) =>
    counted(shares, count),
  ),
  sequence([most, number, named], ([, count, shares]) => counted(shares, count)),
  // «По одной красной».
  sequence([token('each'), number, named], ([, count, shares]) => ({
    ...counted(shares, count),
    isForEach: true,
  })),
)

/** "As many as I can" fits a sale too, while "with all my money" does not. */
const FITS_SALE = /можно|могу|разреш|макс|can$|possible|max/

const markedShares: Pattern<Shares> = (tokens, at) =>
  countedShares(tokens, at).map(({ value, end }) => {
    const words = tokens.slice(at, end)
    const isAllIn = words.some(({ kind, text }) => kind === 'most' && !FITS_SALE.test(text))
    return { value: isAllIn ? { ...value, isAllIn } : value, end }
  })

export const shares = oneOf<Shares>(
  markedShares,
  named,
  // «Синих на 300», «на 300 синих».
  sequence([named, money], ([shares, sum]) => counted(shares, sum)),
  sequence([money, named], ([sum, shares]) => counted(shares, sum)),
  // «На выручку синих», "all in blue".
  sequence([token('proceeds'), named], ([, shares]) => ({ ...shares, isAllIn: true })),
  sequence([token('all-in'), named], ([, shares]) => ({
    ...counted(shares, 'most'),
    isAllIn: true,
  })),
  // "A second yellow", «синие все 4».
  sequence([token('ordinal'), named], ([, shares]) => counted(shares, 1)),
  sequence([named, token('all'), number], ([shares, , count]) => counted(shares, count)),
  // "The rest", "everything", "all that I can", "one of each".
  map(others, () => ({ colour: 'rest' })),
  sequence([token('all'), optional(number)], () => ({ colour: 'every' })),
  map(most, ({ text }) => (FITS_SALE.test(text) ? { colour: 'rest', amount: 'most' } : undefined)),
  sequence([optional(token('each')), number, token('each')], ([, count]) => ({
    colour: 'every',
    amount: count,
  })),
)

/** "All" and "the rest" take in every colour that might follow them. */
const isSensible = (list: readonly Shares[]): boolean =>
  list.slice(0, -1).every((each) => each.colour !== 'every' && each.colour !== 'rest')

const eachOf = sequence([token('each'), number, optional(token('each'))], ([, count]) => count)
const aside = optional(token('comma', 'pause', 'dash', 'bracket'))

export const sharesList = oneOf<Shares[]>(
  sequence([listOf(shares), optional(money)], ([list]) => (isSensible(list) ? list : undefined)),
  // «Красную и жёлтую, по одной».
  sequence([listOf(named), aside, eachOf], ([list, , count]) =>
    list.map((each) => counted(each, count)),
  ),
)

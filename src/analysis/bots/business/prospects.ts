/**
 * What each holding will fetch in the months to come, with the best sales and lots drawn blind.
 * It is worked out backwards, from the month after the last that is shown.
 */
import { type Bundle, COLOURS, sizeOf } from '../../../rules/business/bundle.js'
import { MONTHS, MOST_SHARES } from '../../../rules/business/constants.js'
import type { Card, View } from '../../../rules/business/model.js'
import { deckOf, multiplierOf } from '../../../rules/business/options.js'
import { sumOf } from '../../../rules/numbers.js'
import { allHoldings, colourIndexes, NO_PLACE } from './holdings.js'

/** Money, by the place of a holding. */
type Table = Float64Array

/** At every number of players, a lot has about this many shares on average. */
const SHARES_IN_A_LOT = 4
/** What a share left beyond the months worked out fetches, of its average price on the cards. */
const LEFTOVER_WORTH = 0.8

/** `kept` is the worth of what is left after this month. Shares over the limit are returned. */
function beforeSale(kept: Table, card: Card, multiplier: number): Table {
  const holdings = allHoldings()
  const sets = card.map(({ shares, price }) => ({
    colours: colourIndexes(shares),
    sum: price * multiplier,
  }))
  const table = new Float64Array(kept.length)
  for (let place = 0; place < table.length; place++) {
    let best = kept[place] ?? 0
    for (const { colours, sum } of sets) {
      const rest = holdings.withoutShares(place, colours)
      if (rest !== NO_PLACE) best = Math.max(best, sum + (table[rest] ?? 0))
    }
    table[place] = best
  }
  return table
}

/** A holding over the limit is worth as much as the best that it can be cut down to. */
function withLimit(table: Table): Table {
  const holdings = allHoldings()
  const limited = table.slice()
  for (let place = holdings.sizes.indexOf(MOST_SHARES + 1); place < table.length; place++) {
    let best = 0
    for (let colour = 0; colour < COLOURS.length; colour++) {
      const rest = holdings.withoutShare(place, colour)
      if (rest !== NO_PLACE) best = Math.max(best, limited[rest] ?? 0)
    }
    limited[place] = best
  }
  return limited
}

function beforeLot(afterLot: Table, bag: Bundle): Table {
  const holdings = allHoldings()
  const odds = COLOURS.map((colour) => (bag[colour] ?? 0) / sizeOf(bag))
  const table = afterLot.slice()
  for (let drawn = 0; drawn < SHARES_IN_A_LOT; drawn++) {
    // A larger holding has a higher place, so it is still unchanged when it is read.
    for (let place = 0; holdings.withShare(place, 0) !== NO_PLACE; place++) {
      let mean = 0
      for (let colour = 0; colour < odds.length; colour++) {
        mean += (odds[colour] ?? 0) * (table[holdings.withShare(place, colour)] ?? 0)
      }
      table[place] = mean
    }
  }
  return withLimit(table)
}

function leftovers(cards: readonly Card[], month: number): Table {
  const sets = cards.flat()
  const price = sumOf(sets, (set) => set.price) / sumOf(sets, ({ shares }) => sizeOf(shares))
  const worth = month === MONTHS ? 0 : LEFTOVER_WORTH * price
  return Float64Array.from(allHoldings().sizes, (size) => worth * Math.min(size, MOST_SHARES))
}

function meanTable(tables: readonly Table[]): Table {
  const mean = new Float64Array(allHoldings().sizes.length)
  for (const table of tables) {
    for (let place = 0; place < mean.length; place++) {
      mean[place] = (mean[place] ?? 0) + (table[place] ?? 0) / tables.length
    }
  }
  return mean
}

/** The worth of each holding that this month's sale may leave. `shown` are numbers of cards. */
export function prospectsOf(view: View, shown: readonly number[]): Table {
  const { bag, cards } = deckOf(view.options)
  const unseen = cards.filter((_, index) => !shown.includes(index + 1))
  const lastMonth = Math.min(MONTHS, view.round + view.cards.length)
  let kept = leftovers(cards, lastMonth)
  for (let month = lastMonth; month > view.round; month--) {
    const known = view.cards[month - view.round]
    const possible = known ? [known.sets] : unseen
    const multiplier = multiplierOf(view.options, month)
    const tables = possible.map((card) => beforeSale(kept, card, multiplier))
    kept = beforeLot(meanTable(tables), bag)
  }
  return kept
}

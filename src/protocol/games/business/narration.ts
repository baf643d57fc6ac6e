/** A month in words. */
import { type Bundle, COLOURS, sizeOf } from '../../../rules/business/bundle.js'
import type { Bid, Consequence, LotWon, SaleResult, View } from '../../../rules/business/model.js'
import type { Business } from '../../../rules/business/state.js'
import type { Preview } from '../../../rules/ruleset.js'
import { atSeat, type Seat } from '../../../rules/seat.js'
import type { Words } from '../../../support/words.js'
import type { News } from '../presenter.js'

export const monthName = (month: number, words: Words): string =>
  words.say('business.month', { month: String(month) })

function describeShares(bundle: Bundle, words: Words): string {
  const counted = COLOURS.flatMap((colour) =>
    bundle[colour] ? [words.say('stocks.colour.counted', { colour, count: bundle[colour] })] : [],
  )
  return counted.join(', ') || words.say('stocks.briefing.no-shares')
}

export const setsSold = ({ sale }: Pick<SaleResult, 'sale'>): string =>
  sale.sell.map(({ set, times }) => `${times}×${set}`).join(' ')

const describeWon = ({ bid, rolls, lot, shares }: LotWon, name: string, words: Words): string =>
  words.say('business.story.won', {
    name,
    bid,
    lot,
    shares: describeShares(shares, words),
    rolls: rolls.join(', '),
    rolled: rolls.length,
  })

function describeSold(sold: SaleResult, name: string, words: Words): string {
  const { sell, drop } = sold.sale
  const sets = sell.map((each) => words.say('business.story.set', each)).join(', ')
  return words.say('business.story.sold', {
    name,
    sets,
    sum: sold.sum,
    count: sell.length,
    drop: describeShares(drop, words),
    dropped: sizeOf(drop),
  })
}

export function newsOf(consequence: Consequence, names: readonly string[], words: Words): News[] {
  if (consequence.type === 'answer') return []
  const heading = words.say(`business.story.${consequence.type}`, {
    month: monthName(consequence.month, words),
  })
  if (consequence.type === 'out') {
    const { seat, why } = consequence
    const line = words.say(`story.${why}`, { name: atSeat(names, seat) })
    return [{ seat, heading, notation: null, lines: [line] }]
  }
  const lines =
    consequence.type === 'auction'
      ? consequence.won.map((won) => describeWon(won, atSeat(names, won.seat), words))
      : consequence.sold.map((sold) => describeSold(sold, atSeat(names, sold.seat), words))
  return lines.length > 0 ? [{ seat: null, heading, notation: null, lines }] : []
}

function describeOwnSale(view: View, { seat, sale, holding }: SaleResult, words: Words): string[] {
  const say = words.under('business.preview')
  const { sets = [], multiplier = 1 } = view.cards[0] ?? {}
  const lines = sale.sell.flatMap(({ set, times }) => {
    const sold = sets[set - 1]
    if (!sold) return []
    const shares = describeShares(sold.shares, words)
    return say('set', { set, times, shares, sum: times * multiplier * sold.price })
  })
  if (lines.length === 0) lines.push(say('no-sale'))
  if (sizeOf(sale.drop) > 0) lines.push(say('drop', { shares: describeShares(sale.drop, words) }))
  const cash = atSeat(view.seats, seat).cash ?? 0
  return [...lines, say('outcome', { cash, shares: describeShares(holding, words) })]
}

function describeOwnBid(view: View, seat: Seat, { bid, lots }: Bid, words: Words): string[] {
  const say = words.under('business.preview')
  const cash = atSeat(view.seats, seat).cash ?? 0
  const choices = lots.map((lot, index) => {
    const shares = describeShares(view.lots[lot - 1] ?? {}, words)
    return say('choice', { rank: index + 1, lot, shares })
  })
  return [say('bid', { bid, left: cash - bid }), ...choices]
}

export function describePreview(
  { view, consequences }: Preview<Business>,
  _names: readonly string[],
  words: Words,
): string[] {
  const lines = consequences.flatMap((consequence) => {
    if (consequence.type === 'sales') {
      return consequence.sold.flatMap((sold) => describeOwnSale(view, sold, words))
    }
    if (consequence.type !== 'answer' || !('bid' in consequence.move)) return []
    return describeOwnBid(view, consequence.seat, consequence.move, words)
  })
  return [...lines, words.say('business.preview.sealed')]
}

/** What stands around the grid: the hands, the legend and the charts. */

import { atSeat, type Seat, seatsUpTo } from '../../../rules/seat.js'
import { COLOURS } from '../../../rules/stocks/colour.js'
import { CEILING, capitalsIn, FLOOR } from '../../../rules/stocks/market.js'
import type { Position } from '../../../rules/stocks/model.js'
import type { Words } from '../../../support/words.js'
import type { Protocol } from '../../protocol.js'
import type { Chart, Series, SheetBody, SheetCard } from '../../sheet/sheet.js'
import { gridOf } from './grid.js'
import { capitalLetter, cardText } from './signs.js'
import { consequencesOf, type StockGame, type StockTypes, type Style } from './style.js'

/** A hand that the reader may not see shows only the cards already played. */
function handOf(
  { pack: { deck, hand } }: Style,
  { setup, view }: StockGame,
  seat: Seat,
  words: Words,
): SheetCard[] {
  const { played } = atSeat(view.seats, seat)
  const unclaimed: (string | null)[] = [...played]
  const known = (atSeat(setup.deal.hands, seat) ?? played).map((name) => deck.named(name))
  return Object.entries(hand).flatMap(([size, count]) => {
    const shaded = size !== 'small'
    const shown = known
      .filter((card) => card.size === size)
      .map((card): SheetCard => {
        const index = unclaimed.indexOf(card.name)
        if (index >= 0) unclaimed[index] = null
        return {
          face: { text: cardText(card, words), paint: card.colour },
          shaded,
          playedIn: index + 1 || null,
        }
      })
    return [
      ...shown,
      ...Array<SheetCard>(count - shown.length).fill({ face: null, shaded, playedIn: null }),
    ]
  })
}

function legendOf({ legend, zeroes }: Style, words: Words): SheetBody['legend'] {
  const text = (key: string): string => words.sayUnchecked(`stocks.legend.${key}`)
  return [
    { sample: { runs: [{ text: String(CEILING), mark: 'over' }] }, text: text('over') },
    {
      sample: { runs: [zeroes ? { text: String(FLOOR), mark: 'under' } : { text: '×4' }] },
      text: words.sayUnchecked(`${legend}.under`),
    },
    {
      sample: { runs: [{ text: '25', mark: 'struck' }, { text: '10' }] },
      text: words.sayUnchecked(`${legend}.struck`),
    },
    { sample: { runs: [{ text: '420', style: 'italic' }] }, text: text('cash') },
  ]
}

function chartsOf(style: Style, { game, names }: Protocol<StockTypes>, words: Words): Chart[] {
  const { seatCount } = game.setup
  const moments: [number, Position][] = [[0, style.opening(seatCount)]]
  for (const { type, round, seat, position } of consequencesOf(game.steps)) {
    const at = type === 'turn' ? round - 1 + seat / seatCount : (moments.at(-1)?.[0] ?? 0)
    moments.push([at, position])
  }
  const trace = (value: (position: Position) => number): Series['points'] =>
    moments.map(([at, position]) => [at, value(position)])
  const { rounds } = game.view
  return [
    {
      title: words.say('stocks.chart.prices'),
      rounds,
      scale: { kind: 'linear', ticks: [FLOOR, 50, 100, 150, 200, CEILING] },
      series: COLOURS.map((paint) => ({
        label: capitalLetter(paint, words),
        paint,
        points: trace(({ prices }) => prices[paint]),
      })),
    },
    {
      title: words.say('stocks.chart.capitals'),
      rounds,
      scale: { kind: 'log' },
      series: names.map((_, index) => ({
        label: String(index + 1),
        ink: index + 1,
        points: trace((position) => atSeat(capitalsIn(position), index + 1)),
      })),
    },
  ]
}

export function stockSheet(style: Style, protocol: Protocol<StockTypes>, words: Words): SheetBody {
  const { game } = protocol
  return {
    ...gridOf(style, game, words),
    hands: seatsUpTo(game.setup.seatCount).map((seat) => handOf(style, game, seat, words)),
    legend: legendOf(style, words),
    charts: chartsOf(style, protocol, words),
  }
}

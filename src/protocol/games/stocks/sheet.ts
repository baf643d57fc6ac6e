/** What stands around the grid: the hands, the legend and the charts. */

import { atSeat, type Seat, seatsUpTo } from '../../../rules/seat.js'
import { COLOURS } from '../../../rules/stocks/colour.js'
import { sizesUnknown } from '../../../rules/stocks/hands.js'
import { CEILING, capitalsIn, FLOOR } from '../../../rules/stocks/market.js'
import type { Position } from '../../../rules/stocks/model.js'
import type { Words } from '../../../support/words.js'
import type { Protocol } from '../../protocol.js'
import type { Chart, Run, Series, SheetBody, SheetCard } from '../../sheet/sheet.js'
import { cellOf } from '../../sheet/sheet.js'
import { gridOf } from './grid.js'
import { capitalLetter, cardText } from './signs.js'
import {
  consequencesOf,
  firstPositionOf,
  type StockGame,
  type StockTypes,
  type Style,
} from './style.js'

/**
 * The cards held at the start. A hand that the reader may not see shows only those played since.
 */
function handOf(
  { pack }: Style,
  { setup: { deal }, view }: StockGame,
  seat: Seat,
  words: Words,
): SheetCard[] {
  const earlier = deal.start ? atSeat(deal.start.played, seat) : []
  const played = atSeat(view.seats, seat).played.slice(earlier.length)
  const known = atSeat(deal.hands, seat) ?? played
  const hiddenCounts = sizesUnknown(pack, [...earlier, ...known])
  // A hand may hold a card twice, so each round is given to one copy only.
  const unmatched: (string | null)[] = [...played]
  const takeRound = (name: string): number | null => {
    const index = unmatched.indexOf(name)
    if (index < 0) return null
    unmatched[index] = null
    return earlier.length + index + 1
  }
  return Object.entries(hiddenCounts).flatMap(([size, hiddenCount]) => {
    const shaded = size !== 'small'
    const cards = known.map((name) => pack.deck.named(name)).filter((card) => card.size === size)
    const shown = cards.map((card): SheetCard => {
      const face = { text: cardText(card, words), paint: card.colour }
      return { face, shaded, playedIn: takeRound(card.name) }
    })
    const hidden: SheetCard = { face: null, shaded, playedIn: null }
    return [...shown, ...Array<SheetCard>(hiddenCount).fill(hidden)]
  })
}

function legendOf({ legend, zeroes }: Style, words: Words): SheetBody['legend'] {
  const over: Run = { text: String(CEILING), mark: 'over' }
  const under: Run = zeroes ? { text: String(FLOOR), mark: 'under' } : { text: '×4' }
  const struck: Run[] = [{ text: '25', mark: 'struck' }, { text: '10' }]
  return [
    { sample: { runs: [over] }, text: words.say('stocks.legend.over') },
    { sample: { runs: [under] }, text: words.say(`${legend}.under`) },
    { sample: { runs: struck }, text: words.say(`${legend}.struck`) },
    { sample: cellOf('420', 'italic'), text: words.say('stocks.legend.cash') },
  ]
}

/** Every position of the game, each with how many rounds had been played by then. */
function historyOf(style: Style, game: StockGame): [number, Position][] {
  const { setup, steps } = game
  const { start = { round: 1, mover: 1 } } = setup.deal
  let played = start.round - 1 + (start.mover - 1) / setup.seatCount
  const history: [number, Position][] = [[played, firstPositionOf(style, game)]]
  for (const { type, round, seat, position } of consequencesOf(steps)) {
    if (type === 'turn') played = round - 1 + seat / setup.seatCount
    history.push([played, position])
  }
  return history
}

function chartsOf(style: Style, game: StockGame, words: Words): Chart[] {
  const history = historyOf(style, game)
  const trace = (value: (position: Position) => number): Series['points'] =>
    history.map(([played, position]) => [played, value(position)])
  const prices = COLOURS.map((paint) => ({
    label: capitalLetter(paint, words),
    paint,
    points: trace((position) => position.prices[paint]),
  }))
  const capitals = seatsUpTo(game.setup.seatCount).map((seat) => ({
    label: String(seat),
    ink: seat,
    points: trace((position) => atSeat(capitalsIn(position), seat)),
  }))
  const { rounds } = game.view
  const priceScale = { kind: 'linear', ticks: [FLOOR, 50, 100, 150, 200, CEILING] } as const
  return [
    { title: words.say('stocks.chart.prices'), rounds, scale: priceScale, series: prices },
    { title: words.say('stocks.chart.capitals'), rounds, scale: { kind: 'log' }, series: capitals },
  ]
}

export function stockSheet(style: Style, protocol: Protocol<StockTypes>, words: Words): SheetBody {
  const { game } = protocol
  return {
    ...gridOf(style, game, words),
    hands: seatsUpTo(game.setup.seatCount).map((seat) => handOf(style, game, seat, words)),
    legend: legendOf(style, words),
    charts: chartsOf(style, game, words),
  }
}

/** What stands around Aktsioner's grid: the hands, the legend and the charts. */
import { cardNamed, SIZES } from '../../rules/aktsioner/card.js'
import { COLOURS } from '../../rules/aktsioner/colour.js'
import { CEILING, capitalsIn, FLOOR, openingPosition } from '../../rules/aktsioner/market.js'
import { FORMATS, type Position } from '../../rules/aktsioner/model.js'
import type { Aktsioner } from '../../rules/aktsioner/state.js'
import { atSeat, type Seat, seatsUpTo } from '../../rules/seat.js'
import type { SeenGame } from '../../rules/seen-game.js'
import type { Words } from '../../text/words.js'
import type { Protocol } from '../protocol.js'
import type { Chart, Series, SheetBody, SheetCard } from '../sheet.js'
import { gridOf } from './grid.js'
import { capitalLetter, cardText } from './signs.js'

/** A hand that the reader may not see shows only the cards already played. */
function handOf({ setup, view }: SeenGame<Aktsioner>, seat: Seat, words: Words): SheetCard[] {
  const { played } = atSeat(view.seats, seat)
  const unclaimed: (string | null)[] = [...played]
  const known = (atSeat(setup.deal.hands, seat) ?? played).map((name): SheetCard => {
    const card = cardNamed(name)
    const index = unclaimed.indexOf(name)
    if (index >= 0) unclaimed[index] = null
    return {
      face: { text: cardText(card, words), paint: card.colour },
      shaded: card.size === 'big',
      playedIn: index + 1 || null,
    }
  })
  return SIZES.flatMap((size) => {
    const shaded = size === 'big'
    const shown = known.filter((card) => card.shaded === shaded)
    const hidden = FORMATS[setup.options.format][size] - shown.length
    return [...shown, ...Array<SheetCard>(hidden).fill({ face: null, shaded, playedIn: null })]
  })
}

function legendOf(words: Words): SheetBody['legend'] {
  const text = (key: string): string => words.say(`aktsioner.legend.${key}`)
  return [
    { sample: { runs: [{ text: String(CEILING), mark: 'over' }] }, text: text('over') },
    { sample: { runs: [{ text: String(FLOOR), mark: 'under' }] }, text: text('under') },
    { sample: { runs: [{ text: '25', mark: 'struck' }, { text: '10' }] }, text: text('struck') },
    { sample: { runs: [{ text: '420', style: 'italic' }] }, text: text('cash') },
  ]
}

function chartsOf({ game, names }: Protocol<Aktsioner>, words: Words): Chart[] {
  const { seatCount } = game.setup
  const moments: [number, Position][] = [[0, openingPosition(seatCount)]]
  for (const { type, round, seat, position } of game.steps.flatMap(({ events }) => events)) {
    const at = type === 'turn' ? round - 1 + seat / seatCount : (moments.at(-1)?.[0] ?? 0)
    moments.push([at, position])
  }
  const trace = (value: (position: Position) => number): Series['points'] =>
    moments.map(([at, position]) => [at, value(position)])
  const { rounds } = game.view
  return [
    {
      title: words.say('aktsioner.chart.prices'),
      rounds,
      scale: { kind: 'linear', ticks: [FLOOR, 50, 100, 150, 200, CEILING] },
      series: COLOURS.map((paint) => ({
        label: capitalLetter(paint, words),
        paint,
        points: trace(({ prices }) => prices[paint]),
      })),
    },
    {
      title: words.say('aktsioner.chart.capitals'),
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

export function sheetBody(protocol: Protocol<Aktsioner>, words: Words): SheetBody {
  const { game } = protocol
  return {
    ...gridOf(game, words),
    hands: seatsUpTo(game.setup.seatCount).map((seat) => handOf(game, seat, words)),
    legend: legendOf(words),
    charts: chartsOf(protocol, words),
  }
}

/** Breaking Black's blank: the grid of turns, then the corporations as they stand, and charts. */

import { OPENING_CASH, TIERS } from '../../../rules/breaking-black/constants.js'
import {
  findCorporation,
  payoutOf,
  tierOf,
  unsoldOf,
  worthOf,
} from '../../../rules/breaking-black/corporation.js'
import type { BreakingBlack, Corporation, Market } from '../../../rules/breaking-black/model.js'
import { type Seat, seatsUpTo } from '../../../rules/seat.js'
import type { SeenGame } from '../../../rules/seen-game.js'
import type { Words } from '../../../support/words.js'
import { range } from '../../lists.js'
import type { Protocol } from '../../protocol.js'
import {
  type Cell,
  type Chart,
  cellOf,
  EMPTY,
  linearScale,
  type Row,
  type Series,
  type SheetBody,
  valuesIn,
} from '../../sheet/sheet.js'
import type { Purpose } from '../presenter.js'
import { allConsequences } from '../shared-parts.js'
import { accountCells, accountsSection, gridOf, nameSection, seatColumns } from './grid.js'
import { TIERS_FROM_TOP } from './tiers.js'

type Game = SeenGame<BreakingBlack>

const MOST_LINES_IN_A_CHART = 8

/** The top tier keeps no refined stock, and posts no price. */
const stockOfTier = (tier: number): ('factories' | 'raw' | 'refined' | 'posted')[] =>
  tier === TIERS ? ['factories', 'raw'] : ['factories', 'raw', 'refined', 'posted']

const countCell = (count: number | null): Cell => (count ? cellOf(String(count)) : EMPTY)

function corporationRow(corporation: Corporation): Row {
  const tiers = TIERS_FROM_TOP.flatMap((tier) => {
    const { price: posted, ...counts } = tierOf(corporation, tier)
    const stock = { ...counts, posted }
    return stockOfTier(tier).map((key) => countCell(stock[key]))
  })
  const shares = corporation.shares.map((held, index) => ({ ...countCell(held), ink: index + 1 }))
  const name = cellOf(corporation.name, 'bold')
  const unsold = countCell(unsoldOf(corporation))
  const cells = [name, ...tiers, ...accountCells(corporation), ...shares, unsold]
  return { seat: corporation.runner, kind: 'turn', cells }
}

function corporationsAnnex({ corporations, cash }: Market, words: Words): SheetBody['annex'] {
  if (corporations.length === 0) return undefined
  const say = words.under('breaking-black.sheet')
  const tiers = TIERS_FROM_TOP.map((tier) => ({
    title: say('tier', { tier }),
    columns: stockOfTier(tier).map((key) => ({ heading: say(key), room: 2 })),
  }))
  const holders = [...seatColumns(cash.length, 2), { heading: say('unsold'), room: 2 }]
  const shares = { title: say('shares'), columns: holders }
  return {
    title: say('annex'),
    corner: say('number'),
    sections: [nameSection(words), ...tiers, accountsSection(words), shares],
    rounds: corporations.map((each, index) => ({
      number: index + 1,
      rows: [corporationRow(each)],
    })),
  }
}

interface RoundEnd {
  readonly round: number
  readonly market: Market
}

function roundEnds(game: Game): RoundEnd[] {
  const consequences = allConsequences(game)
  return range(0, game.view.round).flatMap((round) => {
    const last = consequences.findLast((consequence) => consequence.round <= round)
    return last ? [{ round, market: last.market }] : []
  })
}

function worthSeries({ name, runner }: Corporation, ends: readonly RoundEnd[]): Series {
  const points = ends.flatMap(({ round, market }) => {
    const corporation = findCorporation(market, name)
    return corporation ? [[round, worthOf(corporation)] as const] : []
  })
  return { label: name, ink: runner, points }
}

function payoutSeries(seat: Seat, ends: readonly RoundEnd[]): Series {
  const points = ends.map(({ round, market }) => [round, payoutOf(market)[seat - 1] ?? 0] as const)
  return { label: String(seat), ink: seat, points }
}

function chartsOf(game: Game, words: Words): Chart[] {
  const ends = roundEnds(game)
  if (ends.length < 2) return []
  const say = words.under('breaking-black.sheet')
  const chart = (title: string, series: Series[]): Chart => ({
    title,
    corner: say('round'),
    rounds: Math.max(1, game.view.round),
    scale: linearScale(Math.max(OPENING_CASH, ...valuesIn(series))),
    series,
  })
  const richestFirst = game.view.market.corporations.toSorted((a, b) => worthOf(b) - worthOf(a))
  const worths = richestFirst.slice(0, MOST_LINES_IN_A_CHART).map((each) => worthSeries(each, ends))
  const payouts = seatsUpTo(game.setup.seatCount).map((seat) => payoutSeries(seat, ends))
  const charts = [chart(say('worth-chart'), worths), chart(say('payout-chart'), payouts)]
  return charts.filter(({ series }) => series.length > 0)
}

export function sheetBody(
  protocol: Protocol<BreakingBlack>,
  words: Words,
  purpose: Purpose,
): SheetBody {
  const { game } = protocol
  const say = words.under('breaking-black.legend')
  return {
    ...gridOf(protocol, words, purpose),
    hands: [],
    legend: [
      { sample: cellOf(say('letters'), 'bold'), text: say('chain') },
      { sample: cellOf('3A'), text: say('bought') },
      { sample: cellOf('+2A (7)'), text: say('deals') },
    ],
    annex: corporationsAnnex(game.view.market, words),
    charts: chartsOf(game, words),
  }
}

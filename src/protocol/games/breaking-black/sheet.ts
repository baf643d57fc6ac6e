/** Breaking Black's blank: a row a turn, along the chain from tier 5 to tier 1, then the shares and the money. */
import {
  findCorporation,
  payoutOf,
  tierOf,
  unsoldOf,
  worthOf,
} from '../../../rules/breaking-black/corporation.js'
import {
  type ActionResult,
  type BreakingBlack,
  type Consequence,
  type Market,
  OPENING_CASH,
  TIERS,
} from '../../../rules/breaking-black/model.js'
import { type Seat, seatsUpTo } from '../../../rules/seat.js'
import type { SeenGame } from '../../../rules/seen-game.js'
import type { Words } from '../../../support/words.js'
import type { Protocol } from '../../protocol.js'
import {
  type Cell,
  type Chart,
  type Column,
  cellOf,
  EMPTY,
  empties,
  linearScale,
  noteCell,
  type Row,
  type Section,
  type Series,
  type SheetBody,
} from '../../sheet/sheet.js'
import type { Purpose } from '../presenter.js'
import { closingRows } from '../shared-parts.js'

type Game = SeenGame<BreakingBlack>

const DOWNWARDS = seatsUpTo(TIERS).reverse()
/** Tier 5 posts no price. */
const deedsOfTier = (tier: number): string[] =>
  ['build', 'buy', 'refine', 'price'].slice(0, tier === TIERS ? 3 : 4)
const CHAIN_WIDTH = DOWNWARDS.flatMap(deedsOfTier).length
const ROUNDS_ON_AN_EMPTY_BLANK = 12
const DEALS_IN_A_ROW = 2
const MOST_LINES_IN_A_CHART = 8

const widthOf = (seatCount: number): number => CHAIN_WIDTH + 4 + seatCount
const seatColumns = (seatCount: number, room: number): Column[] =>
  seatsUpTo(seatCount).map((ink) => ({ heading: String(ink), ink, room }))

function sectionsOf(seatCount: number, words: Words): Section[] {
  const say = (key: string, figures = {}): string =>
    words.sayUnchecked(`breaking-black.sheet.${key}`, figures)
  const tiers = DOWNWARDS.map((tier) => ({
    title: say('tier', { tier }),
    columns: deedsOfTier(tier).map(
      (deed): Column => ({ heading: say(deed), paint: 'black', room: deed === 'buy' ? 3 : 2 }),
    ),
  }))
  return [
    { title: '', columns: [{ heading: say('corporation'), room: 2 }] },
    ...tiers,
    { title: say('shares'), columns: [{ heading: say('deals'), room: 12 }] },
    {
      title: say('accounts'),
      columns: [
        { heading: say('cash'), room: 3 },
        { heading: say('worth'), room: 3 },
      ],
    },
    { title: say('players'), columns: seatColumns(seatCount, 3) },
  ]
}

function chainCell(deeds: readonly ActionResult[], tier: number, kind: string): Cell {
  const actions = deeds
    .map(({ action }) => action)
    .filter((action) => action.do === kind && 'tier' in action && action.tier === tier)
  const last = actions.at(-1)
  if (last?.do === 'price') return cellOf(String(last.price ?? '—'), 'italic')
  const bySource = new Map<string, number>()
  for (const action of actions) {
    const source = action.do === 'buy' ? (action.from ?? '') : ''
    bySource.set(source, (bySource.get(source) ?? 0) + ('count' in action ? action.count : 0))
  }
  const text = [...bySource].map(([source, count]) => count + source).join(' ')
  if (kind === 'build') return cellOf(text && `+${text}`, 'bold')
  return { ...cellOf(text), shaded: kind === 'refine' && tier === TIERS && text !== '' }
}

function dealsOf(deeds: readonly ActionResult[]): string[] {
  return deeds.flatMap(({ action, corporation, sum }) =>
    'tier' in action
      ? []
      : [
          `${action.do === 'found' ? '*' : action.do === 'invest' ? '+' : '−'}${action.count}${corporation} (${sum})`,
        ],
  )
}

const moneyCells = (sums: readonly number[], isFinal: boolean): Cell[] =>
  sums.map((sum, index) => ({
    ...cellOf(String(sum), isFinal ? 'bold' : 'italic'),
    ink: index + 1,
    shaded: isFinal,
  }))

function rowsOf(consequence: Consequence, names: readonly string[], words: Words): Row[] {
  const { seat, market } = consequence
  const width = widthOf(market.cash.length)
  const say = (key: string, figures = {}): string =>
    words.sayUnchecked(`breaking-black.sheet.${key}`, figures)
  const aside = (whose: Seat, text: string): Row => ({
    seat: whose,
    kind: 'aside',
    cells: [noteCell(text, width)],
  })
  if (consequence.type === 'resume') return [aside(seat, say('resume'))]
  const changes = consequence.changes.map(({ corporation, runner }) =>
    aside(
      runner ?? seat,
      say(runner ? 'control' : 'closed', { corporation, name: names[(runner ?? 0) - 1] ?? '' }),
    ),
  )
  if (consequence.type === 'out') return [aside(seat, say(consequence.why)), ...changes]
  const passing = consequence.move.passUntil
    ? [aside(seat, say('pass-until', { round: consequence.move.passUntil }))]
    : []
  if (passing.length > 0 && !consequence.corporation && consequence.deeds.length === 0)
    return passing

  const { deeds, corporation, round } = consequence
  const deals = dealsOf(deeds)
  const lines = Array.from(
    { length: Math.max(1, Math.ceil(deals.length / DEALS_IN_A_ROW)) },
    (_, index) => deals.slice(index * DEALS_IN_A_ROW, (index + 1) * DEALS_IN_A_ROW).join(' '),
  )
  const run = findCorporation(market, corporation)
  const chain = corporation
    ? [
        cellOf(corporation, 'bold'),
        ...DOWNWARDS.flatMap((tier) =>
          deedsOfTier(tier).map((kind) => chainCell(deeds, tier, kind)),
        ),
      ]
    : [
        noteCell(
          say(round === 0 ? 'opening-turn' : 'manager', { deals: deals.length }),
          1 + CHAIN_WIDTH,
        ),
      ]
  const accounts = run
    ? [cellOf(String(run.cash), 'italic'), cellOf(String(worthOf(run)), 'bold')]
    : empties(2)
  const [first = '', ...more] = lines
  return [
    {
      seat,
      kind: corporation || round === 0 ? 'turn' : 'aside',
      cells: [...chain, cellOf(first), ...accounts, ...moneyCells(market.cash, false)],
    },
    ...more.map(
      (text): Row => ({
        seat,
        kind: 'aside',
        cells: [noteCell('', 1 + CHAIN_WIDTH), cellOf(text), ...empties(2 + market.cash.length)],
      }),
    ),
    ...changes,
    ...passing,
  ]
}

const consequencesOf = ({ steps }: Game): Consequence[] =>
  steps.flatMap(({ consequences }) => consequences)

function roundsOf(
  { game, names }: Protocol<BreakingBlack>,
  words: Words,
  purpose: Purpose,
): SheetBody['rounds'] {
  const { view, setup, status } = game
  const width = widthOf(setup.seatCount)
  const toCome = (seat: Seat | null): Row => ({ seat, kind: 'to-come', cells: empties(width) })
  const seats = seatsUpTo(setup.seatCount)
  if (purpose === 'empty')
    return [0, ...seatsUpTo(ROUNDS_ON_AN_EMPTY_BLANK)].map((number) => ({
      number,
      rows: number ? [...seats, 0].map(() => toCome(null)) : seats.map(toCome),
    }))
  const payout: Row = {
    seat: null,
    kind: 'turn',
    cells: [
      noteCell(words.say('breaking-black.sheet.payout'), width - setup.seatCount),
      ...moneyCells(payoutOf(view.market), true),
    ],
  }
  // A manager's plain pass would only lengthen the sheet.
  const isShown = (consequence: Consequence): boolean =>
    purpose === 'row' ||
    consequence.type !== 'turn' ||
    consequence.round === 0 ||
    consequence.corporation !== null ||
    consequence.deeds.length > 0 ||
    Boolean(consequence.move.passUntil)
  const consequences = consequencesOf(game).filter(isShown)
  const rounds = [0, ...seatsUpTo(view.round)].map((number) => ({
    number,
    rows: [
      ...consequences
        .filter(({ round }) => round === number)
        .flatMap((consequence) => rowsOf(consequence, names, words)),
      ...closingRows(game, number, width, words),
      ...(number === view.round
        ? status === 'finished'
          ? [payout]
          : game.awaiting.map(toCome)
        : []),
    ],
  }))
  return rounds.filter(({ rows }) => rows.length > 0)
}

function corporationsOf({ corporations, cash }: Market, words: Words): SheetBody['annex'] {
  const say = (key: string, figures = {}): string =>
    words.sayUnchecked(`breaking-black.sheet.${key}`, figures)
  const stock = (tier: number): string[] =>
    ['factories', 'raw', 'refined', 'posted'].slice(0, tier === TIERS ? 2 : 4)
  const figure = (count: number | null): Cell => (count ? cellOf(String(count)) : EMPTY)
  const rounds = corporations.map((corporation, index) => {
    const tiers = DOWNWARDS.flatMap((tier) => {
      const { factories, raw, refined, price } = tierOf(corporation, tier)
      return [factories, raw, refined, price].slice(0, stock(tier).length).map(figure)
    })
    const shares = corporation.shares.map((held, seat) => ({ ...figure(held), ink: seat + 1 }))
    const cells = [
      cellOf(corporation.name, 'bold'),
      ...tiers,
      cellOf(String(corporation.cash), 'italic'),
      cellOf(String(worthOf(corporation)), 'bold'),
      ...shares,
      figure(unsoldOf(corporation)),
    ]
    return { number: index + 1, rows: [{ seat: corporation.runner, kind: 'turn' as const, cells }] }
  })
  const sections = [
    { title: '', columns: [{ heading: say('corporation'), room: 2 }] },
    ...DOWNWARDS.map((tier) => ({
      title: say('tier', { tier }),
      columns: stock(tier).map((key) => ({ heading: say(key), room: 2 })),
    })),
    {
      title: say('accounts'),
      columns: [
        { heading: say('cash'), room: 3 },
        { heading: say('worth'), room: 3 },
      ],
    },
    {
      title: say('shares'),
      columns: [...seatColumns(cash.length, 2), { heading: say('unsold'), room: 2 }],
    },
  ]
  return rounds.length > 0
    ? { title: say('annex'), corner: say('number'), sections, rounds }
    : undefined
}

function chartsOf(game: Game, words: Words): Chart[] {
  const { view } = game
  const consequences = consequencesOf(game)
  const markets = [0, ...seatsUpTo(view.round)].flatMap((round) => {
    const market = consequences.findLast((consequence) => consequence.round <= round)?.market
    return market ? [{ round, market }] : []
  })
  const chart = (key: string, series: Series[]): Chart => ({
    title: words.sayUnchecked(`breaking-black.sheet.${key}`),
    corner: words.say('breaking-black.sheet.round'),
    rounds: Math.max(1, view.round),
    scale: linearScale(
      Math.max(OPENING_CASH, ...series.flatMap(({ points }) => points.map(([, value]) => value))),
    ),
    series,
  })
  const richest = view.market.corporations
    .toSorted((a, b) => worthOf(b) - worthOf(a))
    .slice(0, MOST_LINES_IN_A_CHART)
  const worths = richest.map(({ name, runner }) => ({
    label: name,
    ink: runner,
    points: markets.flatMap(({ round, market }) => {
      const corporation = findCorporation(market, name)
      return corporation ? [[round, worthOf(corporation)] as const] : []
    }),
  }))
  const payouts = seatsUpTo(game.setup.seatCount).map((ink) => ({
    label: String(ink),
    ink,
    points: markets.map(({ round, market }) => [round, payoutOf(market)[ink - 1] ?? 0] as const),
  }))
  return markets.length > 1
    ? [...(worths.length > 0 ? [chart('worth-chart', worths)] : []), chart('payout-chart', payouts)]
    : []
}

export function sheetBody(
  protocol: Protocol<BreakingBlack>,
  words: Words,
  purpose: Purpose,
): SheetBody {
  const { game } = protocol
  const say = (key: string): string => words.sayUnchecked(`breaking-black.legend.${key}`)
  return {
    corner: words.say('breaking-black.sheet.round'),
    sections: sectionsOf(game.setup.seatCount, words),
    rounds: roundsOf(protocol, words, purpose),
    hands: [],
    legend: [
      { sample: cellOf(say('letters'), 'bold'), text: say('chain') },
      { sample: cellOf('3A'), text: say('bought') },
      { sample: cellOf('+2A (7)'), text: say('deals') },
    ],
    annex: corporationsOf(game.view.market, words),
    charts: chartsOf(game, words),
  }
}

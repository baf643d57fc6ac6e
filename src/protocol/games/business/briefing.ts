/** The position as a notice gives it: the lots, everyone's shares, and three months' prices. */

import {
  addShares,
  type Bundle,
  COLOUR_INITIALS,
  COLOURS,
  printBundle,
  timesContained,
} from '../../../rules/business/bundle.js'
import { type Card, LEAST_BID, type Sale, type View } from '../../../rules/business/model.js'
import { sharesOverLimit } from '../../../rules/business/move-checks.js'
import { printMove } from '../../../rules/business/notation.js'
import type { Business } from '../../../rules/business/state.js'
import { atSeat, type Seat } from '../../../rules/seat.js'
import type { Words } from '../../../support/words.js'
import type { Protocol } from '../../protocol.js'
import type { Briefing, Panel, Table } from '../presenter.js'
import { isAwaited, sinceOwnMove } from '../shared-parts.js'
import { monthName, newsOf } from './narration.js'

type Asking = Pick<Briefing, 'remarks' | 'example'>

export const colourHeadings = (words: Words): Table['columns'] =>
  COLOURS.map((paint) => ({ text: COLOUR_INITIALS[words.language][paint].toUpperCase(), paint }))

export const countsOf = (bundle: Bundle): string[] =>
  COLOURS.map((colour) => String(bundle[colour] ?? ''))

export function cardPanel(heading: string, sets: Card, multiplier: number, words: Words): Panel {
  const say = (key: string, figures = {}): string =>
    words.sayUnchecked(`business.panel.${key}`, figures)
  return {
    kind: 'table',
    heading,
    columns: [{ text: say('set') }, ...colourHeadings(words), { text: say('price') }],
    rows: sets.map(({ shares, price }, index) => ({
      cells: [String(index + 1), ...countsOf(shares), words.number(price * multiplier)],
      text: say('set-line', {
        set: index + 1,
        shares: printBundle(shares, words.language),
        price: price * multiplier,
      }),
    })),
  }
}

function panelsOf(view: View, names: readonly string[], words: Words): Panel[] {
  const say = (key: string, figures = {}): string =>
    words.sayUnchecked(`business.panel.${key}`, figures)
  const shown = (bundle: Bundle): string => printBundle(bundle, words.language)
  const columns = (first: string): Table['columns'] => [
    { text: say(first) },
    ...colourHeadings(words),
  ]
  const lots = view.lots.map((lot, index) => ({
    cells: [String(index + 1), ...countsOf(lot)],
    text: `${say('lot')} ${index + 1}: ${shown(lot)}`,
  }))
  const holders = view.seats.map(({ shares, out }, index) => {
    const name = atSeat(names, index + 1) + (out ? ` (${words.say(`out.${out}`)})` : '')
    return {
      seat: index + 1,
      cells: [name, ...countsOf(shares)],
      text: `${name}: ${shown(shares)}`,
    }
  })
  const cash = view.you === null ? null : atSeat(view.seats, view.you).cash
  const cards = (view.phase === 'over' ? [] : view.cards).map(({ month, multiplier, sets }) =>
    cardPanel(say('card', { month: monthName(month, words), multiplier }), sets, multiplier, words),
  )
  return [
    {
      kind: 'table',
      heading: say('holdings'),
      ...(cash !== null && { lead: say('cash', { cash }) }),
      columns: columns('player'),
      rows: holders,
    },
    ...(lots.length > 0
      ? [{ kind: 'table' as const, heading: say('lots'), columns: columns('lot'), rows: lots }]
      : []),
    ...cards,
  ]
}

function askToBid(view: View, words: Words): Asking {
  const lots = view.lots.map((_, index) => view.lots.length - index)
  const steps = ['bid', 'lots', 'paying'].map((step) =>
    words.sayUnchecked(`business.lesson.${step}`, {
      lots: lots.join(' '),
      first: view.lots.length,
    }),
  )
  return {
    remarks: [],
    example: {
      text: printMove(view, { bid: LEAST_BID, lots }, words.language),
      lesson: words.say('business.lesson.bid-form'),
      steps,
    },
  }
}

function askToSell(view: View, seat: Seat, words: Words): Asking {
  const { shares } = atSeat(view.seats, seat)
  const open = (view.cards[0]?.sets ?? [])
    .map((set, index) => ({ ...set, set: index + 1, times: timesContained(shares, set.shares) }))
    .filter(({ times }) => times > 0)
  const [first] = open
  let left = first ? addShares(shares, first.shares, -1) : shares
  const sale: Sale = { sell: first ? [{ set: first.set, times: 1 }] : [], drop: {} }
  for (const colour of COLOURS) {
    const count = Math.min(left[colour] ?? 0, sharesOverLimit(left, view.round))
    sale.drop = addShares(sale.drop, { [colour]: count })
    left = addShares(left, { [colour]: count }, -1)
  }
  const excess = sharesOverLimit(shares, view.round)
  return {
    remarks: [
      ...(open.length > 0
        ? [
            words.say('business.remark.can-sell', {
              sets: open.map(({ set }) => set).join(', '),
              count: open.length,
            }),
          ]
        : []),
      ...(excess > 0 ? [words.say('business.remark.excess', { excess })] : []),
      ...(view.round === view.rounds ? [words.say('business.remark.december')] : []),
    ],
    example: {
      text: printMove(view, sale, words.language),
      lesson: words.say('business.lesson.sell-form'),
      steps: [],
    },
  }
}

export function briefing({ game, names }: Protocol<Business>, words: Words): Briefing {
  const { view } = game
  const asking =
    isAwaited(game) &&
    view.you &&
    (view.phase === 'bid' ? askToBid(view, words) : askToSell(view, view.you, words))
  return {
    stage: words.say('business.stage', { phase: view.phase, month: monthName(view.round, words) }),
    news: sinceOwnMove(game).steps.flatMap(({ consequences }) =>
      consequences.flatMap((consequence) => newsOf(consequence, names, words)),
    ),
    impact: [],
    panels: panelsOf(view, names, words),
    ...(asking || { remarks: [], example: null }),
  }
}

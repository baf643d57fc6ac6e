/** The position as a notice gives it: the lots, everyone's shares, and three months' prices. */

import {
  addShares,
  type Bundle,
  COLOUR_INITIALS,
  COLOURS,
  printBundle,
} from '../../../rules/business/bundle.js'
import { LEAST_BID } from '../../../rules/business/constants.js'
import type { Card, Sale, View } from '../../../rules/business/model.js'
import { sharesOverLimit } from '../../../rules/business/move-checks.js'
import { printMove } from '../../../rules/business/notation.js'
import type { Business } from '../../../rules/business/state.js'
import { atSeat, type Seat } from '../../../rules/seat.js'
import type { SeenGame } from '../../../rules/seen-game.js'
import type { Words } from '../../../support/words.js'
import { range } from '../../lists.js'
import type { Protocol } from '../../protocol.js'
import type { Briefing, Panel, Table } from '../presenter.js'
import { isAwaited, nameWithExit, sinceOwnMove } from '../shared-parts.js'
import { monthName, newsOf } from './narration.js'
import type { SetOffer } from './sellable-sets.js'
import { sellableSets } from './sellable-sets.js'

type Request = Pick<Briefing, 'remarks' | 'example'>

export const colourHeadings = (words: Words): Table['columns'] =>
  COLOURS.map((paint) => ({ text: COLOUR_INITIALS[words.language][paint].toUpperCase(), paint }))

export const countsOf = (bundle: Bundle): string[] =>
  COLOURS.map((colour) => String(bundle[colour] ?? ''))

export function cardPanel(heading: string, sets: Card, multiplier: number, words: Words): Panel {
  const say = words.under('business.panel')
  const rows = sets.map(({ shares, price: basePrice }, index) => {
    const set = index + 1
    const price = basePrice * multiplier
    return {
      cells: [String(set), ...countsOf(shares), words.number(price)],
      text: say('set-line', { set, shares: printBundle(shares, words.language), price }),
    }
  })
  const columns = [{ text: say('set') }, ...colourHeadings(words), { text: say('price') }]
  return { kind: 'table', heading, columns, rows }
}

function holdingsPanel(view: View, names: readonly string[], words: Words): Panel {
  const say = words.under('business.panel')
  const rows = view.seats.map(({ shares, out }, index) => {
    const seat = index + 1
    const name = nameWithExit(atSeat(names, seat), out, words)
    const text = `${name}: ${printBundle(shares, words.language)}`
    return { seat, cells: [name, ...countsOf(shares)], text }
  })
  const columns = [{ text: say('player') }, ...colourHeadings(words)]
  const panel: Panel = { kind: 'table', heading: say('holdings'), columns, rows }
  const cash = view.you === null ? null : atSeat(view.seats, view.you).cash
  return cash === null ? panel : { ...panel, lead: say('cash', { cash }) }
}

function lotsPanel({ lots }: View, words: Words): Panel {
  const say = words.under('business.panel')
  const rows = lots.map((lot, index) => ({
    cells: [String(index + 1), ...countsOf(lot)],
    text: `${say('lot')} ${index + 1}: ${printBundle(lot, words.language)}`,
  }))
  const columns = [{ text: say('lot') }, ...colourHeadings(words)]
  return { kind: 'table', heading: say('lots'), columns, rows }
}

function panelsOf(view: View, names: readonly string[], words: Words): Panel[] {
  const panels = [holdingsPanel(view, names, words)]
  if (view.lots.length > 0) panels.push(lotsPanel(view, words))
  if (view.phase === 'over') return panels
  for (const { month, multiplier, sets } of view.cards) {
    const heading = words.say('business.panel.card', { month: monthName(month, words), multiplier })
    panels.push(cardPanel(heading, sets, multiplier, words))
  }
  return panels
}

function askToBid(view: View, words: Words): Request {
  const lots = range(1, view.lots.length).reverse()
  const say = words.under('business.lesson', { lots: lots.join(' '), first: view.lots.length })
  const text = printMove(view, { bid: LEAST_BID, lots }, words.language)
  const steps = [say('bid'), say('lots'), say('paying')]
  return { remarks: [], example: { text, lesson: say('bid-form'), steps } }
}

/** Sells one set, if there is one to sell, and drops whatever is still over the limit. */
function exampleSale(shares: Bundle, offer: SetOffer | undefined, month: number): Sale {
  let left = offer ? addShares(shares, offer.shares, -1) : shares
  let drop: Bundle = {}
  for (const colour of COLOURS) {
    const count = Math.min(left[colour] ?? 0, sharesOverLimit(left, month))
    drop = addShares(drop, { [colour]: count })
    left = addShares(left, { [colour]: count }, -1)
  }
  return { sell: offer ? [{ set: offer.set, times: 1 }] : [], drop }
}

function askToSell(view: View, seat: Seat, words: Words): Request {
  const say = words.under('business.remark')
  const { shares } = atSeat(view.seats, seat)
  const offers = sellableSets(view, shares)
  const sets = offers.map(({ set }) => set).join(', ')
  const excess = sharesOverLimit(shares, view.round)
  const remarks: string[] = []
  if (offers.length > 0) remarks.push(say('can-sell', { sets, count: offers.length }))
  if (excess > 0) remarks.push(say('excess', { excess }))
  if (view.round === view.rounds) remarks.push(say('december'))
  const text = printMove(view, exampleSale(shares, offers[0], view.round), words.language)
  return { remarks, example: { text, lesson: words.say('business.lesson.sell-form'), steps: [] } }
}

function requestOf(game: SeenGame<Business>, words: Words): Request {
  const { view } = game
  if (!isAwaited(game) || !view.you) return { remarks: [], example: null }
  return view.phase === 'bid' ? askToBid(view, words) : askToSell(view, view.you, words)
}

export function briefing({ game, names }: Protocol<Business>, words: Words): Briefing {
  const { view } = game
  const recent = sinceOwnMove(game).steps.flatMap(({ consequences }) => consequences)
  return {
    stage: words.say('business.stage', { phase: view.phase, month: monthName(view.round, words) }),
    news: recent.flatMap((consequence) => newsOf(consequence, names, words)),
    impact: [],
    panels: panelsOf(view, names, words),
    ...requestOf(game, words),
  }
}

/** Business's blank: the grid of months, then the year's prices and a chart of cash. */

import { printBundle } from '../../../rules/business/bundle.js'
import { MONTHS, SETS_ON_A_CARD } from '../../../rules/business/constants.js'
import type { Card } from '../../../rules/business/model.js'
import { deckOf, multiplierOf } from '../../../rules/business/options.js'
import { type Business, cardNumbered } from '../../../rules/business/state.js'
import { type Seat, seatsUpTo } from '../../../rules/seat.js'
import type { SeenGame } from '../../../rules/seen-game.js'
import type { Words } from '../../../support/words.js'
import { range } from '../../lists.js'
import type { Protocol } from '../../protocol.js'
import {
  type Cell,
  type Chart,
  cellOf,
  linearScale,
  type Round,
  type Section,
  type Series,
  type SheetBody,
  valuesIn,
} from '../../sheet/sheet.js'
import type { Purpose } from '../presenter.js'
import { gridOf } from './grid.js'
import { cashAfter, cashOf } from './history.js'

type Game = SeenGame<Business>
type Annex = SheetBody['annex']

function setSections(words: Words): Section[] {
  const say = words.under('business.sheet')
  const columns = [
    { heading: say('shares'), room: 9 },
    { heading: say('price'), room: 3 },
  ]
  return range(1, SETS_ON_A_CARD).map((set) => ({ title: say('set', { set }), columns }))
}

function cardRound(number: number, card: Card, words: Words, lastCells: Cell[] = []): Round {
  const cells = card.flatMap(({ shares, price }) => [
    cellOf(printBundle(shares, words.language)),
    cellOf(String(price), 'bold'),
  ])
  return { number, rows: [{ seat: null, kind: 'turn', cells: [...cells, ...lastCells] }] }
}

/** An empty blank lists the whole deck. */
function deckAnnex({ setup }: Game, words: Words): Annex {
  const { cards, bag } = deckOf(setup.options)
  return {
    title: words.say('business.sheet.deck', { bag: printBundle(bag, words.language) }),
    corner: words.say('business.sheet.card'),
    sections: setSections(words),
    rounds: cards.map((card, index) => cardRound(index + 1, card, words)),
  }
}

/** The months' cards, as far as they are known. */
function pricesAnnex({ setup: { options, deal } }: Game, words: Words): Annex {
  const say = words.under('business.sheet')
  const rounds = deal.cards.map((number, index) => {
    const month = index + 1
    const multiplier = multiplierOf(options, month)
    const shaded = multiplier > 1
    const times = { ...cellOf(shaded ? `×${multiplier}` : '', 'bold'), shaded }
    return cardRound(month, cardNumbered(options, number), words, [times])
  })
  const multipliers = { title: '', columns: [{ heading: say('times'), room: 3 }] }
  const sections = [...setSections(words), multipliers]
  return { title: say('prices'), corner: say('month'), sections, rounds }
}

function cashSeries(game: Game, seat: Seat): Series {
  const lastFullMonth = game.status === 'running' ? game.view.round - 1 : game.view.round
  const months = range(0, lastFullMonth)
  const points = months.map((month) => [month, cashAfter(game, seat, month) ?? 0] as const)
  return { label: String(seat), ink: seat, points }
}

function chartsOf(game: Game, words: Words): Chart[] {
  const say = words.under('business.sheet')
  const known = seatsUpTo(game.setup.seatCount).filter((seat) => cashOf(game, seat) !== null)
  if (known.length === 0) return []
  const series = known.map((seat) => cashSeries(game, seat))
  const scale = linearScale(Math.max(0, ...valuesIn(series)))
  return [{ title: say('chart'), corner: say('month'), rounds: MONTHS, scale, series }]
}

export function sheetBody({ game }: Protocol<Business>, words: Words, purpose: Purpose): SheetBody {
  const say = words.under('business.legend', { payouts: game.setup.options.payouts })
  return {
    ...gridOf(game, words, purpose),
    hands: [],
    legend: [
      { sample: cellOf('2×3'), text: say('sets') },
      { sample: cellOf('4, 6'), text: say('dice') },
      { sample: cellOf('+120', 'italic'), text: say('sum') },
    ],
    annex: purpose === 'empty' ? deckAnnex(game, words) : pricesAnnex(game, words),
    charts: chartsOf(game, words),
  }
}

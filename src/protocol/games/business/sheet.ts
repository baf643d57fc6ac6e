/** Business's blank: a row for each player and month, from the bid to the shares left; then the year's prices. */
import { type Bundle, COLOURS, printBundle, sizeOf } from '../../../rules/business/bundle.js'
import {
  type Consequence,
  deckOf,
  MONTHS,
  multiplierOf,
  SETS_ON_A_CARD,
} from '../../../rules/business/model.js'
import { type Business, cardNumbered } from '../../../rules/business/state.js'
import { atSeat, type Seat, seatsUpTo } from '../../../rules/seat.js'
import type { SeenGame } from '../../../rules/seen-game.js'
import type { Words } from '../../../support/words.js'
import type { Protocol } from '../../protocol.js'
import {
  type Cell,
  type Chart,
  cellOf,
  empties,
  linearScale,
  noteCell,
  type Row,
  type Section,
  type SheetBody,
} from '../../sheet/sheet.js'
import type { Purpose } from '../presenter.js'
import { closingRows } from '../shared-parts.js'
import { colourHeadings, countsOf } from './briefing.js'
import { setsSold } from './narration.js'

type Game = SeenGame<Business>
const WIDTH = 7 + 2 * COLOURS.length

function sectionsOf(words: Words): Section[] {
  const say = (key: string): string => words.sayUnchecked(`business.sheet.${key}`)
  const column = (key: string, room: number): Section['columns'][number] => ({
    heading: say(key),
    room,
  })
  const colours = colourHeadings(words).map(({ text, paint }) => ({
    heading: text,
    paint,
    room: 2,
  }))
  return [
    { title: say('auction'), columns: [column('bid', 4), column('dice', 5), column('lot', 2)] },
    { title: say('in-lot'), columns: colours },
    { title: say('sales'), columns: [column('sets', 12), column('sum', 5), column('drop', 8)] },
    { title: say('left'), columns: [...colours, column('cash', 6)] },
  ]
}

/** `null` while it is another's secret. A game that players have closed shows it in the result. */
export const cashOf = ({ view, result }: Game, seat: Seat): number | null =>
  atSeat(view.seats, seat).cash ?? result?.scores[seat - 1] ?? null

const consequencesOf = ({ steps }: Game): Consequence[] =>
  steps.flatMap(({ consequences }) => consequences)

/** Counted back from the present, which is all that a view has. */
function cashAfter(game: Game, seat: Seat, month: number): number | null {
  const later = consequencesOf(game).filter((consequence) => consequence.month > month)
  const paid = later.flatMap((consequence) =>
    consequence.type === 'auction'
      ? consequence.won.filter((won) => won.seat === seat).map(({ bid }) => -bid)
      : [],
  )
  const earned = later.flatMap((consequence) =>
    consequence.type === 'sales'
      ? consequence.sold.filter((sold) => sold.seat === seat).map(({ sum }) => sum)
      : [],
  )
  const now = cashOf(game, seat)
  return now === null ? null : [...paid, ...earned].reduce((cash, change) => cash - change, now)
}

class Ledger {
  readonly #game: Game
  readonly #words: Words
  readonly #holdings: Bundle[]

  constructor(game: Game, words: Words) {
    this.#game = game
    this.#words = words
    this.#holdings = [...(game.setup.deal.draws[0] ?? [])]
  }

  start(): Row[] {
    return this.#holdings.map((_, index) => ({
      seat: index + 1,
      kind: 'turn',
      cells: [
        noteCell(this.#words.say('business.sheet.start'), WIDTH - COLOURS.length - 1),
        ...this.#left(index + 1, 0),
      ],
    }))
  }

  /** To be called for each month in order. `null` for one who has done nothing in it yet. */
  row(seat: Seat, month: number): Row | null {
    const game = this.#game
    const consequences = consequencesOf(game).filter((consequence) => consequence.month === month)
    const auction = consequences.find((consequence) => consequence.type === 'auction')
    const won = auction?.won.find((each) => each.seat === seat)
    const sold = consequences
      .flatMap((consequence) => (consequence.type === 'sales' ? consequence.sold : []))
      .find((each) => each.seat === seat)
    const [bid] = consequences.flatMap((consequence) =>
      consequence.type === 'answer' && consequence.seat === seat && 'bid' in consequence.move
        ? [consequence.move.bid]
        : [],
    )
    if (!auction && !sold)
      return bid
        ? { seat, kind: 'turn', cells: [cellOf(String(bid), 'faint'), ...empties(WIDTH - 1)] }
        : null
    this.#holdings[seat - 1] = sold?.holding ?? won?.holding ?? atSeat(this.#holdings, seat)
    const shaded = multiplierOf(game.setup.options, month) > 1
    const cells = [
      cellOf(won ? String(won.bid) : auction ? '—' : '', 'bold'),
      cellOf(won?.rolls.join(', ') ?? ''),
      cellOf(String(won?.lot ?? '')),
      ...countsOf(won?.shares ?? {}).map((count) => cellOf(count)),
      { ...cellOf(sold ? setsSold(sold) : ''), shaded },
      { ...cellOf(sold?.sum ? this.#words.signed(sold.sum) : '', 'italic'), shaded },
      cellOf(
        sold && sizeOf(sold.sale.drop) > 0 ? printBundle(sold.sale.drop, this.#words.language) : '',
      ),
      ...this.#left(seat, month),
    ]
    return { seat, kind: 'turn', cells }
  }

  #left(seat: Seat, month: number): Cell[] {
    const cash = cashAfter(this.#game, seat, month)
    const isFinal = this.#game.status === 'finished' && month === this.#game.view.round
    const money =
      cash === null
        ? cellOf('?', 'faint')
        : { ...cellOf(this.#words.number(cash), isFinal ? 'bold' : 'italic'), shaded: isFinal }
    return [...countsOf(atSeat(this.#holdings, seat)).map((count) => cellOf(count)), money]
  }
}

function lotsNote(game: Game, month: number, words: Words): Row[] {
  const auction = consequencesOf(game).find(
    (consequence) => consequence.type === 'auction' && consequence.month === month,
  )
  const taken = auction?.type === 'auction' ? auction.won.map(({ lot }) => lot) : []
  const lots = (game.setup.deal.draws[month] ?? []).flatMap((lot, index) =>
    taken.includes(index + 1) ? [] : [`${index + 1} — ${printBundle(lot, words.language)}`],
  )
  const text = words.say(auction ? 'business.sheet.untaken' : 'business.sheet.on-offer', {
    lots: lots.join(';  '),
  })
  return lots.length > 0 ? [{ seat: null, kind: 'aside', cells: [noteCell(text, WIDTH)] }] : []
}

function roundsOf(game: Game, words: Words, purpose: Purpose): SheetBody['rounds'] {
  const ledger = new Ledger(game, words)
  const seats = seatsUpTo(game.setup.seatCount)
  const toCome = (seat: Seat): Row => ({ seat, kind: 'to-come', cells: empties(WIDTH) })
  if (purpose === 'empty')
    return [0, ...seatsUpTo(MONTHS)].map((number) => ({ number, rows: seats.map(toCome) }))
  const start = purpose === 'row' ? [] : ledger.start()
  const exits = consequencesOf(game).filter((consequence) => consequence.type === 'out')
  const months = seatsUpTo(MONTHS).map((number) => {
    const rows = seats.flatMap((seat): Row[] => {
      const exit = exits.find(
        (consequence) => consequence.seat === seat && consequence.month <= number,
      )
      const hasWon = consequencesOf(game).some(
        (consequence) =>
          consequence.type === 'auction' &&
          consequence.month === number &&
          consequence.won.some((won) => won.seat === seat),
      )
      const row = !exit || (exit.month === number && hasWon) ? ledger.row(seat, number) : null
      const leaving: Row[] =
        exit?.month === number
          ? [
              {
                seat,
                kind: 'aside',
                cells: [noteCell(words.sayUnchecked(`business.sheet.${exit.why}`), WIDTH)],
              },
            ]
          : []
      return [
        ...(row ? [row] : !exit && game.status === 'running' ? [toCome(seat)] : []),
        ...leaving,
      ]
    })
    return {
      number,
      rows: [
        ...(purpose === 'row' ? [] : lotsNote(game, number, words)),
        ...rows,
        ...closingRows(game, number, WIDTH, words),
      ],
    }
  })
  return [{ number: 0, rows: start }, ...months].filter(({ rows }) => rows.length > 0)
}

/** The months' cards as far as they are known; on an empty blank, the whole deck. */
function pricesOf(
  { setup: { options, deal } }: Game,
  words: Words,
  purpose: Purpose,
): SheetBody['annex'] {
  const say = (key: string, figures = {}): string =>
    words.sayUnchecked(`business.sheet.${key}`, figures)
  const isDeck = purpose === 'empty'
  const cards = isDeck
    ? deckOf(options).cards
    : deal.cards.map((number) => cardNumbered(options, number))
  const sets = seatsUpTo(SETS_ON_A_CARD).map((set) => ({
    title: say('set', { set }),
    columns: [
      { heading: say('shares'), room: 9 },
      { heading: say('price'), room: 3 },
    ],
  }))
  return {
    title: say(isDeck ? 'deck' : 'prices', {
      bag: printBundle(deckOf(options).bag, words.language),
    }),
    corner: say(isDeck ? 'card' : 'month'),
    sections: [
      ...sets,
      ...(isDeck ? [] : [{ title: '', columns: [{ heading: say('times'), room: 3 }] }]),
    ],
    rounds: cards.map((card, index) => {
      const multiplier = multiplierOf(options, index + 1)
      const cells = card.flatMap(({ shares, price }) => [
        cellOf(printBundle(shares, words.language)),
        cellOf(String(price), 'bold'),
      ])
      const times = isDeck
        ? []
        : [{ ...cellOf(multiplier > 1 ? `×${multiplier}` : '', 'bold'), shaded: multiplier > 1 }]
      return {
        number: index + 1,
        rows: [{ seat: null, kind: 'turn', cells: [...cells, ...times] }],
      }
    }),
  }
}

function chartsOf(game: Game, words: Words): Chart[] {
  const lastMonth = game.view.round - Number(game.status === 'running')
  const series = seatsUpTo(game.setup.seatCount)
    .filter((seat) => cashOf(game, seat) !== null)
    .map((ink) => ({
      label: String(ink),
      ink,
      points: [0, ...seatsUpTo(lastMonth)].map(
        (month) => [month, cashAfter(game, ink, month) ?? 0] as const,
      ),
    }))
  const scale = linearScale(
    Math.max(0, ...series.flatMap(({ points }) => points.map(([, cash]) => cash))),
  )
  return series.length > 0
    ? [
        {
          title: words.say('business.sheet.chart'),
          corner: words.say('business.sheet.month'),
          rounds: MONTHS,
          scale,
          series,
        },
      ]
    : []
}

export function sheetBody({ game }: Protocol<Business>, words: Words, purpose: Purpose): SheetBody {
  const say = (key: string): string =>
    words.sayUnchecked(`business.legend.${key}`, { payouts: game.setup.options.payouts })
  return {
    corner: words.say('business.sheet.month'),
    sections: sectionsOf(words),
    rounds: roundsOf(game, words, purpose),
    hands: [],
    legend: [
      { sample: cellOf('2×3'), text: say('sets') },
      { sample: cellOf('4, 6'), text: say('dice') },
      { sample: cellOf('+120', 'italic'), text: say('sum') },
    ],
    annex: pricesOf(game, words, purpose),
    charts: chartsOf(game, words),
  }
}

/** The rows of the blank: holdings, the card and prices, holdings again, and all capitals. */

import { atSeat, type Seat, seatsUpTo } from '../../../rules/seat.js'
import { isRecorded } from '../../../rules/stocks/card.js'
import { COLOURS, type Colour } from '../../../rules/stocks/colour.js'
import { CEILING, capitalsIn, FLOOR } from '../../../rules/stocks/market.js'
import type {
  Effect,
  Holding,
  OutConsequence,
  Position,
  TableConsequence,
  TableStart,
  TurnConsequence,
} from '../../../rules/stocks/model.js'
import type { Words } from '../../../support/words.js'
import { chunks, range, unique } from '../../lists.js'
import {
  type Cell,
  type Column,
  cellOf,
  EMPTY,
  empties,
  type Grid,
  noteCell,
  noteRow,
  type Row,
  type Run,
  rowToCome,
  type Section,
} from '../../sheet/sheet.js'
import { closingRows, takebackRows } from '../shared-parts.js'
import { capitalLetter, cardText } from './signs.js'
import { consequencesOf, type StockGame, type Style } from './style.js'

const HOLDING_COLUMNS = COLOURS.length + 1
const CARD_COLUMNS = COLOURS.length + 2
const SEEN_IN_A_ROW = 12

function sectionsOf(seatCount: number, words: Words): Section[] {
  const colours = (room: number): Column[] =>
    COLOURS.map((paint) => ({ heading: capitalLetter(paint, words), paint, room }))
  const cash = { heading: words.say('stocks.sheet.cash'), room: 6 }
  return [
    { title: words.say('stocks.sheet.before'), columns: [...colours(4), cash] },
    {
      title: words.say('stocks.sheet.prices'),
      columns: [{ heading: words.say('stocks.sheet.card'), room: 7 }, ...colours(3), cash],
    },
    { title: words.say('stocks.sheet.after'), columns: [...colours(4), cash] },
    {
      title: words.say('stocks.sheet.capital'),
      columns: seatsUpTo(seatCount).map((ink) => ({ heading: String(ink), ink, room: 7 })),
    },
  ]
}

class RowWriter {
  readonly #style: Style
  readonly #words: Words

  constructor(style: Style, words: Words) {
    this.#style = style
    this.#words = words
  }

  turn(turn: TurnConsequence, isFirst: boolean, isFinal: boolean): Row[] {
    const card = this.#style.pack.deck.named(turn.move.card)
    const shaded = card.size !== 'small'
    const trades = this.#style.hasTrades(turn.round)
    const holding = atSeat(turn.position.seats, turn.seat)
    const prices = COLOURS.map((colour) => ({
      runs: this.#price(turn, colour, isFirst),
      implied: this.#price(turn, colour, true),
      shaded,
    }))
    const cells: Cell[] = [
      ...(trades ? this.#holding(turn.afterTrade) : empties(HOLDING_COLUMNS)),
      { runs: [{ text: cardText(card, this.#words), style: 'bold' }], paint: card.colour, shaded },
      ...prices,
      this.#cash(turn.cashAfterCard),
      ...(trades ? this.#holding(holding) : empties(HOLDING_COLUMNS)),
      ...this.#capitals(turn.position, isFinal),
    ]
    // What the card pays its own player shows in that row's cash.
    const shown = turn.effects.filter((effect) => effect.seat !== turn.seat || 'held' in effect)
    return [
      { seat: turn.seat, kind: 'turn', cells },
      ...this.effects(shown, turn.position, turn.seat),
    ]
  }

  /** A row for each seat. The first has the prices, and the last has the capitals. */
  start({ round, mover, position, played }: TableStart): Row[] {
    const { prices, seats } = position
    const priceCells = COLOURS.map((colour) => cellOf(String(prices[colour]), 'bold'))
    const seen = played.flat().filter(isRecorded)
    const rows = seats.map((holding, index): Row => {
      const cells = [
        noteCell(
          index === 0 ? this.#words.say('position.row', { label: `${round}.${mover}` }) : '',
          HOLDING_COLUMNS,
        ),
        EMPTY,
        ...(index === 0 ? priceCells : empties(COLOURS.length)),
        EMPTY,
        ...this.#holding(holding),
        ...(index === seats.length - 1 ? this.#capitals(position, false) : empties(seats.length)),
      ]
      return { seat: index + 1, kind: 'aside', cells, isStart: true }
    })
    const { deck } = this.#style.pack
    const faces = deck.inOrder(seen).map((name) => cardText(deck.named(name), this.#words))
    const width = 2 * HOLDING_COLUMNS + CARD_COLUMNS + seats.length
    const seenRows = chunks(faces, SEEN_IN_A_ROW).map((cards): Row => {
      const text = this.#words.say('position.seen', { cards: cards.join(' ') })
      return { ...noteRow(null, text, width), isStart: true }
    })
    return [...rows, ...seenRows]
  }

  /** A row for each player touched. With no `mover`'s row above, the last gives the capitals. */
  effects(
    effects: readonly Effect[],
    position: Position,
    mover: Seat | null,
    isFinal = false,
  ): Row[] {
    const seats = unique(effects.map(({ seat }) => seat))
    return seats.map((seat) => {
      const own = effects.filter((effect) => effect.seat === seat)
      const cash = seat === mover ? EMPTY : this.#cash(atSeat(position.seats, seat).cash)
      const capitals =
        mover === null && seat === seats.at(-1)
          ? this.#capitals(position, isFinal)
          : empties(position.seats.length)
      return { seat, kind: 'aside', cells: [...this.#effectCells(own), cash, ...capitals] }
    })
  }

  out({ seat, why, position }: OutConsequence, isFinal: boolean): Row {
    const text = this.#words.say(`stocks.sheet.${why}`)
    const cells = [
      noteCell(text, 2 * HOLDING_COLUMNS + CARD_COLUMNS),
      ...this.#capitals(position, isFinal),
    ]
    return { seat, kind: 'aside', cells }
  }

  #effectCells(effects: readonly Effect[]): Cell[] {
    const labels = unique(effects.flatMap((effect) => this.#label(effect)))
    const ofColour = COLOURS.map((colour) => effects.filter((effect) => effect.colour === colour))
    const payments = ofColour.map((own) => this.#payment(own))
    const shares = ofColour.map((own) => this.#sharesKept(own))
    return [noteCell(labels.join(', '), HOLDING_COLUMNS), EMPTY, ...payments, EMPTY, ...shares]
  }

  #label(effect: Effect): string[] {
    const say = this.#words.under('stocks.sheet', { perShare: effect.perShare })
    switch (effect.kind) {
      case 'compensation':
        // It goes only to the card's own player, and shows in the cash of that turn's row.
        return []
      case 'consolidation':
        return [say(effect.kind, { factor: effect.factor })]
      case 'keep':
        return [say(effect.kind, { kept: effect.kept })]
      default:
        return [say(effect.kind)]
    }
  }

  #payment(effects: readonly Effect[]): Cell {
    const paid = effects.find(({ kind }) => kind === 'dividend' || kind === 'consolidation')
    return paid?.sum ? cellOf(this.#words.signed(paid.sum), 'italic') : EMPTY
  }

  #sharesKept(effects: readonly Effect[]): Cell {
    const change = effects.find((effect) => 'held' in effect)
    if (!change) return EMPTY
    const held: Run = { text: this.#words.number(change.held), mark: 'struck' }
    const kept: Run = { text: this.#words.number(change.kept) }
    const isChanged = change.kept < change.held || change.kind === 'consolidation'
    return { runs: isChanged ? [held, kept] : [kept] }
  }

  #price({ shifts, position }: TurnConsequence, colour: Colour, showsUnmoved: boolean): Run[] {
    const text = String(position.prices[colour])
    const shift = shifts.find((each) => each.colour === colour)
    if (!shift) return showsUnmoved ? [{ text, style: 'faint' }] : []
    if (shift.target > CEILING) return [{ text, mark: 'over' }]
    return [shift.target < FLOOR ? { text, mark: 'under' } : { text }]
  }

  #holding({ shares, cash }: Holding): Cell[] {
    const counts = COLOURS.map((colour) =>
      shares[colour] ? cellOf(this.#words.number(shares[colour])) : EMPTY,
    )
    return [...counts, this.#cash(cash)]
  }

  #cash(sum: number): Cell {
    return cellOf(this.#words.number(sum), 'italic')
  }

  #capitals(position: Position, isFinal: boolean): Cell[] {
    return capitalsIn(position).map((capital, index) => ({
      ...cellOf(this.#words.number(capital), isFinal ? 'bold' : undefined),
      ink: index + 1,
      shaded: isFinal,
    }))
  }
}

export function gridOf(style: Style, game: StockGame, words: Words): Grid {
  const { view, setup } = game
  const { start } = setup.deal
  const writer = new RowWriter(style, words)
  const consequences = consequencesOf(game.steps)
  const firstTurn = consequences.find(({ type }) => type === 'turn')
  const finalConsequence = game.status === 'finished' ? consequences.at(-1) : undefined
  const width = 2 * HOLDING_COLUMNS + CARD_COLUMNS + setup.seatCount
  const isToCome = (round: number, seat: Seat): boolean => {
    const { out, played } = atSeat(view.seats, seat)
    return game.status === 'running' && !out && round > played.length
  }
  const rowsOfConsequence = (consequence: TableConsequence): Row[] => {
    const isFinal = consequence === finalConsequence
    if (consequence.type === 'out') return [writer.out(consequence, isFinal)]
    if (consequence.type === 'turn')
      return writer.turn(consequence, consequence === firstTurn, isFinal)
    return writer.effects(consequence.effects, consequence.position, null, isFinal)
  }
  const rowsOf = (round: number): Row[] => {
    const played = game.steps.flatMap((step) => {
      const own = consequencesOf([step]).filter((consequence) => consequence.round === round)
      return [...own.flatMap(rowsOfConsequence), ...takebackRows(step, round, width, words)]
    })
    const seatsToCome = seatsUpTo(setup.seatCount).filter((seat) => isToCome(round, seat))
    return [
      ...(start?.round === round ? writer.start(start) : []),
      ...played,
      ...closingRows(game, round, width, words),
      ...seatsToCome.map((seat) => rowToCome(seat, width)),
    ]
  }
  const rounds = range(1, view.rounds).map((number) => ({ number, rows: rowsOf(number) }))
  return {
    sections: sectionsOf(setup.seatCount, words),
    rounds: rounds.filter(({ rows }) => rows.length > 0),
  }
}

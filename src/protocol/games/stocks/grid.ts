/** The rows of the blank: holdings, the card and prices, holdings again, and everyone's capital. */

import { atSeat, type Seat, seatsUpTo } from '../../../rules/seat.js'
import { COLOURS, type Colour } from '../../../rules/stocks/colour.js'
import { CEILING, capitalsIn, FLOOR } from '../../../rules/stocks/market.js'
import type {
  Effect,
  Holding,
  OutConsequence,
  Position,
  TableConsequence,
  TurnConsequence,
} from '../../../rules/stocks/model.js'
import type { Words } from '../../../support/words.js'
import {
  type Cell,
  type Column,
  EMPTY,
  empties,
  type Grid,
  noteCell,
  type Row,
  type Run,
  type Section,
} from '../../sheet/sheet.js'
import { closingRows } from '../shared-parts.js'
import { capitalLetter, cardText } from './signs.js'
import { consequencesOf, type StockGame, type Style } from './style.js'

const HOLDING_COLUMNS = COLOURS.length + 1
const CARD_COLUMNS = COLOURS.length + 2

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
    const cells: Cell[] = [
      ...(trades ? this.#holding(turn.afterTrade) : empties(HOLDING_COLUMNS)),
      { runs: [{ text: cardText(card, this.#words), style: 'bold' }], paint: card.colour, shaded },
      ...COLOURS.map((colour) => ({
        runs: this.#price(turn, colour, isFirst),
        implied: this.#price(turn, colour, true),
        shaded,
      })),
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

  /** A row for each player touched. With no `mover` they stand alone, and the last gives the capitals. */
  effects(
    effects: readonly Effect[],
    position: Position,
    mover: Seat | null,
    isFinal = false,
  ): Row[] {
    const seats = [...new Set(effects.map(({ seat }) => seat))]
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

  #effectCells(own: readonly Effect[]): Cell[] {
    const payment = (colour: Colour): Cell => {
      const paid = own.find(
        (effect) => effect.colour === colour && ['dividend', 'consolidation'].includes(effect.kind),
      )
      return paid?.sum ? { runs: [{ text: this.#words.signed(paid.sum), style: 'italic' }] } : EMPTY
    }
    const shares = (colour: Colour): Cell => {
      const change = own.find((effect) => effect.colour === colour && 'held' in effect)
      if (!change || !('held' in change)) return EMPTY
      const kept = { text: this.#words.number(change.kept) }
      const isChanged = change.kept < change.held || change.kind === 'consolidation'
      return {
        runs: isChanged
          ? [{ text: this.#words.number(change.held), mark: 'struck' }, kept]
          : [kept],
      }
    }
    const label = [
      ...new Set(
        own.map((effect) => this.#words.sayUnchecked(`stocks.sheet.${effect.kind}`, effect)),
      ),
    ].join(', ')
    return [
      noteCell(label, HOLDING_COLUMNS),
      EMPTY,
      ...COLOURS.map(payment),
      EMPTY,
      ...COLOURS.map(shares),
    ]
  }

  #price({ shifts, position }: TurnConsequence, colour: Colour, isFirst: boolean): Run[] {
    const text = String(position.prices[colour])
    const shift = shifts.find((each) => each.colour === colour)
    if (!shift) return isFirst ? [{ text, style: 'faint' }] : []
    if (shift.target > CEILING) return [{ text, mark: 'over' }]
    return [shift.target < FLOOR ? { text, mark: 'under' } : { text }]
  }

  #holding({ shares, cash }: Holding): Cell[] {
    const counts = COLOURS.map((colour) =>
      shares[colour] ? { runs: [{ text: this.#words.number(shares[colour]) }] } : EMPTY,
    )
    return [...counts, this.#cash(cash)]
  }

  #cash(sum: number): Cell {
    return { runs: [{ text: this.#words.number(sum), style: 'italic' }] }
  }

  #capitals(position: Position, isFinal: boolean): Cell[] {
    return capitalsIn(position).map((capital, index) => ({
      runs: [{ text: this.#words.number(capital), ...(isFinal && { style: 'bold' }) }],
      ink: index + 1,
      shaded: isFinal,
    }))
  }
}

export function gridOf(style: Style, game: StockGame, words: Words): Grid {
  const { view, setup } = game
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
    if (consequence.type === 'turn')
      return writer.turn(consequence, consequence === firstTurn, consequence === finalConsequence)
    return consequence.type === 'out'
      ? [writer.out(consequence, consequence === finalConsequence)]
      : writer.effects(
          consequence.effects,
          consequence.position,
          null,
          consequence === finalConsequence,
        )
  }
  const rowsOf = (round: number): Row[] => [
    ...consequences.filter((consequence) => consequence.round === round).flatMap(rowsOfConsequence),
    ...closingRows(game, round, width, words),
    ...seatsUpTo(setup.seatCount)
      .filter((seat) => isToCome(round, seat))
      .map((seat): Row => ({ seat, kind: 'to-come', cells: empties(width) })),
  ]
  const rounds = seatsUpTo(view.rounds).map((number) => ({ number, rows: rowsOf(number) }))
  return {
    sections: sectionsOf(setup.seatCount, words),
    rounds: rounds.filter(({ rows }) => rows.length > 0),
  }
}

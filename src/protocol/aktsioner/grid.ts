/** The rows of Aktsioner's blank: holdings, the card and prices, holdings again, and everyone's capital. */
import { cardNamed } from '../../rules/aktsioner/card.js'
import { COLOURS, type Colour } from '../../rules/aktsioner/colour.js'
import { CEILING, capitalsIn, FLOOR } from '../../rules/aktsioner/market.js'
import type { Effect, Holding, OutEvent, Position, TurnEvent } from '../../rules/aktsioner/model.js'
import { type Aktsioner, isLastRound } from '../../rules/aktsioner/state.js'
import { atSeat, type Seat, seatsUpTo } from '../../rules/seat.js'
import type { SeenGame } from '../../rules/seen-game.js'
import type { Words } from '../../text/words.js'
import type { Cell, Column, Grid, Row, Run, Section } from '../sheet.js'
import { capitalLetter, cardText } from './signs.js'

const EMPTY: Cell = { runs: [] }
const HOLDING_COLUMNS = COLOURS.length + 1
const CARD_COLUMNS = COLOURS.length + 2
const empties = (count: number): Cell[] => Array<Cell>(count).fill(EMPTY)
const note = (text: string, span: number): Cell => ({ runs: [{ text, style: 'italic' }], span })

function sectionsOf(seatCount: number, words: Words): Section[] {
  const colours = (room: number): Column[] =>
    COLOURS.map((paint) => ({ heading: capitalLetter(paint, words), paint, room }))
  const cash = { heading: words.say('aktsioner.sheet.cash'), room: 6 }
  return [
    { title: words.say('aktsioner.sheet.before'), columns: [...colours(4), cash] },
    {
      title: words.say('aktsioner.sheet.prices'),
      columns: [{ heading: words.say('aktsioner.sheet.card'), room: 7 }, ...colours(3), cash],
    },
    { title: words.say('aktsioner.sheet.after'), columns: [...colours(4), cash] },
    {
      title: words.say('aktsioner.sheet.capital'),
      columns: seatsUpTo(seatCount).map((ink) => ({ heading: String(ink), ink, room: 7 })),
    },
  ]
}

class RowWriter {
  readonly #game: SeenGame<Aktsioner>
  readonly #words: Words

  constructor(game: SeenGame<Aktsioner>, words: Words) {
    this.#game = game
    this.#words = words
  }

  turn(turn: TurnEvent, isFirst: boolean, isFinal: boolean): Row[] {
    const card = cardNamed(turn.move.card)
    const shaded = card.size === 'big'
    const trades = !isLastRound({ round: turn.round, options: this.#game.setup.options })
    const holding = atSeat(turn.position.seats, turn.seat)
    const cells: Cell[] = [
      ...(trades ? this.#holding(turn.afterTrade) : empties(HOLDING_COLUMNS)),
      { runs: [{ text: cardText(card, this.#words), style: 'bold' }], paint: card.colour, shaded },
      ...COLOURS.map((colour) => ({ runs: this.#price(turn, colour, isFirst), shaded })),
      this.#cash(turn.cashAfterCard),
      ...(trades ? this.#holding(holding) : empties(HOLDING_COLUMNS)),
      ...this.#capitals(turn.position, isFinal),
    ]
    const touched = new Set(turn.effects.map(({ seat }) => seat).filter((seat) => seat !== turn.seat))
    return [{ seat: turn.seat, kind: 'turn', cells }, ...[...touched].map((seat) => this.#effectsOn(seat, turn))]
  }

  out({ seat, why, position }: OutEvent, isFinal: boolean): Row {
    const text = this.#words.say(`aktsioner.sheet.${why}`)
    const cells = [note(text, 2 * HOLDING_COLUMNS + CARD_COLUMNS), ...this.#capitals(position, isFinal)]
    return { seat, kind: 'aside', cells }
  }

  #effectsOn(seat: Seat, { effects, position }: TurnEvent): Row {
    const own = effects.filter((effect) => effect.seat === seat)
    const of = (kind: Effect['kind'], colour: Colour): Effect | undefined =>
      own.find((effect) => effect.kind === kind && effect.colour === colour)
    const dividend = (colour: Colour): Cell => {
      const paid = of('dividend', colour)
      return paid ? { runs: [{ text: this.#words.signed(paid.sum), style: 'italic' }] } : EMPTY
    }
    const buyBack = (colour: Colour): Cell => {
      const bought = of('buy-back', colour)
      if (bought?.kind !== 'buy-back') return EMPTY
      const kept = { text: this.#words.number(bought.kept) }
      return {
        runs: bought.kept < bought.held ? [{ text: this.#words.number(bought.held), mark: 'struck' }, kept] : [kept],
      }
    }
    const label = own.map(({ kind, perShare }) => this.#words.say(`aktsioner.sheet.${kind}`, { perShare })).join(', ')
    const cells = [
      note(label, HOLDING_COLUMNS),
      EMPTY,
      ...COLOURS.map(dividend),
      EMPTY,
      ...COLOURS.map(buyBack),
      this.#cash(atSeat(position.seats, seat).cash),
      ...empties(position.seats.length),
    ]
    return { seat, kind: 'aside', cells }
  }

  #price({ shifts, position }: TurnEvent, colour: Colour, isFirst: boolean): Run[] {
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

export function gridOf(game: SeenGame<Aktsioner>, words: Words): Grid {
  const { view, setup, awaiting } = game
  const writer = new RowWriter(game, words)
  const events = game.steps.flatMap((step) => step.events)
  const firstTurn = events.find(({ type }) => type === 'turn')
  const finalEvent = game.status === 'finished' ? events.at(-1) : undefined
  const width = 2 * HOLDING_COLUMNS + CARD_COLUMNS + setup.seatCount
  const [mover] = awaiting
  const isToCome = (round: number, seat: Seat): boolean =>
    mover !== undefined &&
    !atSeat(view.seats, seat).out &&
    (round > view.round || (round === view.round && seat >= mover))

  const rowsOf = (round: number): Row[] => [
    ...events
      .filter((event) => event.round === round)
      .flatMap((event) =>
        event.type === 'turn'
          ? writer.turn(event, event === firstTurn, event === finalEvent)
          : writer.out(event, event === finalEvent),
      ),
    ...game.steps
      .filter((step) => step.round === round && !('seat' in step.action))
      .map(
        ({ action }): Row => ({
          seat: null,
          kind: 'aside',
          cells: [note(words.say(`sheet.closing.${action.kind}`), width)],
        }),
      ),
    ...seatsUpTo(setup.seatCount)
      .filter((seat) => isToCome(round, seat))
      .map((seat): Row => ({ seat, kind: 'to-come', cells: empties(width) })),
  ]
  const rounds = Array.from({ length: view.rounds }, (_, index) => ({ number: index + 1, rows: rowsOf(index + 1) }))
  return { sections: sectionsOf(setup.seatCount, words), rounds: rounds.filter(({ rows }) => rows.length > 0) }
}

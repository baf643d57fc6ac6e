/** The state of a game in play, and what each reader may see of it. */

import type { Reader, Seat } from '../seat.js'
import { type SeatsOut, whyOut } from '../seats-out.js'
import { addShares, type Bundle } from './bundle.js'
import { MONTHS } from './constants.js'
import type { Deal, Luck } from './draws.js'
import type { Card, Consequence, Move, Options, View } from './model.js'
import { deckOf, multiplierOf } from './options.js'

export interface State {
  readonly options: Options
  readonly month: number
  readonly phase: View['phase']
  readonly seats: readonly { readonly shares: Bundle; readonly cash: number }[]
  readonly lots: readonly Bundle[]
  readonly waiting: readonly Seat[]
  /** No other seat sees these until the last is in. */
  readonly answers: readonly { readonly seat: Seat; readonly move: Move }[]
  readonly exits: SeatsOut
  readonly luck: Luck
}

export interface Business {
  options: Options
  deal: Deal
  state: State
  move: Move
  view: View
  consequence: Consequence
}

export function bagOf({ options, seats, lots }: State): Bundle {
  const drawn = [...seats.map(({ shares }) => shares), ...lots]
  return drawn.reduce((bag, taken) => addShares(bag, taken, -1), deckOf(options).bag)
}

export const cardNumbered = (options: Options, number: number): Card =>
  deckOf(options).cards[number - 1] ?? []

export function viewOf(state: State, reader: Reader): View {
  const { options, month, phase, lots, seats } = state
  return {
    options,
    round: month,
    rounds: MONTHS,
    phase,
    cards: state.luck.record.cards.slice(month - 1).map((number, ahead) => ({
      month: month + ahead,
      multiplier: multiplierOf(options, month + ahead),
      sets: cardNumbered(options, number),
    })),
    lots: [...lots],
    bag: bagOf(state),
    seats: seats.map(({ shares, cash }, index) => ({
      shares,
      cash: phase === 'over' || index + 1 === reader ? cash : null,
      out: whyOut(state.exits, index + 1),
    })),
    you: reader,
    answer: state.answers.find(({ seat }) => seat === reader)?.move ?? null,
  }
}

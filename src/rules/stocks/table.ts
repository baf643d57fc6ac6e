/** The hands and the market of a game in play, and what each reader may see of them. */

import type { EndReason, Standing } from '../ruleset.js'
import { atSeat, type Reader, type Seat } from '../seat.js'
import {
  type OutReason,
  reasonOfEnd,
  type SeatsOut,
  seatsOutIn,
  standingsOf,
  whyOut,
} from '../seats-out.js'
import type { CardName } from './card.js'
import { byColour } from './colour.js'
import { capitalOf, capitalsIn, withHolding } from './market.js'
import type { Deal, OutConsequence, Position, TableView, TurnConsequence } from './model.js'

export interface Table {
  readonly round: number
  /** `null` once the game is over. */
  readonly mover: Seat | null
  readonly position: Position
  /** Unplayed cards by seat; `null` where they are not known. */
  readonly hands: Deal['hands']
  readonly played: readonly (readonly CardName[])[]
  readonly exits: SeatsOut
}

export const openingTable = (position: Position, { hands }: Deal): Table => ({
  round: 1,
  mover: 1,
  position,
  hands,
  played: hands.map(() => []),
  exits: [],
})

export function afterTurn<T extends Table>(table: T, { seat, move, position }: TurnConsequence): T {
  const hand = atSeat(table.hands, seat)
  const unplayed = hand?.toSpliced(hand.indexOf(move.card), 1) ?? null
  const played = [...atSeat(table.played, seat), move.card]
  return {
    ...table,
    position,
    hands: table.hands.with(seat - 1, unplayed),
    played: table.played.with(seat - 1, played),
  }
}

/** The seat's shares go to the bank unpaid. */
export function putOut<T extends Table>(table: T, seat: Seat, why: OutReason): [T, OutConsequence] {
  const { cash } = atSeat(table.position.seats, seat)
  const position = withHolding(table.position, seat, { shares: byColour(() => 0), cash })
  return [
    { ...table, position, exits: [...table.exits, { seat, why }] },
    { type: 'out', round: table.round, seat, why, position },
  ]
}

export const standingsAt = ({ position, exits }: Table): Standing[] =>
  standingsOf(capitalsIn(position), exits)

export const endingAt = ({ mover, exits, hands }: Table): EndReason | null =>
  mover === null ? reasonOfEnd(exits, hands.length) : null

export function tableView(table: Table, rounds: number, reader: Reader): TableView {
  const { prices, seats } = table.position
  const hand = reader === null ? null : atSeat(table.hands, reader)
  return {
    round: table.round,
    rounds,
    prices,
    seats: seats.map((holding, index) => ({
      shares: holding.shares,
      cash: holding.cash,
      capital: capitalOf(holding, prices),
      played: [...atSeat(table.played, index + 1)],
      out: whyOut(table.exits, index + 1),
    })),
    you: reader,
    hand: hand && [...hand],
  }
}

/** The game as its mover knows it: the other hands are unknown. */
export function tableFromView(view: TableView): Table & { mover: Seat } {
  if (view.you === null) throw new Error('An onlooker has no moves')
  return {
    round: view.round,
    mover: view.you,
    position: {
      prices: view.prices,
      seats: view.seats.map(({ shares, cash }) => ({ shares, cash })),
    },
    hands: view.seats.map((_, index) => (index + 1 === view.you ? view.hand : null)),
    played: view.seats.map(({ played }) => played),
    exits: seatsOutIn(view.seats),
  }
}

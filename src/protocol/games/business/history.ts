/** What each player did in each month, as far as the reader may know it. */

import type { Bundle } from '../../../rules/business/bundle.js'
import { MONTHS } from '../../../rules/business/constants.js'
import type { Consequence, LotWon, SaleResult } from '../../../rules/business/model.js'
import type { Business } from '../../../rules/business/state.js'
import { atSeat, type Seat } from '../../../rules/seat.js'
import type { SeenGame } from '../../../rules/seen-game.js'
import { range, sum } from '../../lists.js'
import { allConsequences } from '../shared-parts.js'

type Game = SeenGame<Business>

const consequencesIn = (game: Game, month: number): Consequence[] =>
  allConsequences(game).filter((consequence) => consequence.month === month)

/** `undefined` until the month's auction is settled. */
export const lotsWonIn = (game: Game, month: number): readonly LotWon[] | undefined =>
  consequencesIn(game, month).find((consequence) => consequence.type === 'auction')?.won

export const lotWonBy = (game: Game, seat: Seat, month: number): LotWon | undefined =>
  lotsWonIn(game, month)?.find((won) => won.seat === seat)

export function saleBy(game: Game, seat: Seat, month: number): SaleResult | undefined {
  const sales = consequencesIn(game, month).filter((consequence) => consequence.type === 'sales')
  return sales.flatMap(({ sold }) => sold).find((sold) => sold.seat === seat)
}

/** Only its own player can see a bid before the auction is settled. */
export function sealedBidBy(game: Game, seat: Seat, month: number): number | undefined {
  const answers = consequencesIn(game, month).filter((consequence) => consequence.type === 'answer')
  const moves = answers.filter((answer) => answer.seat === seat).map(({ move }) => move)
  return moves.find((move) => 'bid' in move)?.bid
}

/** `null` while it is another's secret. A game that players have closed shows it in the result. */
export const cashOf = ({ view, result }: Game, seat: Seat): number | null =>
  atSeat(view.seats, seat).cash ?? result?.scores[seat - 1] ?? null

/** It is counted back from the present, because a view has no other cash. */
export function cashAfter(game: Game, seat: Seat, month: number): number | null {
  const now = cashOf(game, seat)
  if (now === null) return null
  const laterMonths = range(month + 1, MONTHS)
  const paid = sum(laterMonths.map((later) => lotWonBy(game, seat, later)?.bid ?? 0))
  const earned = sum(laterMonths.map((later) => saleBy(game, seat, later)?.sum ?? 0))
  return now + paid - earned
}

/** Month 0 is the deal. */
export function sharesAfter(game: Game, seat: Seat, month: number): Bundle {
  if (month === 0) return atSeat(game.setup.deal.draws[0] ?? [], seat)
  const change = saleBy(game, seat, month) ?? lotWonBy(game, seat, month)
  return change?.holding ?? sharesAfter(game, seat, month - 1)
}

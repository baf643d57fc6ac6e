/** Who has left a game, and what follows for places and for its end. */

import type { EndReason, Standing } from './ruleset.js'
import type { Seat } from './seat.js'
import { seatsUpTo } from './seat.js'

export const OUT_REASONS = ['bankrupt', 'resign', 'timeout'] as const
export type OutReason = (typeof OUT_REASONS)[number]

/** In the order in which the seats went out. */
export type SeatsOut = readonly { readonly seat: Seat; readonly why: OutReason }[]

const END_BY_EXIT: Record<OutReason, EndReason> = {
  bankrupt: 'bankruptcy',
  resign: 'resignation',
  timeout: 'timeout',
}

export const whyOut = (exits: SeatsOut, seat: Seat): OutReason | null =>
  exits.find((exit) => exit.seat === seat)?.why ?? null

/** The exits as a view shows them: by seat, since a view does not keep their order. */
export const seatsOutIn = (seats: readonly { out: OutReason | null }[]): SeatsOut =>
  seats.flatMap(({ out }, index) => (out ? [{ seat: index + 1, why: out }] : []))

export const oneIsLeft = (exits: SeatsOut, seatCount: number): boolean =>
  seatCount - exits.length <= 1

/** The seats that are in the game, in order. */
export const seatsStillIn = (exits: SeatsOut, seatCount: number): Seat[] =>
  seatsUpTo(seatCount).filter((seat) => !whyOut(exits, seat))

export function standingsOf(scores: readonly number[], exits: SeatsOut): Standing[] {
  return scores.map((score, index) => {
    const exitIndex = exits.findIndex(({ seat }) => seat === index + 1)
    return { score, outOrder: exitIndex < 0 ? null : exitIndex + 1 }
  })
}

/** For a game that is over. */
export function reasonOfEnd(exits: SeatsOut, seatCount: number): EndReason {
  const last = exits.at(-1)
  return last && oneIsLeft(exits, seatCount) ? END_BY_EXIT[last.why] : 'played-out'
}

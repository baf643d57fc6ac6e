/** A place at the table, counted from 1. */
import { numbersUpTo } from './numbers.js'

export type Seat = number

/** Who is looking: a player, or `null` for anyone else. */
export type Reader = Seat | null

export const seatsUpTo = (count: number): Seat[] => numbersUpTo(count)

export function atSeat<T>(bySeat: readonly T[], seat: Seat): T {
  const item = bySeat[seat - 1]
  if (item === undefined) throw new RangeError(`There is no seat ${seat}`)
  return item
}

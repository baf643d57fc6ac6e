/** The figures that Business is played with. Money is in thousands. */

export const SEATS = { min: 2, max: 6 }
export const MONTHS = 12
export const MONTHS_SHOWN = 3
export const OPENING_CASH = 105
export const OPENING_SHARES = 4
export const LEAST_BID = 10
export const BID_STEP = 5
export const MOST_SHARES = 10
export const SETS_ON_A_CARD = 6

/** By the number of players. */
export const LOT_SIZES: Readonly<Record<number, readonly number[]>> = {
  2: [3, 5],
  3: [3, 4, 5],
  4: [3, 4, 4, 5],
  5: [3, 3, 4, 4, 5],
  6: [3, 3, 4, 4, 5, 5],
}

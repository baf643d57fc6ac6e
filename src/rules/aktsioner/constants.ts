/** The figures that Aktsioner is played with. */
import type { HandSize } from '../stocks/card.js'

export const FORMAT_NAMES = ['3x5', '4x6', '5x7'] as const
export type Format = (typeof FORMAT_NAMES)[number]

export const FORMATS: Readonly<
  Record<Format, { big: number; small: number; rounds: number; maxSeats: number }>
> = {
  '3x5': { big: 3, small: 5, rounds: 8, maxSeats: 6 },
  '4x6': { big: 4, small: 6, rounds: 10, maxSeats: 5 },
  '5x7': { big: 5, small: 7, rounds: 12, maxSeats: 4 },
}
export const USUAL_FORMAT: Format = '4x6'
export const MIN_SEATS = 2

export const handSizeOf = ({ format }: { format: Format }): HandSize => ({
  big: FORMATS[format].big,
  small: FORMATS[format].small,
})

/** The colours of every drawing of the blank. */
import type { Seat } from '../../rules/seat.js'
import type { Paint } from '../sheet/sheet.js'

/** The three tones of one seat's colour. */
export interface Ink {
  /** For text and lines. */
  readonly pen: string
  /** Behind big cards and seat numbers. */
  readonly shade: string
  /** Behind a whole row. */
  readonly wash: string
}

export const NEUTRAL: Ink = { pen: '#26221d', shade: '#e6e1d6', wash: '#f7f4ed' }
export const FAINT = '#736d63'
export const HAIRLINE = '#cfc9bd'
export const PAPER = '#ffffff'

const INKS: readonly Ink[] = [
  { pen: '#8b0000', shade: '#efd3cf', wash: '#fdf5f2' },
  { pen: '#00008b', shade: '#d0dcf1', wash: '#f1f5fc' },
  { pen: '#0b5a2b', shade: '#cfe6d3', wash: '#f3faf3' },
  { pen: '#5b1a7d', shade: '#e3d3ee', wash: '#f9f4fc' },
  { pen: '#744200', shade: '#f0dfbd', wash: '#fdf8ec' },
  { pen: '#00565e', shade: '#c9e5e7', wash: '#f0f9fa' },
]

export const inkOf = (seat: Seat | null | undefined): Ink => INKS[(seat ?? 0) - 1] ?? NEUTRAL

export const PAINTS: Readonly<Record<Paint, { readonly fill: string; readonly letter: string }>> = {
  blue: { fill: '#2563b8', letter: PAPER },
  red: { fill: '#c8322b', letter: PAPER },
  yellow: { fill: '#edb214', letter: NEUTRAL.pen },
  green: { fill: '#23814a', letter: PAPER },
  violet: { fill: '#7a3fa8', letter: PAPER },
  black: { fill: '#3a352e', letter: PAPER },
}

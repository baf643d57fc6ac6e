/** The class names by which the site's style sheet colours a blank or a panel. */
import type { Seat } from '../../../rules/seat.js'
import type { Paint } from '../../sheet/sheet.js'

export const inkClass = (seat: Seat | undefined): string | undefined =>
  seat === undefined ? undefined : `ink${seat}`

export const paintClass = (paint: Paint | undefined): string | undefined =>
  paint && `${paint} painted`

/** Joins the names that apply. With none, the attribute is left out. */
export const classes = (...names: (string | false | undefined)[]): string | undefined =>
  names.filter(Boolean).join(' ') || undefined

/**
 * Mail programs drop style sheets, and Gmail cuts a letter off at 102 kB. So a letter's tables are
 * styled inline, and by old HTML attributes where those are shorter.
 */
import type { Paint } from '../../sheet/sheet.js'
import { PAINTS } from '../palette.js'

interface OldAttributes {
  readonly align?: 'center' | 'right'
  readonly bgcolor?: string
  readonly border?: 1
}

/** Lets a tag take the attributes that Preact's types leave out as obsolete. */
export const oldAttributes = (attributes: OldAttributes): object => attributes

/** Joins the declarations that apply. With none, the attribute is left out. */
export const css = (...declarations: (string | false | undefined)[]): string | undefined =>
  declarations.filter(Boolean).join(';') || undefined

export const paintCss = (paint: Paint): string =>
  `background:${PAINTS[paint].fill};color:${PAINTS[paint].letter}`

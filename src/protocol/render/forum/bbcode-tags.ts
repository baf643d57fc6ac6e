/** The pieces of BBCode from which the blank and the tables of results are written. */

import { breakSmileys } from './smileys.js'

/** No escape works on every forum, so brackets become their full-width forms. */
export const escapeTags = (text: string): string =>
  text.replaceAll('[', '［').replaceAll(']', '］').replaceAll('<', '＜')

/** A word joiner keeps (c), (r), (tm) and &# from turning into signs. */
export const escapeBbcode = (text: string): string =>
  breakSmileys(escapeTags(text)).replace(/\((?=(?:c|r|tm)\))|&(?=#)/gi, '$&\u2060')

/** `tag` may have a value, as `url=…` has. With no tag or no content, nothing is added. */
export function tagged(tag: string, content: string): string {
  if (!tag || !content) return content
  const [name] = tag.split('=')
  return `[${tag}]${content}[/${name}]`
}

/** MyBB does not keep runs of plain spaces in a block, so they are made no-break ones. */
export const codeTag = (text: string): string => tagged('code', text.replaceAll(' ', '\u00a0'))

export const boldText = (text: string): string => tagged('b', escapeBbcode(text))

export const headingCell = (text: string): string => `[th]${escapeBbcode(text)}[/th]`

export const plainCell = (content: string): string => `[td]${content}[/td]`

interface CellLook {
  readonly pen: string
  readonly background: string
  readonly align?: 'left' | 'center' | 'right'
  readonly span?: number
}

/** The forum takes a cell with no attributes, or with all six in this order. */
export function styledCell(content: string, look: CellLook): string {
  const { pen, background, align = 'right', span = 1 } = look
  const style = `align=${align} color=${pen} background=${background}`
  const size = `width=${30 * span}px colspan=${span} rowspan=1`
  return `[td ${style} ${size}]${content}[/td]`
}

export function tableTag(rows: readonly (readonly string[])[]): string {
  const lines = rows.map((cells) => tagged('tr', cells.join('')))
  return tagged('table', lines.join(''))
}

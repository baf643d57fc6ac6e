/** A box for text with a number beside each line, so that a fault's line can be found. */

import type { JSX } from 'preact'
import { range } from '../../../protocol/lists.js'
import { LINE_BREAK } from '../../../protocol/text/lines.js'

const FEWEST_ROWS = 10

export interface NumberedText {
  readonly text: string
  readonly firstLine: number
  readonly faultyLine?: number | null
}

interface BoxProps extends NumberedText {
  readonly name: string
  readonly placeholder: string
}

/** The box is as tall as its text, and scrolls together with the numbers. */
export function NumberedBox({ text, firstLine, faultyLine, ...attributes }: BoxProps): JSX.Element {
  const lines = text.split(LINE_BREAK)
  const rows = Math.max(FEWEST_ROWS, lines.length + 1)
  const numbers = range(firstLine, firstLine + rows - 1).map((line) =>
    line === faultyLine ? <mark>{`${line}\n`}</mark> : `${line}\n`,
  )
  // A browser drops one line break at the start of a box, which must not be the text's own.
  const content = `\n${lines.join('\n')}`
  return (
    <span class="numbered">
      <span aria-hidden="true">{numbers}</span>
      <textarea {...attributes} rows={rows} wrap="off" spellcheck={false} autocapitalize="off">
        {content}
      </textarea>
    </span>
  )
}

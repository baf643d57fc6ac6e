import type { ComponentChildren, JSX } from 'preact'
import type { Run } from '../../sheet/sheet.js'

const TAGS = { bold: 'b', italic: 'i', faint: 'small', under: 'u', struck: 's' } as const

interface RunsProps {
  readonly runs: readonly Run[]
  /** HTML has no tag for an overline, so a page gives it a class and a letter a style. */
  readonly overline: { readonly class: string } | { readonly style: string }
}

function withTag(look: keyof typeof TAGS | undefined, content: ComponentChildren) {
  if (!look) return content
  const Tag = TAGS[look]
  return <Tag>{content}</Tag>
}

/** The text of one cell of the blank, with spaces between its runs. */
export function RunsView({ runs, overline }: RunsProps): JSX.Element {
  const pieces = runs.map(({ text, style, mark }) =>
    mark === 'over' ? <span {...overline}>{text}</span> : withTag(mark, withTag(style, text)),
  )
  return <>{pieces.flatMap((piece, index) => (index === 0 ? [piece] : [' ', piece]))}</>
}
